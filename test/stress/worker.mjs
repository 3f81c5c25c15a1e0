/** One engine in a process of its own, taking messages over IPC. Its flows' effects are logged to a ledger file. */
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createEngine, supportFlow, tutorFlow } from '../../dist/src/index.js';

const [database, ledger] = process.argv.slice(2);
const aMoment = () => sleep(Math.random() * 3);

async function callOutside(subject, key) {
  await aMoment();
  appendFileSync(ledger, `${JSON.stringify({ subject, key })}\n`);
  await aMoment();
  return { reference: key };
}

const support = supportFlow({
  async classify({ message }) {
    await aMoment();
    const intent = message.includes('person') ? 'human' : message.includes('refund') ? 'refund' : 'other';
    return {
      intent,
      confidence: 0.9,
      orderId: null,
      needsClarification: false,
      clarificationQuestion: null,
      evidence: 'scripted',
    };
  },
  shop: {
    findOrder: ({ orderId }) => ({ id: orderId, status: 'delivered', refundable: true }),
    requestRefund: ({ orderId, userId, idempotencyKey }) => callOutside(`refund ${userId} ${orderId}`, idempotencyKey),
    searchProducts: () => [],
  },
  onHandoff: ({ conversationId, idempotencyKey }) => callOutside(`hand-off ${conversationId}`, idempotencyKey),
});

const tutor = tutorFlow({
  makeQuestions: async () => [1, 2, 3, 4, 5].map((n) => ({ question: `Question ${n}?`, rubric: 'Any.' })),
  // The verdict differs from call to call, so a turn that ran twice and was stored wrongly would show.
  gradeAnswer: () => aMoment().then(() => ({ correct: Math.random() < 0.7, feedback: `Feedback ${Math.random()}` })),
  suggestTopic: async () => 'sets',
});

const engine = await createEngine({
  database,
  flows: [support, tutor],
  limits: { lease: 1500, pollInterval: 50, effectWait: 200 },
});
process.on('message', async ({ id, message }) => {
  const answer = await engine.send(message).then(
    (turn) => ({ turn }),
    ({ code, message }) => ({ error: { code, message } }),
  );
  process.send({ id, ...answer });
});
process.on('disconnect', () => engine.close());
process.send({ ready: true });
