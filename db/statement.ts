import {
  type Compilable,
  type CompiledQuery,
  type DialectAdapter,
  type Kysely,
  type QueryResult,
  type RawBuilder,
  sql,
} from 'kysely';
import { runnerFor } from './connection/shortcut.js';

class Slot {
  constructor(readonly name: string) {}
}

const slots = new Proxy({}, { get: (_, name: string) => new Slot(name) });

/**
 * A query that is compiled once for each database, since building it costs several times what running it does.
 * `build` gets placeholders for the parameters: it may place them in the query, and must not compute with them.
 *
 * @example
 * const findOrder = statement((db: Kysely<Shop>, { id }: { id: string }) => db.selectFrom('orders').selectAll().where('id', '=', id));
 * const { rows } = await findOrder(db, { id: 'ORD-1234' });
 */
export function statement<TTables, TParameters extends object, TRow>(
  build: (db: Kysely<TTables>, parameters: TParameters) => Compilable<TRow>,
): (db: Kysely<TTables>, parameters: TParameters) => Promise<QueryResult<TRow>> {
  const compiled = new WeakMap<DialectAdapter, CompiledQuery<TRow>>();
  return (db, values) => {
    const executor = db.getExecutor();
    let query = compiled.get(executor.adapter);
    if (!query) {
      query = build(db, slots as TParameters).compile();
      compiled.set(executor.adapter, query);
    }
    const parameters = query.parameters.map((value) =>
      value instanceof Slot ? values[value.name as keyof TParameters] : value,
    );
    return runnerFor(executor).executeQuery({ ...query, parameters });
  };
}

/** For `limit` in a statement. Given a bare parameter there, SQLite plans the query anew each time that it runs. */
export function rowCount(count: number): RawBuilder<number> {
  return sql<number>`${count} + 0`;
}
