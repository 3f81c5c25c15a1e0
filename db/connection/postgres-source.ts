import { Kysely, PostgresDialect } from 'kysely';
import { borrowFrom } from './kysely-source.js';
import type { Source } from './source.js';

/** A pool of ten connections. For other settings, pass the engine a Kysely instance of your own. */
export async function openPostgres(connectionString: string): Promise<Source> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, keepAlive: true, connectionTimeoutMillis: 30_000 });
  // A lost connection also fails the query that uses it, and the pool replaces it. Unheard, it would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db = new Kysely<Record<never, never>>({ dialect: new PostgresDialect({ pool }) });
  return borrowFrom(db, () => db.destroy());
}
