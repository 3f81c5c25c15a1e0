// How long a learner waits for a verdict. Usage: npx tsx test/bench/python.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPythonRunner, type PythonRunner } from '../../src/python/index.js';

const usualAnswer = {
  answer: 'def top(xs, k):\n    return sorted(xs, reverse=True)[:k]',
  cases: [0, 1, 2, 3, 4].map((k) => ({ call: `top([1, 4, 2, 3], ${k})`, expect: `[${[4, 3, 2, 1].slice(0, k)}]` })),
};

async function timeCheck(runner: PythonRunner, answer = usualAnswer.answer, outcome = 'passed'): Promise<number> {
  const start = performance.now();
  const result = await runner.check({ ...usualAnswer, answer });
  if ((result.passed ? 'passed' : result.problem.kind) !== outcome) throw new Error(JSON.stringify(result));
  return performance.now() - start;
}

async function measure(situation: string, runs: number, once: () => Promise<number>) {
  const times: number[] = [];
  while (times.length < runs) times.push(await once());
  times.sort((a, b) => a - b);
  return { situation, runs, median: times[runs >> 1] ?? 0, slowest: times.at(-1) ?? 0 };
}

const cacheDirectory = mkdtempSync(join(tmpdir(), 'turnstate-bench-'));
const plain = createPythonRunner({ cacheDirectory, spare: false });
const ready = createPythonRunner({ cacheDirectory });
const trusted = createPythonRunner({ cacheDirectory, trusted: true });
const withSpare = (answer?: string, outcome?: string) => () =>
  ready.warm().then(() => timeCheck(ready, answer, outcome));

try {
  const first = await measure('first ever, making the snapshot', 1, () => timeCheck(plain));
  const noSpare = await measure('no spare process', 7, () => timeCheck(plain));
  const rows = [
    first,
    noSpare,
    await measure('spare process ready', 15, withSpare()),
    await measure('spare ready, answer raises', 7, withSpare('def top(xs, k): return x', 'error')),
    await measure('spare ready, endless loop', 1, withSpare('while True: pass', 'timeout')),
    await ready.close().then(() => trusted.warm().then(() => measure('trusted', 250, () => timeCheck(trusted)))),
  ];
  console.table(
    rows.map(({ situation, runs, median, slowest }) => ({
      situation,
      runs,
      'median ms': Number(median.toPrecision(3)),
      'slowest ms': Number(slowest.toPrecision(3)),
      'ratio to no spare': Number((median / noSpare.median).toPrecision(2)),
    })),
  );
} finally {
  await Promise.all([plain, ready, trusted].map((runner) => runner.close()));
  rmSync(cacheDirectory, { recursive: true });
}
