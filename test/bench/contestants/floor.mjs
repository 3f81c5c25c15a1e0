import Sqlite from 'better-sqlite3';
import { workloads } from '../work/workloads.mjs';
import { contestant } from './contestant.mjs';
import { learnWrites, outcomeOf } from './write-plan.mjs';

/** The least that Turnstate's rows can cost: its own writes as bare prepared statements, with no read and no machine. */
export async function open({ database, workload }) {
  const { pragmas, commits } = await learnWrites(database, workloads[workload]);
  const sqlite = new Sqlite(database);
  for (const pragma of pragmas) sqlite.pragma(pragma);
  const prepared = commits.map((writes) => writes.map((write) => ({ ...write, statement: sqlite.prepare(write.sql) })));
  const commit = groupCommits(sqlite);
  let serial = 0;

  async function converse(script) {
    const replay = { script, stamp: (serial++).toString(36).padStart(5, '0'), keys: [] };
    for (const writes of prepared) {
      await commit(() => {
        for (const write of writes) run(write, replay);
      });
    }
  }
  return contestant({ converse, writers: () => [sqlite], close: () => void sqlite.close() });
}

/** The floor has no replies to check, so it checks that each statement changes as many rows as Turnstate's did. */
function run({ statement, index, parameters, changes }, replay) {
  const values = parameters.map((parameter) => parameter(replay));
  const outcome = outcomeOf(statement.reader ? statement.all(values) : statement.run(values));
  if (outcome.changes !== changes) throw new Error(`${outcome.changes} rows, not ${changes}: ${statement.source}`);
  replay.keys[index] = outcome.key;
}

/** As in Turnstate, the work of one event-loop tick shares a transaction. */
function groupCommits(sqlite) {
  const waiting = [];
  const transaction = sqlite.transaction((jobs) => {
    for (const { work } of jobs) work();
  });
  function flush() {
    const jobs = waiting.splice(0);
    transaction.immediate(jobs);
    for (const { resolve } of jobs) resolve();
  }
  return (work) =>
    new Promise((resolve) => {
      if (waiting.push({ work, resolve }) === 1) setImmediate(flush);
    });
}
