import { describe, expect, test } from 'vitest';
import { PermanentError } from '../../src/index.js';
import { databases } from '../helpers/databases.js';
import { gate } from '../helpers/engines.js';
import { decide, refund, said, supportChat } from './support-chat.js';

async function atConfirmation(options = {}) {
  const chat = await supportChat(options);
  return Object.assign(chat, { asked: await chat.say('refund ORD-5821') });
}

describe('confirming', () => {
  test.each(['Yes', 'yep, go ahead', 'yes refund it', 'refund it, thanks', '好的', '確認退款', '退吧'])(
    '"%s" opens one refund, and no classifier reads it',
    async (text) => {
      const chat = await atConfirmation();
      const turn = await chat.say(text);
      expect(turn).toMatchObject({
        promptId: null,
        view: { status: 'answered', handledBy: 'refund', clarificationCount: 0 },
      });
      expect(said(turn)).toMatch(/ORD-5821.*REF-42/);
      expect(chat.refunds).toMatchObject([{ orderId: 'ORD-5821', userId: 'me', signal: expect.any(AbortSignal) }]);
      expect(chat.classified).toHaveLength(1);
    },
  );

  test.each(['No', 'no thanks', "don't refund it", '不要退款', '不要幫我退', '不退了', '算了'])(
    '"%s" cancels',
    async (text) => {
      const chat = await atConfirmation();
      expect((await chat.say(text)).view.status).toBe('cancelled');
      expect(chat.refunds).toEqual([]);
    },
  );

  test('anything else joins the request, uncounted, and it is classified again', async () => {
    for (const text of [
      'yes?',
      'thanks',
      'refund',
      '可以退款嗎',
      'can you refund it',
      '退不退',
      'ok bye',
      '好的，知道了',
    ]) {
      const unclear = await atConfirmation();
      expect((await unclear.say(text)).view, text).toMatchObject({ status: 'confirming', clarificationCount: 0 });
    }
    const chat = await atConfirmation();
    const other = await chat.say('yes but the other order, ORD-2222', decide('refund', { orderId: 'ORD-2222' }));
    expect(said(other)).toContain('ORD-2222');
    await chat.say('yes');
    expect(chat.refunded()).toEqual(['ORD-2222']);
  });

  test('a stale yes confirms nothing: it joins the request, and the question is shown again', async () => {
    const chat = await atConfirmation();
    expect(await chat.sayStale('yes')).toMatchObject({ replies: chat.asked.replies, promptId: chat.asked.promptId });
    expect(chat.classified.at(-1).message).toMatch(/\[added\] yes$/);
    expect(chat.refunds).toEqual([]);
  });

  test('the wish said once more confirms only beside a yes', async () => {
    for (const text of ['I want a refund', 'no, I want a refund']) {
      expect((await (await atConfirmation()).say(text)).view.status, text).toBe('confirming');
    }
    const chat = await atConfirmation();
    await chat.say("Yes, I'd like my money back");
    expect(chat.refunded()).toEqual(['ORD-5821']);
  });

  test('a yes to a question that has closed opens nothing, and says so', async () => {
    const chat = await atConfirmation();
    await chat.say('no');
    const turn = await chat.say('Yes', refund, { replyTo: chat.asked.promptId });
    expect([turn.view.status, chat.refunds]).toEqual(['cancelled', []]);
    expect(said(turn)).toMatch(/no longer open/);
  });

  test("the buttons work in a shop's own words", async () => {
    const chat = await atConfirmation({ texts: { en: { yes: 'Send my money', no: 'Keep it' } } });
    expect(chat.asked.replies[0].choices).toEqual(['Send my money', 'Keep it']);
    await chat.say('Send my money');
    expect(chat.refunded()).toEqual(['ORD-5821']);
  });

  test('can be switched off', async () => {
    const chat = await atConfirmation({ confirmRefunds: false });
    expect([chat.asked.view.status, chat.refunded()]).toEqual(['answered', ['ORD-5821']]);
  });
});

describe('while the refund is opened', () => {
  test('messages are acknowledged, and it is too late to cancel', async () => {
    const slow = gate();
    const chat = await atConfirmation({ shop: { requestRefund: () => slow.pass().then(() => ({ reference: 7 })) } });
    const confirmed = chat.say('yes');
    await slow.reached;
    const turn = await chat.say('no, stop!', decide('cancel'));
    expect(turn.view).toEqual({ status: 'working', handledBy: 'refund', orderId: 'ORD-5821', clarificationCount: 0 });
    expect(said(turn)).toMatch(/can't be stopped/);
    slow.open();
    expect(said(await confirmed)).toMatch(/reference is 7/);
    expect(chat.classified).toHaveLength(1);
  });

  test.each([
    ['fails for good', () => Promise.reject(new PermanentError('gateway refused'))],
    ['returns no reference', async () => ({ ok: true })],
  ])('a shop that %s leaves the result unknown, and a person gets it', async (_, requestRefund) => {
    const chat = await atConfirmation({ shop: { requestRefund } });
    const turn = await chat.say('yes');
    expect(said(turn)).toMatch(/ORD-5821 is unknown/);
    expect(turn.view).toMatchObject({ status: 'handed_off', refund: { orderId: 'ORD-5821', status: 'unknown' } });
    expect(chat.handoffs).toMatchObject([{ reason: 'refund_failed', orderId: 'ORD-5821' }]);
    expect(chat.refunds).toHaveLength(1);
  });
});

describe.each(databases)('on $name', ({ create }) => {
  test('a refund waits for its order ID and its yes across restarts', async () => {
    const database = await create();
    let chat;
    for (const text of ['refund', 'ORD-5821', 'yes']) {
      chat = await supportChat({ database });
      await chat.say(text);
      await chat.engine.close();
    }
    expect(chat.refunded()).toEqual(['ORD-5821']);
  });

  test('a refund confirmed twice at once, through two engines, opens once', async () => {
    const database = await create();
    const one = await atConfirmation({ database });
    const two = await supportChat({ database });
    await Promise.all([one, one, two].map((chat) => chat.say('yes', refund, { replyTo: one.asked.promptId })));
    expect([...one.refunded(), ...two.refunded()]).toEqual(['ORD-5821']);
  });
});

test('the idempotency key is one for a user and an order, until the shop has closed that refund', async () => {
  let closedRefunds = 0;
  const findOrder = ({ orderId }) => ({ id: orderId, status: 'delivered', refundable: true, closedRefunds });
  const chat = await supportChat({ shop: { findOrder } });
  const keyOf = async (conversationId, userId, orderId) => {
    for (const text of [`refund ${orderId}`, 'yes']) await chat.say(text, refund, { conversationId, userId });
    return chat.refunds.at(-1).idempotencyKey;
  };
  const first = await keyOf('a', 'me', 'ORD-1111');
  expect(await keyOf('b', 'me', 'ORD-1111')).toBe(first);
  const others = [await keyOf('b', 'me', 'ORD-2222'), await keyOf('d', 'you', 'ORD-1111')];
  closedRefunds = 1;
  expect(new Set([first, ...others, await keyOf('a', 'me', 'ORD-1111')]).size).toBe(4);
});
