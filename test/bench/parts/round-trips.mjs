import { join } from 'node:path';
import { noHeartbeat, openTurnstate } from '../contestants/turnstate.mjs';
import { postgresMissing, postgresUrl, roundTripsOf, withSchema } from '../harness/postgres.mjs';
import { table } from '../harness/report.mjs';
import { statementsOf } from '../harness/sqlite.mjs';
import { workloads } from '../work/workloads.mjs';

export const title = 'Round trips a turn';

export async function run({ folder, report, workloads: names }) {
  const file = join(folder, 'round-trips.db');
  const commitsIn = (statements) => statements.filter(({ sql }) => /^commit/i.test(sql)).length;
  const rows = [
    ['SQLite statements', ...(await perTurn(file, names, async (work) => (await statementsOf(work)).length))],
    ['SQLite commits', ...(await perTurn(file, names, async (work) => commitsIn(await statementsOf(work))))],
  ];
  if (postgresUrl) {
    rows.push([
      'PostgreSQL round trips',
      ...(await withSchema(({ database }) => perTurn(database, names, roundTripsOf))),
    ]);
  } else report.print(postgresMissing);
  report.print(table(['A turn, one at a time', ...names.map((name) => `The ${name}`)], rows));
}

/** Counts over one whole conversation, begins and commits included. */
async function perTurn(database, names, count) {
  const { converse, close } = await openTurnstate({ database, ...noHeartbeat });
  try {
    const counts = [];
    for (const name of names) {
      await converse(workloads[name]());
      const script = workloads[name]();
      counts.push(((await count(() => converse(script))) / script.turns.length).toFixed(1));
    }
    return counts;
  } finally {
    await close();
  }
}
