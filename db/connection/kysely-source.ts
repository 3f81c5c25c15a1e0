import { CompiledQuery, Kysely, PostgresAdapter, PostgresDialect, SqliteAdapter } from 'kysely';
import { retryWhileLocked } from './faults.js';
import type { Dialect, Link, Source } from './source.js';

type AnyTables = Record<never, never>;

/** A pool of ten connections. For other settings, pass the engine a Kysely instance of your own. */
export async function openPostgres(connectionString: string): Promise<Source> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, keepAlive: true, connectionTimeoutMillis: 30_000 });
  // A lost connection fails its query, and the pool replaces it. With no listener, the error would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db = new Kysely<AnyTables>({ dialect: new PostgresDialect({ pool }) });
  return borrowFrom(db, () => db.destroy());
}

/** Borrows connections from a Kysely instance without its plugins, which could rename our columns or parse our JSON. */
export async function borrowFrom(owner: Kysely<AnyTables>, close: () => Promise<void>): Promise<Source> {
  const db = owner.withoutPlugins();
  const dialect = dialectOf(db);
  if (dialect === 'sqlite') await db.executeQuery(CompiledQuery.raw('pragma synchronous = full'));

  const acquire = (): Promise<Link> =>
    new Promise((resolve, reject) => {
      const holdUntilReleased = (connection: Kysely<AnyTables>): Promise<void> =>
        new Promise((release) => {
          resolve({
            query: <TRow>(query: CompiledQuery) => connection.executeQuery(query as CompiledQuery<TRow>),
            begin: () => (dialect === 'sqlite' ? beginImmediate(connection) : beginReadCommitted(connection)),
            release,
          });
        });
      db.connection().execute(holdUntilReleased).catch(reject);
    });
  return { dialect, acquire, close };
}

function dialectOf(db: Kysely<AnyTables>): Dialect {
  const { adapter } = db.getExecutor();
  // By name as well, since a CommonJS application has a copy of Kysely's classes of its own.
  const { name } = adapter.constructor;
  if (adapter instanceof SqliteAdapter || /sqlite/i.test(name)) return 'sqlite';
  if (adapter instanceof PostgresAdapter || /postgres/i.test(name)) return 'postgres';
  throw new Error(`Turnstate runs on SQLite and PostgreSQL, and this Kysely uses ${name}`);
}

/** The version check relies on this level, whatever the server's default is. */
function beginReadCommitted(connection: Kysely<AnyTables>): Promise<unknown> {
  return connection.executeQuery(CompiledQuery.raw('begin isolation level read committed'));
}

/** Takes the write lock without the blocking wait that the owner has configured, and leaves that setting as it was. */
async function beginImmediate(connection: Kysely<AnyTables>): Promise<void> {
  const run = <TRow>(sql: string) => connection.executeQuery(CompiledQuery.raw(sql) as CompiledQuery<TRow>);
  const { rows } = await run<{ timeout: number }>('pragma busy_timeout');
  await run('pragma busy_timeout = 0');
  try {
    await retryWhileLocked(() => run('begin immediate'));
  } finally {
    await run(`pragma busy_timeout = ${Number(rows[0]?.timeout ?? 0)}`);
  }
}
