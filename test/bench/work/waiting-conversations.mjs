import { hash } from 'node:crypto';
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { openTurnstate } from '../contestants/turnstate.mjs';
import { withDatabase } from '../harness/sqlite.mjs';
import { workloads } from './workloads.mjs';

/** Ids as long and as scattered as random ones, which can be found again by number. */
const conversationIdOf = (number) => hash('sha1', `conversation ${number}`).slice(0, 36);
const userIdOf = (number) => `user-${hash('sha1', `user ${number}`).slice(0, 12)}`;
const refundOf = (number) => workloads.refund({ conversationId: conversationIdOf(number), userId: userIdOf(number) });

/** Answers a waiting conversation and asks for another refund, which leaves it waiting again. */
export function visit(number) {
  const script = refundOf(number);
  return { ...script, turns: script.turns.toReversed() };
}

/** Plays the first message of `count` refunds. Each then waits for an order ID, with a timer for its expiry. */
export async function playWaiting(database, count) {
  const { converse, close } = await openTurnstate({ database });
  const scripts = Array.from({ length: count }, (_, number) => refundOf(number));
  await Promise.all(scripts.map((script) => converse({ ...script, turns: script.turns.slice(0, 1) })));
  await close();
}

/** Copies the played conversations in SQL, under new keys and ids, until there are `count`. */
export function cloneWaiting(database, played, count) {
  withDatabase(database, (sqlite) => {
    sqlite.exec('pragma journal_mode = memory; pragma synchronous = off; pragma cache_size = -500000');
    sqlite.function('conversation_id_of', conversationIdOf).function('user_id_of', userIdOf);
    const copies = copyStatements(sqlite, played);
    sqlite.transaction(() => {
      for (let shift = played; shift < count; shift += played) {
        for (const copy of copies) copy.run({ shift: BigInt(shift) });
      }
    })();
  });
  // Or the system would write the clones out while turns are being timed.
  const file = openSync(database, 'r+');
  fsyncSync(file);
  closeSync(file);
}

export function countTimers(database) {
  const query = 'select count(wake_at) from turnstate_conversations';
  return withDatabase(database, (sqlite) => sqlite.prepare(query).pluck().get());
}

/** Columns are read from the schema, so that the copies follow the row format. Keys count from 1. */
function copyStatements(sqlite, played) {
  const columnsOf = (table) => sqlite.pragma(`table_info(${table})`).map(({ name }) => name);
  function copy(table, key, changes = {}) {
    const values = columnsOf(table).map((name) => (name === key ? `${key} + :shift` : (changes[name] ?? `"${name}"`)));
    return sqlite.prepare(`insert into ${table} select ${values.join(', ')} from ${table} where ${key} <= ${played}`);
  }
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  const ids = { id: 'conversation_id_of(key + :shift - 1)', user_id: 'user_id_of(key + :shift - 1)' };
  return [
    copy('turnstate_conversations', 'key', ids),
    ...tables.filter((table) => columnsOf(table).includes('conversation')).map((table) => copy(table, 'conversation')),
  ];
}
