import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { supportFlow } from 'turnstate';
import { openTurnstate } from '../contestants/turnstate.mjs';
import { megabytes, whole } from '../harness/figures.mjs';
import { table } from '../harness/report.mjs';
import { classify, shop } from '../work/instant-model.mjs';
import { sdkModel } from '../work/sdk-model.mjs';
import { workloads } from '../work/workloads.mjs';

export const title = 'A crowd waiting on a 1 s model';

/** With memory to spare, V8 lets garbage grow to several times the live data. A cap on the heap shows what is needed. */
const cases = [
  { route: 'function', name: 'a `classify` function' },
  { route: 'function', name: 'a `classify` function, heap capped at 300 MB', flags: ['--max-old-space-size=300'] },
  { route: 'sdk', name: 'an AI SDK model' },
  { route: 'sdk', name: 'an AI SDK model, heap capped at 700 MB', flags: ['--max-old-space-size=700'] },
];

export async function run({ folder, workers, report, crowd }) {
  const rows = [];
  for (const [index, { route, name, flags }] of cases.entries()) {
    const worker = await workers.start(import.meta.url, { database: join(folder, `${index}.db`), route }, { flags });
    const { served, problem, mostWaiting, seconds, memory } = await worker.call('serve', crowd);
    await worker.close();
    rows.push([name, whole(served), whole(mostWaiting), seconds.toFixed(1), megabytes(memory)]);
    if (problem) report.print(`The first failure with ${name}: ${problem}`);
  }
  report.print(table(['Refunds through', 'Served', 'Most waiting at once', 'Seconds for all', 'Peak memory'], rows));
}

export async function open({ database, route }) {
  let waiting = 0;
  let mostWaiting = 0;
  async function slowly(answer) {
    mostWaiting = Math.max(mostWaiting, ++waiting);
    await sleep(1000);
    waiting--;
    return answer();
  }
  const slowModel =
    route === 'sdk'
      ? { model: sdkModel((_call, answer) => slowly(answer)) }
      : { classify: (input) => slowly(() => classify(input)) };
  const flows = [supportFlow({ shop, confirmRefunds: false, ...slowModel })];
  let problem;
  const onError = (error) => {
    problem ??= error.message;
  };
  const { converse, close } = await openTurnstate({ database, flows, onError });

  /** Whether all get the right replies is what this part measures, so a wrong one is counted and not thrown. */
  async function serve(crowd) {
    const start = performance.now();
    let served = 0;
    await Promise.all(Array.from({ length: crowd }, () => converse(workloads.refund()).then(() => served++, onError)));
    const seconds = (performance.now() - start) / 1000;
    return { served, problem, mostWaiting, seconds, memory: process.resourceUsage().maxRSS * 1024 };
  }
  return { serve, close };
}
