import {
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { SourceDriver } from './driver.js';
import { GroupCommit } from './group-commit.js';
import { borrowFrom, openPostgres } from './kysely-source.js';
import { addShortcut } from './shortcut.js';
import type { Dialect, Source } from './source.js';
import { openSqlite } from './sqlite-source.js';

/** A SQLite file, `:memory:`, a `postgres://` URL, or a Kysely instance of any tables on either database. */
export type DatabaseTarget = string | Pick<Kysely<never>, 'getExecutor' | 'destroy'>;

export interface Connection<TTables> {
  db: Kysely<TTables>;
  dialect: Dialect;
  /** Commits the work as a whole or not at all. It may be rolled back and run again, so it touches only the database. */
  transaction<T>(work: (transaction: Kysely<TTables>) => Promise<T>): Promise<T>;
  /** The same for work of a single statement, which PostgreSQL does in one round trip. */
  write<T>(work: (db: Kysely<TTables>) => Promise<T>): Promise<T>;
  /** A caller's own Kysely stays open. */
  close(): Promise<void>;
}

const dialects = {
  sqlite: { Adapter: SqliteAdapter, Compiler: SqliteQueryCompiler, Introspector: SqliteIntrospector },
  postgres: { Adapter: PostgresAdapter, Compiler: PostgresQueryCompiler, Introspector: PostgresIntrospector },
};

export async function connect<TTables>(
  target: DatabaseTarget,
  { readOnly = false } = {},
): Promise<Connection<TTables>> {
  const source = await openSource(target, readOnly);
  const { dialect } = source;
  const { Adapter, Compiler, Introspector } = dialects[dialect];
  const driver = new SourceDriver(source);
  const db = new Kysely<TTables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new Introspector(db),
    },
  });
  addShortcut(db, driver);
  const close = (): Promise<void> => db.destroy();
  if (dialect === 'postgres') {
    return { db, dialect, close, transaction: (work) => db.transaction().execute(work), write: (work) => work(db) };
  }
  const group = new GroupCommit(db);
  return { db, dialect, close, transaction: (work) => group.add(work), write: (work) => group.add(work) };
}

/** Names a database in a message, without the password that a URL may hold. */
export function describeTarget(target: DatabaseTarget): string {
  if (typeof target !== 'string') return 'the given Kysely instance';
  if (!target.includes('://')) return `"${target}"`;
  if (!URL.canParse(target)) return 'the given database URL';
  const { protocol, host, pathname } = new URL(target);
  return `${protocol}//${host}${pathname}`;
}

function openSource(target: DatabaseTarget, readOnly: boolean): Promise<Source> {
  if (typeof target !== 'string') return borrowFrom(target as Kysely<Record<never, never>>, async () => {});
  if (/^postgres(ql)?:\/\//i.test(target)) return openPostgres(target);
  if (target.includes('://')) throw new Error('Turnstate takes a postgres:// URL, or the path of a SQLite file');
  return openSqlite(target, { readOnly });
}
