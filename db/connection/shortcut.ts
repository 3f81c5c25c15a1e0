import type { CompiledQuery, Kysely, QueryExecutor, QueryResult } from 'kysely';

interface Runner {
  executeQuery<TRow>(query: CompiledQuery<TRow>): Promise<QueryResult<TRow>>;
}

/** Keyed by executor, which `withTables` keeps and `withPlugin` replaces, so a plugin is never skipped. */
const shortcuts = new WeakMap<QueryExecutor, Runner>();

/** Kysely's way to a connection is six async layers deep, which costs more than running a small statement does. */
export function addShortcut<TTables>(db: Kysely<TTables>, runner: Runner): void {
  shortcuts.set(db.getExecutor(), runner);
}

export function removeShortcut<TTables>(db: Kysely<TTables>): void {
  shortcuts.delete(db.getExecutor());
}

export function shortestWay(executor: QueryExecutor): Runner {
  return shortcuts.get(executor) ?? executor;
}
