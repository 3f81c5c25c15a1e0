import type { CompiledQuery, QueryResult } from 'kysely';

export type Dialect = 'sqlite' | 'postgres';

/** Where connections come from: our own SQLite file, or someone else's Kysely. */
export interface Source {
  dialect: Dialect;
  acquire(): Promise<Link>;
  /** Runs one statement outside any transaction if that needs no wait. Otherwise it runs nothing, and gives undefined. */
  queryNow?<TRow>(query: CompiledQuery): QueryResult<TRow> | undefined;
  close(): Promise<void>;
}

/** One connection, held until it is released. */
export interface Link {
  query<TRow>(query: CompiledQuery): Promise<QueryResult<TRow>>;
  /** Begins a transaction that is going to write. */
  begin(): Promise<unknown>;
  release(): void;
}
