/**
 * How fast stored turns replay, and whether memory grows with their number.
 *
 *   npm run build && node --expose-gc test/bench/replay.mjs [turns = 50000]
 *
 * It stores conversations of the support flow through an engine, in a temporary SQLite file, and replays them all.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { replay } from '../../dist/src/debug/index.js';
import { createEngine, openArchive, sampleShop, supportFlow } from '../../dist/src/index.js';

const wanted = Number(process.argv[2] ?? 50_000);
const collect = globalThis.gc;
if (!collect || !(wanted >= 1000)) throw new Error('Usage: node --expose-gc test/bench/replay.mjs [turns, from 1000]');

const scripts = [
  ['I want a refund', 'ORD-1001', 'yes'],
  ['Where is my order', 'I do not know', 'ORD-1002'],
  ['I want a refund', 'the blue one', 'last week'],
];
const classify = async ({ message }) => ({
  intent: message.includes('refund') ? 'refund' : 'order_status',
  confidence: 0.9,
  orderId: /ORD-\d{4}/.exec(message)?.[0] ?? null,
  needsClarification: false,
  clarificationQuestion: null,
  evidence: message.slice(0, 40),
});
const shop = {
  ...sampleShop(),
  findOrder: async ({ orderId }) => ({ id: orderId, status: 'delivered', refundable: true }),
  requestRefund: async ({ orderId }) => ({ reference: `R-${orderId}` }),
};

async function store(options) {
  const engine = await createEngine(options);
  let [conversations, turns] = [0, 0];
  async function customer() {
    while (turns < wanted) {
      const number = conversations++;
      let seq = 0;
      for (const text of scripts[number % scripts.length]) {
        ({ seq } = await engine.send({ flow: 'support', conversationId: `c${number}`, userId: `u${number}`, text }));
      }
      turns += seq;
    }
  }
  await Promise.all(Array.from({ length: 64 }, customer));
  await engine.close();
}

const megabytes = (bytes) => (bytes / 2 ** 20).toFixed(1);
const folder = mkdtempSync(join(tmpdir(), 'turnstate-'));
try {
  const options = { database: join(folder, 'replay.db'), flows: [supportFlow({ shop, classify })] };
  await store(options);

  const archive = await openArchive(options);
  const samples = [];
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const report = await replay(archive, {
    onProgress(_, { turns }) {
      if (turns < ((samples.length + 1) * wanted) / 5) return;
      collect();
      samples.push({ turns, ...process.memoryUsage() });
    },
  });
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  await archive.close();
  if (!report.ok) throw new Error(`The replay differs: ${JSON.stringify(report)}`);

  const perCpuSecond = Math.round((report.turns * 1e6) / (user + system));
  console.log(`${report.turns} turns of ${report.conversations} conversations, all identical`);
  console.log(`${Math.round(report.turns / seconds)} turns a second (${perCpuSecond} a CPU second)`);
  for (const { turns, heapUsed, rss } of samples) {
    console.log(`after ${turns} turns: heap ${megabytes(heapUsed)} MiB, resident ${megabytes(rss)} MiB`);
  }
  console.log(`heap at the end over heap at a fifth: ${(samples.at(-1).heapUsed / samples[0].heapUsed).toFixed(2)}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
