import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sampleShop, supportFlow } from 'turnstate';

async function classify({ message }) {
  // Fails as a careless client does, quoting all that it has.
  if (message.startsWith('crash')) throw new Error(`Cannot read "${message}" with ${process.env.OPENAI_API_KEY}`);
  if (message.endsWith('a slow refund')) {
    console.error('waiting');
    await once(process, 'SIGTERM');
    // Longer than a stopping server waits for a slow client.
    await sleep(2200);
  }
  return {
    intent: 'refund',
    confidence: 0.9,
    orderId: null,
    needsClarification: false,
    clarificationQuestion: null,
    evidence: 'refund',
  };
}

// Stands for a pool that the config opens and nobody closes.
setInterval(() => {}, 60_000);

export default { flows: [supportFlow({ shop: sampleShop(), classify })] };
