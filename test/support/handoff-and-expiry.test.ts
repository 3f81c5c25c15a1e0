import { describe, expect, test } from 'vitest';
import { PermanentError } from '../../src/index.js';
import { databases } from '../helpers/databases.js';
import { gate } from '../helpers/engines.js';
import { day, decide, refund, said, supportChat } from './support-chat.js';

async function handedOff(options = {}) {
  const chat = await supportChat(options);
  await chat.say('a person, please', decide('human'));
  return chat;
}

describe('a hand-off', () => {
  test('gives the reason and the transcript, and then the assistant is silent', async () => {
    const chat = await supportChat();
    await chat.say('refund');
    await chat.say('a person, please', decide('human'));
    expect(chat.handoffs).toMatchObject([
      { conversationId: 'c', userId: 'me', reason: 'customer_request', idempotencyKey: expect.any(String) },
    ]);
    expect(chat.handoffs[0].transcript.map(({ from }) => from)).toEqual([
      'customer',
      'assistant',
      'customer',
      'assistant',
    ]);
    for (const text of ['refund ORD-5821', '']) {
      expect(await chat.say(text, refund)).toMatchObject({
        replies: [],
        handled: true,
        view: { status: 'handed_off' },
      });
      expect((await chat.latest()).text).toBe(text);
    }
    expect([chat.classified.length, chat.handoffs.length]).toEqual([2, 1]);
  });

  test('lets an operator reply and hand back', async () => {
    const chat = await handedOff();
    expect((await chat.operator('reply', { text: 'Hello!' })).replies).toEqual([{ from: 'operator', text: 'Hello!' }]);
    expect((await chat.operator('handBack')).view.status).toBe('idle');
    expect((await chat.say('refund', refund)).view.status).toBe('asking');
  });

  test('refuses a blank reply, and ignores a hand-back when the assistant has the conversation', async () => {
    const chat = await supportChat();
    const { view } = await chat.say('refund');
    await expect(chat.operator('reply', { text: ' ' })).rejects.toMatchObject({ code: 'invalid_message' });
    expect(await chat.operator('handBack')).toMatchObject({ handled: false, view });
  });
});

describe('an operator who takes over', () => {
  test.each([['takeOver'], ['reply', { text: 'Let me.' }]])(
    'by %s closes the open confirmation',
    async (type, fields) => {
      const chat = await supportChat();
      await chat.say('refund ORD-5821');
      expect(await chat.operator(type, fields)).toMatchObject({ promptId: null, view: { status: 'handed_off' } });
      expect((await chat.say('yes')).replies).toEqual([]);
      expect([chat.refunds, chat.handoffs]).toEqual([[], []]);
    },
  );

  test.each(databases)(
    'from another process during a slow model call silences the assistant, on $name',
    async ({ create }) => {
      const database = await create();
      const [chat, desk] = [await supportChat({ database }), await supportChat({ database })];
      const slow = gate();
      await chat.say('refund');
      const turn = chat.say('ORD-5821', () => slow.pass().then(() => refund));
      await slow.reached;
      await desk.operator('takeOver');
      slow.open();
      expect(await turn).toMatchObject({ replies: [], view: { status: 'handed_off' } });
    },
  );

  test.each([['takeOver'], ['reply', { text: 'Let me.' }]])(
    'by %s does not wait for a slow model call in this process',
    async (type, fields) => {
      const chat = await supportChat({ confirmRefunds: false });
      const slow = gate();
      await chat.say('refund');
      const turn = chat.say('ORD-5821', () => slow.pass().then(() => refund));
      await slow.reached;
      await chat.operator(type, fields);
      slow.open();
      expect(await turn).toMatchObject({ replies: [], view: { status: 'handed_off' } });
      expect([chat.refunds, (await chat.latest()).text]).toEqual([[], 'ORD-5821']);
    },
  );

  async function duringRefund(end) {
    const slow = gate();
    const chat = await supportChat({ confirmRefunds: false, shop: { requestRefund: () => slow.pass().then(end) } });
    const turn = chat.say('refund ORD-5821');
    await slow.reached;
    expect((await chat.operator('takeOver')).view.refund).toEqual({ orderId: 'ORD-5821', status: 'pending' });
    return Object.assign(chat, {
      finish() {
        slow.open();
        return turn;
      },
    });
  }
  const opens = () => ({ reference: 'REF-42' });
  const fails = () => Promise.reject(new PermanentError('refused'));

  test.each([
    [{ status: 'opened', reference: 'REF-42' }, opens],
    [{ status: 'unknown' }, fails],
  ])('sees a refund that was under way end as %o, and the assistant says nothing', async (ending, end) => {
    const chat = await duringRefund(end);
    await chat.finish();
    const { replies, view } = await chat.latest();
    expect([replies, view.status, view.refund]).toEqual([[], 'handed_off', { orderId: 'ORD-5821', ...ending }]);
  });

  test.each([
    [/ORD-5821.*REF-42/, opens, []],
    [/ORD-5821 is unknown/, fails, [{ reason: 'refund_failed', orderId: 'ORD-5821' }]],
  ])('and hands back before it ends leaves the assistant to say %s', async (reply, end, handoffs) => {
    const chat = await duringRefund(end);
    await chat.operator('handBack');
    await chat.say('where is ORD-1111', decide('order_status'));
    expect(said(await chat.finish())).toMatch(reply);
    expect(chat.handoffs).toMatchObject(handoffs);
  });
});

describe('expiry', () => {
  test.each([
    ['asking', 'refund', refund],
    ['confirming', 'refund ORD-5821', refund],
    ['failed', 'refund', new Error('down')],
  ])(
    'ends a request that has been %s for 24 hours, which a blank message does not prolong',
    async (status, text, next) => {
      const chat = await supportChat();
      await chat.say(text, next);
      await chat.wait(day - 1);
      expect((await chat.say('')).view.status).toBe(status);
      await chat.wait(1);
      expect(await chat.latest()).toMatchObject({ kind: 'timer', promptId: null, view: { status: 'expired' } });
      await chat.say('yes', refund);
      expect([chat.refunds, chat.classified.at(-1).message]).toEqual([[], 'yes']);
    },
  );

  test('starts again with each answer, and never touches a request that has ended', async () => {
    const chat = await supportChat({ expireAfter: 1000 });
    for (const text of ['where is it', 'wait', 'ORD-5821']) {
      await chat.say(text, decide('order_status'));
      await chat.wait(999);
    }
    await chat.wait(day);
    expect(await chat.latest()).toMatchObject({ seq: 3, view: { status: 'answered' } });
  });

  test('can be switched off', async () => {
    const chat = await supportChat({ expireAfter: Number.POSITIVE_INFINITY });
    await chat.say('refund');
    await chat.wait(1000 * day);
    expect((await chat.view()).status).toBe('asking');
  });

  test.each([
    ['was told', () => {}],
    ['could not be told', () => Promise.reject(new PermanentError('desk is down'))],
  ])('ends with an apology a hand-off whose operator %s and never answers', async (_, onHandoff) => {
    const chat = await handedOff({ onHandoff });
    await chat.wait(day - 1);
    await chat.say('anyone?');
    await chat.operator('takeOver');
    await chat.wait(1);
    expect(said(await chat.latest())).toMatch(/sorry, nobody/);
    expect((await chat.say('refund', refund)).view.status).toBe('asking');
  });

  test('spares a hand-off in which the operator had the last word, until the customer asks again', async () => {
    const chat = await handedOff();
    await chat.operator('reply', { text: 'Done.' });
    await chat.say('thanks!');
    await chat.wait(7 * day);
    expect((await chat.say('one more thing')).view.status).toBe('handed_off');
    await chat.wait(day);
    expect((await chat.view()).status).toBe('expired');
  });

  test.each(databases)('fires once after a restart, on $name', async ({ create }) => {
    const database = await create();
    const first = await supportChat({ database });
    await first.say('退款', refund, { locale: 'zh-TW' });
    await first.engine.close();
    const second = await supportChat({ database });
    await second.wait(day);
    await second.wait(day);
    expect(await second.latest()).toMatchObject({ seq: 2, replies: [{ text: expect.stringContaining('回覆') }] });
  });
});
