import { expect, test } from 'vitest';
import { localClassifier, sampleShop, supportFlow } from '../../src/index.js';
import { openEngine } from '../helpers/engines.js';

const classify = localClassifier();

test('a customer who opens with only an order ID is asked what for, and not for the ID again', async () => {
  const engine = await openEngine({ flows: [supportFlow({ shop: sampleShop(), classify })] });
  expect((await engine.say('ORD-1234', { userId: 'demo' })).view.status).toBe('asking');
  expect((await engine.say('I want a refund', { userId: 'demo' })).view).toMatchObject({
    status: 'confirming',
    orderId: 'ORD-1234',
  });
});

test.each([
  [['Where is ORD-2345?'], 'order_status'],
  [['check ord2345'], 'order_status'],
  [['查一下ORD-2345'], 'order_status'],
  [['ORD-2345', 'where is it'], 'order_status'],
  [['refund ORD-1234', 'actually where is it'], 'order_status'],
  [['refund ORD-1234', 'how long will it take?'], 'refund'],
  [['我要退款 ORD-1234', '要多久？'], 'refund'],
  [['I want a refund', 'let me check', 'ORD-1234'], 'refund'],
  [['I want a refund', 'I checked, it is ORD-1234'], 'refund'],
  [['I want a refund', 'let me check... ORD-1234'], 'refund'],
  [['我要退款', '我查一下，是ORD-1234'], 'refund'],
])('with no model, %j goes to %s', async (texts, handledBy) => {
  const engine = await openEngine({ flows: [supportFlow({ shop: sampleShop(), classify })] });
  let turn;
  for (const text of texts) turn = await engine.say(text, { userId: 'demo' });
  expect(turn.view.handledBy).toBe(handledBy);
});

test.each([
  ['I forget', 'asking'],
  ['I forgot it', 'asking'],
  ['forget it', 'cancelled'],
])('"%s" at the order question leaves the request %s', async (text, status) => {
  const engine = await openEngine({ flows: [supportFlow({ shop: sampleShop(), classify })] });
  await engine.say('I want a refund');
  expect((await engine.say(text)).view.status).toBe(status);
});
