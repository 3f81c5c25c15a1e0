// How long verify takes on both built-in flows, from cold. Usage: npm run build && node test/bench/verify.mjs
import { verify } from '../../dist/src/debug/index.js';
import { sampleShop, supportFlow, tutorFlow } from '../../dist/src/index.js';

const rows = [supportFlow({ shop: sampleShop() }), tutorFlow()].map((flow) => {
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { verdict, explored } = verify(flow);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    flow: flow.id,
    verdict,
    states: explored.states,
    turns: explored.turns + explored.walkedTurns,
    ms: Math.round(performance.now() - started),
    'CPU ms': Math.round((user + system) / 1000),
  };
});
console.table(rows);
console.log(`Together: ${rows.reduce((sum, { ms }) => sum + ms, 0)} ms`);
