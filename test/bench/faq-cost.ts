// What an FAQ of 1,000 entries costs, beside one of 100, in a fresh process. Run: npx tsx test/bench/faq-cost.ts
import { createMatcher } from '../../src/dialogue/matcher/matcher.js';
import { warehouse } from '../faq/shops.js';

async function cpuMilliseconds(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const table: Record<string, object> = {};
// The larger one goes first, so that it pays for the cold start.
for (const entries of [warehouse, warehouse.slice(0, 100)]) {
  const matcher = createMatcher(entries);
  const ready = await cpuMilliseconds(() => matcher.match('hello'));
  let found = 0;
  const all = await cpuMilliseconds(async () => {
    for (const { id, message } of entries) {
      const [best] = await matcher.match(message);
      if (best?.id === id && best.score >= 0.7) found++;
    }
  });
  const pasted = entries
    .flatMap(({ examples }) => examples)
    .join(' ')
    .padEnd(20_000, ' x')
    .slice(0, 20_000);
  table[`${entries.length} entries`] = {
    'ready (CPU ms)': Math.round(ready),
    'a message': Number((all / entries.length).toFixed(2)),
    '20,000 characters': Math.round(await cpuMilliseconds(() => matcher.match(pasted))),
    answered: found,
  };
}
console.table(table);
