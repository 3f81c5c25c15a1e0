import fc from 'fast-check';
import { expect, test } from 'vitest';
import { intents } from '../../machines/support/decision.js';
import { defineFlow, PermanentError } from '../../src/index.js';
import { databases } from '../helpers/databases.js';
import { day, decide, openShop, refund, supportChat } from './support-chat.js';

const sureEnough =
  (intent) =>
  ({ context }) =>
    context.decision.intent === intent && context.decision.confidence >= 0.6;
const lowered = { confidenceLow: ({ context }) => context.decision.confidence < 0.6 };
const nearly = (intent) => decide(intent, { confidence: 0.65 });

test.each([
  ['order-id-required', { guards: { orderIdMissing: () => false } }, ['refund'], refund],
  [
    'order-id-required',
    { guards: { orderIdMissing: () => false } },
    ['where'],
    decide('order_status', { orderId: 'ORD-1111' }),
  ],
  ['confidence-threshold', { guards: lowered }, ['ORD-5821'], nearly('refund')],
  ['confidence-threshold', { guards: lowered }, ['a bag'], nearly('product_advice')],
  ['confidence-threshold', { guards: lowered }, ['hm'], nearly('other')],
  ['confidence-threshold', { guards: { wantsPerson: sureEnough('human') } }, ['hm'], nearly('human')],
  ['confidence-threshold', { guards: { withdraws: sureEnough('cancel') } }, ['hm'], nearly('cancel')],
  ['max-clarifications', { guards: { clarificationsExhausted: () => false } }, ['refund', 'what', 'eh'], refund],
  ['max-clarifications', { guards: { clarificationsExhausted: () => false } }, ['refund', 'what', 'ORD-7777'], refund],
  ['max-clarifications', { guards: { stale: () => true } }, ['refund', 'what'], refund],
])('%#: %s catches a weakened guard, and nothing is stored', async (rule, weakened, texts, decision) => {
  const chat = await supportChat({ adapt: (flow) => defineFlow({ ...flow, machine: flow.machine.provide(weakened) }) });
  for (const text of texts.slice(0, -1)) await chat.say(text, decision);
  await expect(chat.say(texts.at(-1), decision)).rejects.toMatchObject({ code: 'rule_violated', rules: [rule] });
  expect((await chat.engine.get('c'))?.seq ?? 0).toBe(texts.length - 1);
});

test('a deploy that lowers the limit strands no conversation', async () => {
  const database = await databases[0].create();
  const before = await supportChat({ database });
  for (const text of ['refund', 'wait']) await before.say(text);
  const after = await supportChat({ database, maxClarifications: 1 });
  expect((await after.say('')).view.status).toBe('asking');
  expect((await after.say('eh')).view.status).toBe('handed_off');
});

const decision = fc.record({
  intent: fc.constantFrom(...intents, 'refund', 'refund', 'refund'),
  confidence: fc.constantFrom(0.2, 0.69, 0.7, 1, 1, 1),
  orderId: fc.constantFrom(null, 'ORD-1111', 'ORD-2222', 'junk'),
  needsClarification: fc.constantFrom(false, false, false, true),
  clarificationQuestion: fc.constantFrom(null, 'Which?'),
  evidence: fc.constant('random'),
});
const texts = [
  '',
  'hm',
  'yes',
  'yes',
  'no',
  '1111',
  'ord 1111',
  'ORD-2222',
  'ORD-1111 ORD-3333',
  'ORD-4444',
  'ORD-7777',
  'ORD-9999',
  'x'.repeat(600),
];
const message = fc.record({
  text: fc.constantFrom(...texts),
  stale: fc.constantFrom(false, false, false, true),
  next: fc.oneof({ arbitrary: decision, weight: 9 }, fc.constant(new Error('down'))),
});
const move = fc.oneof(
  { arbitrary: message, weight: 7 },
  fc.constantFrom('wait', 'takeOver', 'handBack', 'handBack', 'handBack'),
);

test('no random conversation breaks a rule, and each refund follows a yes to that very order', async () => {
  const chat = await supportChat({
    shop: {
      findOrder: (call) => (call.orderId === 'ORD-4444' ? Promise.reject(new Error('down')) : openShop.findOrder(call)),
      requestRefund: ({ orderId }) =>
        orderId === 'ORD-2222' ? Promise.reject(new PermanentError('no')) : { reference: 'R' },
    },
  });
  const statuses = new Set();
  let conversations = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 6, maxLength: 12 }), async (moves) => {
      const conversationId = `c${++conversations}`;
      await chat.say('', refund, { conversationId });
      for (const step of moves) {
        const { view } = await chat.engine.get(conversationId);
        const refundsBefore = chat.refunds.length;
        if (step === 'wait') await chat.wait(day);
        else if (typeof step === 'string')
          await chat.engine.dispatch({ conversationId, event: { type: `operator.${step}` } });
        else await chat.say(step.text, step.next, { conversationId, replyTo: step.stale ? 'p0' : undefined });

        const confirmed = view.status === 'confirming' && step.text === 'yes' && !step.stale;
        expect(chat.refunded().slice(refundsBefore)).toEqual(confirmed ? [view.orderId] : []);
        statuses.add(view.status);
      }
    }),
    { seed: 7, numRuns: 150 },
  );
  expect(statuses.size).toBe(8);
  expect(chat.refunds.length).toBeGreaterThan(3);
  expect(chat.engine.errors.filter(({ during }) => during !== 'task' && during !== 'effect')).toEqual([]);
}, 60_000);
