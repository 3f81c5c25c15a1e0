import { describe, expect, test } from 'vitest';
import { shopper } from './shopper.js';
import { said } from './support-chat.js';

/** With no confirmation to catch it, a misreading moves money. */
async function play(messages, { shop, ...options } = {}) {
  const chat = await shopper({ confirmRefunds: false, shop, ...options });
  const turn = await chat.say(messages);
  return { ...chat, ...turn.view, reply: said(turn), choices: turn.replies.at(-1)?.choices };
}
const confirming = { confirmRefunds: true };
const findsOnly = (order) => ({ shop: { findOrder: () => ({ status: 'delivered', refundable: true, ...order }) } });

describe('no money moves that was not asked for', () => {
  test.each([
    ['refund 200 on ORD-1001'],
    ["I'd like 15 back for ORD-1001, the strap is scuffed"],
    ['ORD-1001 refund me what I paid for shipping'],
    ['ORD-1001 退我兩百就好'],
    ['ORD-1001 退我50'],
    ['I want to send 1 back, ORD-1001'],
    ['refund ORD-1001 | only half', confirming],
    ['refund ORD-1001 | just 200', confirming],
    ['refund ORD-1001 | 只要運費', confirming],
    ['退款 ORD-1001 | 一半就行', confirming],
    ['refund the socks in ORD-2002 | actually just the shipping fee'],
    ['return the socks from ORD-2002', findsOnly({ id: 'ORD-2002' })],
    ['我要退 ORD-2002 的襪子', findsOnly({ id: 'ORD-2002' })],
  ])('"%s" is a part that goes to a person', async (messages, options) => {
    expect(await play(messages, options)).toMatchObject({ done: [], handoffs: [{ cause: 'partial_refund' }] });
  });

  test.each([
    '我要退 ORD-2002 的外套',
    'ORD-2002 我想退帽子',
    'I want to return the hat from ORD-2002',
    'refund the socks in ORD-2002 | actually just the strap',
  ])('"%s" is asked which items', async (messages) => {
    expect(await play(messages)).toMatchObject({ done: [], choices: expect.arrayContaining(['Wool socks']) });
  });

  test.each([
    ['Did you refund ORD-1001?', /no refund request/],
    ['you promised a refund on ORD-1001 last week, nothing so far', /no refund request/],
    ['ORD-1001 退了嗎', /查不到/],
    ['ORD-1001 退了没', /查不到/],
    ['Can ORD-1001 be refunded?', /You can return it/],
    ['If I returned ORD-1001 would I get a refund?', /You can return it/],
    ['Is ORD-1001 refundable?', /You can return it/],
    ['Can ORD-3003 be refunded?', /can't be refunded/],
    ['ORD-1001 可以退嗎？我只是問問', /可以退貨退款/],
  ])('"%s" is answered', async (messages, reply) => {
    expect(await play(messages)).toMatchObject({ done: [], status: 'answered', reply: expect.stringMatching(reply) });
  });

  test.each([
    'I want a refund | 1001 is what I paid',
    'I want a refund | you owe me 1001',
    "I want a refund | I'm out 1001 because of you",
    '我要退款 | 大概1001左右',
    'ORD-1001 is great but I want a refund for the other order',
    'ORD-1001 没问题，我要退另一个订单',
    'I want a refund | the lantern is fine',
    'I want a refund | do you sell a lantern?',
  ])('"%s" names no order', async (messages) => {
    expect(await play(messages)).toMatchObject({ done: [], orderId: null });
  });

  test.each([
    'I want a refund | it was 1001',
    'return the jacket from ORD-1001',
    'ORD-1001 可以退嗎',
    'return the lantern | sorry, I meant ORD-1001',
    'ORD-1001 arrived broken',
    'I got the wrong item in ORD-1001',
    'ORD-1001 收到就壞了',
  ])('"%s" needs a yes', async (messages) => {
    expect(await play(messages)).toMatchObject({ done: [], status: 'confirming', orderId: 'ORD-1001' });
  });

  test('"yeah right" is no yes', async () => {
    expect((await play('refund ORD-1001 | yeah right', confirming)).done).toEqual([]);
  });

  test("another order's facts are a failure of the shop", async () => {
    const { done, engine } = await play('refund ORD-1001', findsOnly({ id: 'ORD-2002' }));
    expect([done, engine.errors]).toMatchObject([[], [{ name: 'findOrder' }]]);
  });
});

test.each([
  ['refund ORD-1001', ['refund ORD-1001']],
  ['Can you refund ORD-1001?', ['refund ORD-1001']],
  ['refund ORD-1001, it is broken', ['refund ORD-1001']],
  ['我要退 ORD-2002 的訂單', ['refund ORD-2002']],
  ['ORD-1001 is eligible, refund it', ['refund ORD-1001']],
  ['你們答應七天可退，我要退 ORD-1001', ['refund ORD-1001']],
  ['I want a refund | 1001', ['refund ORD-1001']],
  ['Can ORD-1001 be refunded? | refund it | ok thanks', ['refund ORD-1001']],
  ['refund the socks in ORD-2002 | and the backpack too | yes', ['refund ORD-2002']],
  ['refund the socks in ORD-2002 | no, the backpack | yes', ['refund ORD-2002 Backpack']],
  ['cancel the kettle and return the lantern | yes | yes', ['cancel ORD-4004', 'refund ORD-1001']],
  ['幫我查ORD-3003到哪了，順便把ORD-1001退掉', ['refund ORD-1001']],
])('"%s" is carried out as %j', async (messages, done) => {
  expect((await play(messages)).done).toEqual(done);
});

test.each([
  ['cancel ORD-4004 | yes | oh no, I changed my mind', /doesn't undo the cancellation of order ORD-4004/],
  ['refund ORD-1001 | where is my parcel? | never mind', /doesn't undo the refund request for order ORD-1001/],
  ['退款 ORD-1001 | 算了，不用了', /ORD-1001 的退款申.不.因此撤回/],
  ['is there an extra charge on my card if I pay by amex?', /^(?!.*passing you)/s],
  ['I want a refund | never mind', /No order has been changed/],
  ["where is ORD-3003 | it's late", /talk to a person\?/],
  ['ORD-3003 到哪了 | 怎麼還沒到', /真人客服嗎/],
  ["don't cancel ORD-4004, just tell me when it ships", /^Order ORD-4004: being prepared/],
  ["don't refund ORD-1001, just tell me where it is", /^Order ORD-1001: delivered/],
  ['不要取消 ORD-4004，我只想知道什么时候发货', /ORD-4004：备货中/],
  ["where is ORD-1001 | that's not my order", /^(?!.*ORD-1001)/s],
  ['where is ORD-3003 | where is it', /^Order ORD-3003/],
  ['you there? | anyone? | hmm | are you still there | 還在嗎', /智慧助理/],
])('"%s" is told %s', async (messages, reply) => {
  expect(await play(messages)).toMatchObject({ handoffs: [], reply: expect.stringMatching(reply) });
});

test.each([
  ['why is there an extra 20 on my card', 'wrong_charge'],
  ['我的信用卡帳單怎麼多了一筆', 'wrong_charge'],
  ["I'm disputing this with my bank", 'legal_threat'],
  ['我要找银行申诉', 'legal_threat'],
  ['cancel my refund for ORD-1001', undefined],
  ['取消 ORD-1001 的退款', undefined],
])('"%s" gets a person at once', async (message, cause) => {
  expect((await play(message)).handoffs.map((handoff) => handoff.cause)).toEqual([cause]);
});

test.each([["my coupon is refused | it doesn't work | that's wrong"], ['优惠券用不了 | 不行 | 不对']])(
  '"%s" is no small talk, and has a person by the third message',
  async (messages) => {
    expect((await play(messages)).status).toBe('handed_off');
  },
);
