import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { chooseEntrants } from '../contestants/entrants.mjs';
import { openTurnstate } from '../contestants/turnstate.mjs';
import { medianOf, throughput, totalOf, whole } from '../harness/figures.mjs';
import { interleave } from '../harness/play.mjs';
import { table } from '../harness/report.mjs';
import { databaseBytes, withDatabase } from '../harness/sqlite.mjs';

export const title = 'Against LangGraph, Mastra and the floor';

/** The rows that one lesson leaves, whoever plays it. */
const lessonRows = { rounds: 1, questions: 5, round_questions: 5, attempts: 7, mastery: 1 };

export async function run(bench) {
  const { report } = bench;
  const entrants = chooseEntrants(bench);
  for (const workload of bench.workloads) {
    const results = await race(entrants, workload, bench);
    const rows = results.map(({ name, crowded, single, bytes }) => [
      name,
      throughput(crowded),
      throughput(single),
      whole(medianOf(crowded, 'cpuMicroseconds')),
      whole(bytes),
    ]);
    const header = [
      'Turns/s, 64 in flight',
      'Turns/s, one at a time',
      'CPU µs a turn, 64 in flight',
      'Bytes a message',
    ];
    report.print(table([`The ${workload}`, ...header], rows));
  }
}

async function race(entrants, workload, bench) {
  const { report, rounds, seconds, leadIn } = bench;
  const runners = [];
  for (const entrant of entrants) {
    report.progress(`${workload}: warming up ${entrant.name}`);
    runners.push(await enter(entrant, workload, bench));
  }
  const measure = (inFlight) => {
    report.progress(`${workload}: ${rounds} rounds, ${inFlight} in flight`);
    return interleave(runners, rounds, ({ worker }) => worker.call('play', { workload, inFlight, seconds, leadIn }));
  };
  const crowded = await measure(64);
  const single = await measure(1);

  const results = [];
  for (const [index, { entrant, worker, stock, before }] of runners.entries()) {
    const played = [...crowded[index], ...single[index]];
    const after = stock();
    if (workload === 'lesson') checkRows(entrant, before, after, totalOf(played, 'conversations'));
    const levels = await worker.call('syncLevels');
    deepStrictEqual(levels, [entrant.synced ? 'full' : 'normal'], `${entrant.name} wrote with synchronous = ${levels}`);
    await worker.close();
    const bytes = (after.bytes - before.bytes) / totalOf(played, 'turns');
    results.push({ ...entrant, crowded: crowded[index], single: single[index], bytes });
  }
  return results;
}

/** Starts an entrant's process on empty databases, and warms it up. */
async function enter(entrant, workload, { folder, workers, warmUp }) {
  const { id, module, isPeer, synced, durability, node } = entrant;
  const database = join(folder, `${id}-${workload}.db`);
  // A peer's business rows go to a file of their own, whose tables Turnstate's migrations make.
  const records = isPeer ? join(folder, `${id}-${workload}-records.db`) : database;
  await (await openTurnstate({ database: records })).close();
  const worker = await workers.start(module, { database, records, workload, synced, durability }, { node });
  await worker.call('play', { workload, inFlight: 16, ...warmUp });
  const stock = () => ({
    bytes: databaseBytes(database) + (isPeer ? databaseBytes(records) : 0),
    rows: withDatabase(records, countRows),
  });
  return { entrant, worker, stock, before: stock() };
}

function countRows(sqlite) {
  const count = (name) => sqlite.prepare(`select count(*) from turnstate_${name}`).pluck().get();
  return Object.fromEntries(Object.keys(lessonRows).map((name) => [name, count(name)]));
}

function checkRows(entrant, before, after, lessons) {
  for (const [name, each] of Object.entries(lessonRows)) {
    const written = after.rows[name] - before.rows[name];
    if (written !== each * lessons) throw new Error(`${entrant.name} wrote ${written} ${name} in ${lessons} lessons.`);
  }
}
