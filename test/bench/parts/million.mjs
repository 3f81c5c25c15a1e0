import { randomInt } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTurnstate } from '../contestants/turnstate.mjs';
import { megabytes, percent, throughput, whole } from '../harness/figures.mjs';
import { interleave, play } from '../harness/play.mjs';
import { table } from '../harness/report.mjs';
import { databaseBytes } from '../harness/sqlite.mjs';
import { cloneWaiting, countTimers, playWaiting, visit } from '../work/waiting-conversations.mjs';

export const title = 'Many waiting conversations, each with a timer';

const few = 1000;

export async function run({ folder, workers, report, rounds, seconds, warmUp, stored }) {
  const [small, large] = [few, stored].map((count) => ({ count, database: join(folder, `${count}.db`) }));
  await playWaiting(small.database, few);
  copyFileSync(small.database, large.database);
  report.progress(`cloning ${whole(stored)} conversations`);
  cloneWaiting(large.database, few, stored);

  const sides = [];
  for (const { count, database } of [small, large]) {
    const timers = countTimers(database);
    if (timers !== count) throw new Error(`${count} conversations have ${timers} timers.`);
    const bytes = databaseBytes(database);
    const worker = await workers.start(import.meta.url, { database, count });
    const idle = await worker.call('idle', warmUp.seconds);
    await worker.call('play', { inFlight: 64, ...warmUp });
    sides.push({ count, bytes, idle, worker });
  }
  const measure = (inFlight) => interleave(sides, rounds, ({ worker }) => worker.call('play', { inFlight, seconds }));
  const crowded = await measure(64);
  const single = await measure(1);
  for (const { worker } of sides) await worker.close();

  const rows = sides.map(({ count, bytes, idle }, index) => [
    whole(count),
    throughput(crowded[index]),
    throughput(single[index]),
    megabytes(idle.memory),
    percent(idle.cpuShare),
    megabytes(bytes),
  ]);
  const header = ['Waiting', 'Turns/s, 64 in flight', 'Turns/s, one at a time', 'Idle memory', 'Idle CPU', 'Database'];
  report.print(table(header, rows));
}

export async function open({ database, count }) {
  const { converse, close } = await openTurnstate({ database });
  const underWay = new Set();

  /** Any conversation at random, except one that is in the middle of a visit. */
  function nextVisit() {
    const script = visit(randomInt(count));
    if (underWay.has(script.conversationId)) return nextVisit();
    underWay.add(script.conversationId);
    return script;
  }
  async function takeVisit(script) {
    await converse(script);
    underWay.delete(script.conversationId);
  }
  async function idle(seconds) {
    globalThis.gc();
    // Start-up's compiling and sweeping go on for a moment, on other threads.
    await sleep(500);
    const before = process.cpuUsage();
    await sleep(seconds * 1000);
    const { user, system } = process.cpuUsage(before);
    return { memory: process.memoryUsage.rss(), cpuShare: (user + system) / (seconds * 1e6) };
  }
  return { idle, play: (load) => play(takeVisit, nextVisit, load), close };
}
