import { expect, test } from 'vitest';
import { sampleShop, supportFlow } from '../../src/index.js';
import { openEngine } from '../helpers/engines.js';

test('a customer who opens with only an order ID is asked what for, and not for the ID again', async () => {
  const engine = await openEngine({ flows: [supportFlow({ shop: sampleShop() })] });
  expect((await engine.say('ORD-1234', { userId: 'demo' })).view.status).toBe('asking');
  expect((await engine.say('I want a refund', { userId: 'demo' })).view).toMatchObject({
    status: 'confirming',
    orderId: 'ORD-1234',
  });
});
