// How the time to load a question bank grows with its size. Usage: npx tsx test/bench/bank-load.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { builtInBank, loadBank } from '../../src/flows/tutor/bank/index.js';

const questionsPerTopic = 50;

function bankOf(size: number): object {
  const question = (n: number) => ({
    question: `Write a function add${n}(x) that adds ${n} to x.`,
    cases: [1, 2, 3].map((x) => ({ call: `add${n}(${x})`, expect: x + n })),
    hints: ['Start with def.', 'Return the sum.'],
    solution: `def add${n}(x):\n    return x + ${n}\n`,
    explanation: 'The function returns the sum.',
  });
  const topics = Array.from({ length: size / questionsPerTopic }, (_, topic) => ({
    name: `Unit ${topic}`,
    questions: Array.from({ length: questionsPerTopic }, (_, n) => question(n)),
  }));
  return { topics };
}

async function cpuMilliseconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const firstTopic = await cpuMilliseconds(() => builtInBank().questions('first-steps', 'en'));
console.log(`The built-in bank's topics and its first topic's questions, from a cold start: ${firstTopic} ms of CPU.`);

const folder = mkdtempSync(join(tmpdir(), 'turnstate-bench-'));
try {
  const rows = [];
  // The first size only warms the process up.
  for (const size of [500, 500, 5000]) {
    const file = join(folder, 'bank.yaml');
    writeFileSync(file, stringify(bankOf(size)));
    const ms = await cpuMilliseconds(() => loadBank(file));
    rows.push({ questions: size, 'CPU ms': ms, 'ms a question': Number((ms / size).toFixed(2)) });
  }
  console.table(rows.slice(1));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
