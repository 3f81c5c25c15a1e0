import type { CompiledQuery, Kysely, QueryExecutor, QueryResult } from 'kysely';

interface Runner {
  executeQuery<TRow>(query: CompiledQuery<TRow>): Promise<QueryResult<TRow>>;
}

/** Keyed by executor, which `withTables` keeps and `withPlugin` replaces, so a plugin is never skipped. */
const shortcuts = new WeakMap<QueryExecutor, Runner>();

/** Lets a compiled `statement` skip Kysely's async layers, which cost more than a small query does to run. */
export function addShortcut<TTables>(db: Kysely<TTables>, runner: Runner): void {
  shortcuts.set(db.getExecutor(), runner);
}

export function removeShortcut<TTables>(db: Kysely<TTables>): void {
  shortcuts.delete(db.getExecutor());
}

export function runnerFor(executor: QueryExecutor): Runner {
  return shortcuts.get(executor) ?? executor;
}
