import { deepStrictEqual } from 'node:assert';
import { statementsOf } from '../harness/sqlite.mjs';
import { noHeartbeat, openTurnstate } from './turnstate.mjs';

const copiedPragmas = ['synchronous', 'foreign_keys', 'secure_delete', 'cache_size', 'mmap_size', 'wal_autocheckpoint'];
/** Strings up to this length are taken for ids, which must be fresh. Longer ones are stored again as they were. */
const longestId = 64;

/**
 * Learns what Turnstate writes for a workload, whatever its row format: it plays two conversations and compares their
 * statements. Parameters that agree are constants, and the others are made anew for each conversation.
 */
export async function learnWrites(database, workload) {
  const { converse, close } = await openTurnstate({ database, ...noHeartbeat });
  // The first conversation also writes rows that later ones share.
  await converse(workload());
  const script = workload();
  const sample = await statementsOf(() => converse(script));
  const other = await statementsOf(() => converse(workload()));
  const pragmas = copiedPragmas.map((name) => `${name} = ${sample[0].connection.pragma(name, { simple: true })}`);
  await close();

  const [writes, otherWrites] = [sample, other].map((statements) => statements.filter(({ writes }) => writes));
  const sqlOf = (statements) => statements.map(({ sql }) => sql);
  deepStrictEqual(sqlOf(writes), sqlOf(otherWrites), 'Two conversations of one workload wrote different statements.');

  const commits = [[]];
  for (const statement of sample) {
    if (statement.writes) commits.at(-1).push(planOf(writes.indexOf(statement), script, writes, otherWrites));
    if (!statement.inTransaction) commits.push([]);
  }
  return { pragmas, commits: commits.filter((commit) => commit.length) };
}

/** How many rows a statement changed, and the key that it made, from the result of `run` or `all`. */
export function outcomeOf(result) {
  if ('changes' in result) return { changes: result.changes, key: result.lastInsertRowid };
  const rows = [result].flat();
  return { changes: rows.length, key: Object.values(rows[0] ?? {})[0] };
}

/** Each parameter becomes a function of the conversation being replayed: its script, a stamp and its keys so far. */
function planOf(index, script, writes, otherWrites) {
  const { sql, parameters, result } = writes[index];
  const made = ({ result }, value) => outcomeOf(result).key === value;

  function planParameter(value, place) {
    const otherValue = otherWrites[index].parameters[place];
    if (value === otherValue) return () => value;
    if (value === script.conversationId) return (replay) => replay.script.conversationId;
    if (value === script.userId) return (replay) => replay.script.userId;
    if (typeof value === 'string' && value.length <= longestId) return ({ stamp }) => stamp + value.slice(stamp.length);
    const source = writes.findIndex(
      (write, at) => at < index && made(write, value) && made(otherWrites[at], otherValue),
    );
    return source < 0 ? () => value : ({ keys }) => keys[source];
  }
  return { sql, index, parameters: parameters.map(planParameter), changes: outcomeOf(result).changes };
}
