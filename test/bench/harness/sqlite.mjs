import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

export function withDatabase(file, work) {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** The size of a database after a checkpoint: all of its tables and indexes. */
export function databaseBytes(file) {
  const [{ busy }] = withDatabase(file, (sqlite) => sqlite.pragma('wal_checkpoint(truncate)'));
  if (busy) throw new Error(`${file} is in use, and could not be checkpointed.`);
  return statSync(file).size;
}

/** Resolves to every statement that better-sqlite3 runs in this process during `work`. */
export async function statementsOf(work) {
  const prototype = withDatabase(':memory:', (sqlite) => Object.getPrototypeOf(sqlite.prepare('select 1')));
  const originals = { run: prototype.run, all: prototype.all, get: prototype.get };
  const statements = [];
  for (const [name, original] of Object.entries(originals)) {
    prototype[name] = function (...parameters) {
      const result = original.apply(this, parameters);
      const { source: sql, database: connection } = this;
      const writes = !this.readonly && !/^\s*(begin|pragma)/i.test(sql);
      const { inTransaction } = connection;
      statements.push({ sql, parameters: parameters.flat(), result, writes, connection, inTransaction });
      return result;
    };
  }
  try {
    await work();
  } finally {
    Object.assign(prototype, originals);
  }
  return statements;
}
