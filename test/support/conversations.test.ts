import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { field, form } from '../../src/dialogue/index.js';
import { PermanentError } from '../../src/index.js';
import { scriptedModel } from '../../src/testing/index.js';
import { gate } from '../helpers/engines.js';
import { shopper } from './shopper.js';
import { decide, said } from './support-chat.js';

const choices = ({ replies }) => replies.at(-1).choices;
const after = async (messages, options) => (await shopper(options)).say(messages);
const down = () => Promise.reject(new PermanentError('down'));

describe('finding the order', () => {
  test.each([
    ['where is my parcel? | it is 3003 I think', 'ORD-3003'],
    ['where is my parcel? | ORD-3003', 'ORD-3003'],
    ['where is my parcel? | the second one', 'ORD-3003'],
    ['where is my parcel? | the tent', 'ORD-3003'],
    ['where is my parcel? | my latest', 'ORD-4004'],
    ['where is my latest order?', 'ORD-4004'],
    ['我的包裹到哪了 | 第三個', 'ORD-2002'],
    ['where is ORD-3003 | what are your opening hours? | when will it come?', 'ORD-3003'],
    ['where is ORD-1001 | return it', 'ORD-1001'],
    ['where is ORD-1001 | I want a refund | the same one', 'ORD-1001'],
    ['refund ORD-2002 | no, make it ORD-1001', 'ORD-1001'],
    ['refund ORD-2002 | sorry, I meant 1001', 'ORD-1001'],
    ['refund ORD-2002 | no, the lantern', 'ORD-1001'],
    ['refund ORD-1001 | not now | actually, refund it', 'ORD-1001'],
    ["where's order 3003", 'ORD-3003'],
    ['refund ORD-1001, not ORD-2002', 'ORD-1001'],
    ['where is ORD-1001 | another refund please', null],
    ['where is my parcel? | I paid 3003 for it', null],
  ])('"%s" is about %s', async (messages, orderId) => {
    expect((await after(messages)).view.orderId).toBe(orderId);
  });

  test('the orders are offered newest first, less one that was just denied', async () => {
    expect(choices(await after('I want a refund'))).toEqual(['ORD-4004', 'ORD-3003', 'ORD-2002', 'ORD-1001']);
    for (const denial of ['no, not that one', 'no | I want to return it'])
      expect(choices(await after(`where is ORD-1001 | return it | ${denial}`))).toEqual([
        'ORD-4004',
        'ORD-3003',
        'ORD-2002',
      ]);
  });

  test.each([down, () => 'none', () => [{ status: 'shipped' }]])(
    '%#: a list that fails leaves the question for the ID',
    async (listOrders) => {
      const chat = await shopper({ shop: { listOrders } });
      expect(said(await chat.say('I want a refund'))).toMatch(/^What is your order number/);
      expect(chat.engine.errors).toMatchObject([{ name: 'listOrders' }]);
    },
  );

  test.each([
    'where is ORD-1001 | return it',
    'I want to return the lantern',
    'return the socks from ORD-2002',
    'cancel ORD-4004',
  ])('"%s" needs a yes even with confirmRefunds off', async (messages) => {
    const chat = await shopper({ confirmRefunds: false });
    expect([(await chat.say(messages)).view.status, chat.done]).toEqual(['confirming', []]);
  });
});

describe('what is done', () => {
  test.each([
    ['cancel my order ORD-4004 | yes, cancel it', ['cancel ORD-4004']],
    ['where is ORD-4004 | cancel it | yes', ['cancel ORD-4004']],
    ['取消訂單 ORD-4004 | 好', ['cancel ORD-4004']],
    ["cancel ORD-4004 | don't cancel", []],
    ['cancel ORD-4004 | cancel', []],
    ['cancel ORD-3003 | yes', []],
    ['refund ORD-2002 | yes', ['refund ORD-2002']],
    ['return the socks from ORD-2002 | yes', ['refund ORD-2002 Wool socks']],
    ['refund ORD-2002 | yes, but only the backpack | yes', ['refund ORD-2002 Backpack']],
    ['return one item from ORD-2002 | Wool socks | yes', ['refund ORD-2002 Wool socks']],
    ['return one item from ORD-2002 | The whole order | yes', ['refund ORD-2002']],
    ['I want a refund | the socks | yes', ['refund ORD-2002 Wool socks']],
    ['where is my refund for ORD-1001 | yes', []],
    ['refund ORD-1001 | ok bye', []],
    ['退款 ORD-1001 | 好的，知道了', []],
    ['refund ORD-1001 | do you take returns? | when are you open? | yes', ['refund ORD-1001']],
    ['refund ORD-1001 | where is ORD-3003? | yes', ['refund ORD-1001']],
    ['cancel ORD-4004 and refund ORD-1001 | yes | yes', ['cancel ORD-4004', 'refund ORD-1001']],
    ['cancel ORD-4004 and refund ORD-1001 | no | yes', ['refund ORD-1001']],
  ])('"%s" does %j', async (messages, done) => {
    const chat = await shopper();
    await chat.say(messages);
    expect([chat.done, chat.handoffs, chat.engine.errors]).toEqual([done, [], []]);
  });

  test('the keys of two parts of an order, and of the whole, differ', async () => {
    const keys = new Set();
    const chat = await shopper({
      shop: { requestRefund: ({ idempotencyKey }) => keys.add(idempotencyKey) && { reference: 1 } },
    });
    for (const what of ['the socks from', 'the backpack from', 'all of'])
      await chat.say(`I want a refund for ${what} ORD-2002 | yes`);
    expect(keys.size).toBe(3);
  });

  test.each([down, () => ({ cancelled: true }), () => undefined])(
    '%#: a cancellation that fails is not called done',
    async (cancelOrder) => {
      const chat = await shopper({ shop: { cancelOrder } });
      const turn = await chat.say('cancel ORD-4004 | yes');
      expect(said(turn)).toMatch(/can't tell whether order ORD-4004/);
      expect(turn.view).toMatchObject({ status: 'handed_off', cancellation: { status: 'unknown' } });
      expect(chat.handoffs).toMatchObject([{ reason: 'shop_failed', orderId: 'ORD-4004' }]);
    },
  );

  test('a cancellation that hangs ends with a person', async () => {
    const chat = await shopper({
      shop: { cancelOrder: () => new Promise(() => {}) },
      engine: { limits: { effectWait: 0, effectTimeout: 1000, effectAttempts: 1 } },
    });
    expect((await chat.say('cancel ORD-4004 | yes')).view.status).toBe('working');
    chat.clock.advance(1000);
    await expect.poll(() => chat.handoffs).toMatchObject([{ reason: 'shop_failed', cause: 'cancel_order' }]);
  });

  test('a cancellation that outlasts a take-over and the hand-back is reported', async () => {
    const slow = gate();
    const chat = await shopper({ shop: { cancelOrder: () => slow.pass().then(() => ({ reference: 'C-9' })) } });
    const turn = chat.say('cancel ORD-4004 | yes');
    await slow.reached;
    for (const type of ['operator.takeOver', 'operator.handBack'])
      await chat.engine.dispatch({ conversationId: 'c', event: { type } });
    slow.open();
    expect(said(await turn)).toMatch(/ORD-4004 is cancelled.*C-9/);
  });
});

describe('a person', () => {
  test.each([
    ['the stove burned my hand', 'injury'],
    ['I want a refund | you charged me twice', 'wrong_charge'],
    ['refund ORD-1001 | or I will sue you', 'legal_threat'],
    ['refund the shipping fee of ORD-1001', 'partial_refund'],
    ['return only the socks from ORD-2002', 'partial_refund', { partialRefunds: false }],
    ['cancel my order', 'cancel_order', { cancelOrder: undefined }],
    ['refund ORD-1001 | maybe | hmm', 'unconfirmed'],
    ['my voucher code is invalid | the voucher is invalid | voucher!', expect.toBeOneOf(['not_helped', undefined])],
    ['when are you open? | when are you open? | when are you open?', 'not_helped'],
    ['refund ORD-3003 | refund ORD-3003 | refund ORD-3003', 'not_helped'],
    ['ORD-1001 never arrived, where is it | yes', undefined],
  ])('gets "%s" at its last message', async (messages, cause, shop = {}) => {
    const chat = await shopper({ shop });
    for (const text of messages.split(' | ')) {
      expect(chat.handoffs).toEqual([]);
      await chat.say(text);
    }
    expect([chat.handoffs.map((handoff) => handoff.cause), chat.done]).toEqual([[cause], []]);
  });

  test('is offered with the first miss, and the button works with any classifier', async () => {
    const chat = await shopper({ classify: async () => decide('other') });
    const [button] = choices(await chat.say('my voucher is invalid'));
    expect((await chat.say(button)).view.status).toBe('handed_off');
  });

  test('never gets small talk, even if the classifier is unsure of it', async () => {
    const chat = await shopper({ classify: async () => decide('other', { confidence: 0.2 }) });
    const turn = await chat.say('hi | how are you | tell me a joke | lol | 你好 | ok | thanks');
    expect([turn.view.status, chat.handoffs]).toEqual(['answered', []]);
  });

  test('can be given up on until an operator has stepped in', async () => {
    const chat = await shopper();
    expect((await chat.say('I want a person | never mind')).view.status).toBe('idle');
    await chat.say('I want a person');
    await chat.engine.dispatch({ conversationId: 'c', event: { type: 'operator.reply', text: 'Hello.' } });
    expect((await chat.say('never mind')).view.status).toBe('handed_off');
  });

  test('is told what was asked, what is known and what was tried', async () => {
    const chat = await shopper({ shop: { partialRefunds: false } });
    await chat.say('when are you open? | I want a refund | only the socks');
    expect(chat.handoffs[0].summary).toEqual({
      asked: ['I want a refund', 'only the socks'],
      known: {
        topic: 'refund',
        orderId: 'ORD-2002',
        orderStatus: 'delivered',
        orderItems: ['Backpack', 'Wool socks'],
        items: ['Wool socks'],
      },
      tried: [expect.stringMatching(/^Which order/)],
    });
  });
});

describe("the shop's own knowledge", () => {
  const sent = [];
  const callback = form({
    id: 'callback',
    title: 'Ask for a call',
    examples: ['Please call me back'],
    fields: { time: field.time({ ask: 'What time?' }), lines: field.number({ ask: 'How many lines?' }) },
    submit: ({ values }) => void sent.push(values),
    done: 'We will call.',
  });

  test('a question on policy gets the FAQ, also when a released classifier calls it a refund', async () => {
    const turn = await after('do you take returns?', { classify: async () => decide('refund') });
    expect([said(turn), turn.view.handledBy]).toEqual(['Thirty days.', 'faq']);
  });

  test('one that the FAQ lacks is not met with the order question', async () => {
    const turn = await after('do you offer refunds on gift wrap?', { classify: async () => decide('refund') });
    expect(said(turn)).not.toMatch(/order number/);
    expect(choices(turn)).toContain('Talk to a person');
  });

  test('a side question uses no clarification', async () => {
    const turn = await after('I want a refund | when are you open?');
    expect(said(turn)).toMatch(/^From nine.\nWhich order/);
    expect(turn.view).toMatchObject({ status: 'asking', clarificationCount: 0 });
  });

  test('a form waits for a question about an order, and a refund waits for a form', async () => {
    const chat = await shopper({ forms: [callback] });
    const turn = await chat.say('refund ORD-1001 | please call me back | 3pm | where is ORD-3003?');
    expect(said(turn)).toMatch(/TRK-1.*How many lines/s);
    expect(turn.view).toMatchObject({
      status: 'asking',
      handledBy: 'form',
      form: { id: 'callback', values: { time: '15:00' } },
    });
    expect(said(await chat.say('2'))).toMatch(/We will call.*refund request for order ORD-1001/s);
    await chat.say('yes');
    expect([sent, chat.done]).toEqual([[{ time: '15:00', lines: 2 }], ['refund ORD-1001']]);
  });
});

describe('language', () => {
  test('with no locale, the customer is answered in their script, and so are the shop and the operators told', async () => {
    const locales = [];
    const chat = await shopper({ shop: { listOrders: ({ locale }) => locales.push(locale) && [] } });
    expect(said(await chat.say('我要退款，東西壞了'))).toContain('訂單編號');
    expect(said(await chat.say('ORD-1001'))).toContain('申請退款');
    expect(said(await chat.say('转人工客服'))).toContain('转接');
    expect([locales, chat.handoffs[0].locale]).toEqual([['zh-TW'], 'zh-CN']);
  });

  test('a locale that is given wins', async () => {
    expect(said(await (await shopper()).say('我要退款，東西壞了', { locale: 'en' }))).toMatch(/^Which order/);
  });

  test('any language can have texts, the rest are in English, and a model is told the language', async () => {
    const model = scriptedModel([decide('refund')]);
    const texts = { ja: { confirmRefund: '{orderId} を返金しますか？', yes: 'はい' } };
    const chat = await shopper({ model, classify: undefined, faq: undefined, texts });
    expect((await chat.say('返金 ORD-1001', { locale: 'ja-JP' })).replies).toMatchObject([
      { text: 'ORD-1001 を返金しますか？', choices: ['はい', 'No'] },
    ]);
    expect(said(await chat.say('はい'))).toMatch(/is open/);
    expect(JSON.stringify(model.requests)).toContain('Japanese');
  });
});

test('no random conversation breaks a rule, and whatever is done follows a yes', { timeout: 120_000 }, async () => {
  const texts =
    `yes|yes|yes|no|ok bye||hm|I want a refund|return it|cancel it|cancel my order|where is my parcel|ORD-1001|2002|ORD-9999
    |the second one|the socks|not that one|no, the lantern|actually, refund it|return one item from ORD-2002|when are you open?|returns
    |how are you and what is a gift card?|cancel ORD-4004 and refund ORD-1001|where is ORD-3003?|and ORD-2002 too|please call me back|3pm
    |where is my refund|recommend a tent|never mind|我要退款|where is my order and also cancel it`.split(/\s*\|/);
  const callback = form({
    id: 'callback',
    title: 'Ask for a call',
    examples: ['Please call me back'],
    fields: { time: field.time({ ask: 'What time?' }) },
    submit() {},
  });
  const chat = await shopper({ forms: [callback] });
  let conversations = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...texts), fc.nat(7)), { minLength: 8, maxLength: 8 }),
      async (steps) => {
        const conversationId = `c${++conversations}`;
        for (const [text, chance] of steps) {
          const before = chat.done.length;
          const { view } = await chat.say(text, { conversationId, replyTo: chance === 3 ? 'p0' : undefined });
          expect(chat.done.length - before).toBeLessThanOrEqual(
            Number(text === 'yes' || /refund it|return it|cancel it|cancel my/.test(text)),
          );
          if (view.status === 'handed_off')
            await chat.engine.dispatch({ conversationId, event: { type: 'operator.handBack' } });
        }
      },
    ),
    { seed: 1, numRuns: 80 },
  );
  expect(chat.done.length).toBeGreaterThan(0);
  expect(chat.engine.errors).toEqual([]);
});
