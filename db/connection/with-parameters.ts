import type { CompiledQuery } from 'kysely';

/** Spelt out, because spreading the frozen object that Kysely compiles costs as much as running a small query. */
export function withParameters<TRow>(
  { query, queryId, sql }: CompiledQuery<TRow>,
  parameters: readonly unknown[],
): CompiledQuery<TRow> {
  return { query, queryId, sql, parameters };
}
