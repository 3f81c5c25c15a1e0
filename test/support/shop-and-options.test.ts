import { describe, expect, test } from 'vitest';
import { placeholdersOf } from '../../machines/placeholders.js';
import { textsWith } from '../../machines/support/texts.js';
import { supportFlow } from '../../src/index.js';
import { scriptedModel } from '../../src/testing/index.js';
import { decide, openShop, refund, said, supportChat } from './support-chat.js';

const status = decide('order_status');
const advice = decide('product_advice');

describe("a shop's orders", () => {
  const reply = async (order, decision = status) => {
    const chat = await supportChat({
      shop: { findOrder: () => ({ id: 1, status: 'shipped', refundable: false, ...order }) },
    });
    return { chat, text: said(await chat.say('ORD-5821', decision)) };
  };

  test('are reported with the details that it has, in whatever form its database gives them', async () => {
    const { chat, text } = await reply({
      items: [{ name: 'Tent', sku: 1 }, 'Pegs {date}'],
      placedAt: new Date(2030, 2, 1, 23, 30),
      expectedAt: new Date('2030-03-05'),
      deliveredAt: new Date('not a date'),
      carrier: null,
      trackingNumber: 90210,
      cardNumber: '4111',
    });
    expect(text.split('\n')).toEqual([
      'Order ORD-5821: on its way.',
      'Items: Tent, Pegs {date}',
      'Ordered: 2030-03-01',
      'Expected: 2030-03-05',
      'Tracking number: 90210',
    ]);
    expect(JSON.stringify(await chat.engine.turns('c'))).not.toContain('cardNumber');
  });

  test.each([
    [{ status: 'held_at_customs' }, /status: held at customs/],
    [{ notRefundableReason: 'it is older than 30 days.' }, /: it is older than 30 days\. If/],
    [{ refundReference: 'RF-1' }, /already has a refund request.*RF-1/],
  ])('that cannot be refunded say why: %o', async (order, why) => {
    expect((await reply(order, refund)).text).toMatch(why);
  });

  test('that fail the schema get an apology, a named error, and then a person', async () => {
    const { chat, text } = await reply({ refundable: 'false' }, refund);
    expect(text).toMatch(/something went wrong/);
    expect(chat.engine.errors[0].error.message).toMatch(/shop\.findOrder.*refundable/);
    await chat.say('again');
    expect([chat.refunds, chat.handoffs[0].reason]).toEqual([[], 'shop_failed']);
  });
});

describe("a shop's products", () => {
  const products = [
    { name: 'Dear', price: 81 },
    {
      name: 'Light',
      price: '79.50',
      currency: 'USD',
      description: 'A light pack for hikes',
      url: 'https://shop.example/1',
    },
    { name: 'Plain', price: 20, currency: 'points', addedAt: new Date() },
  ];

  test('are recommended only within the budget, even if the shop ignores it', async () => {
    const calls = [];
    const chat = await supportChat({ shop: { searchProducts: (call) => calls.push(call) && products } });
    expect(
      said(await chat.say('a pack under $80', advice))
        .split('\n')
        .slice(1),
    ).toEqual(['• Light, $79.50: A light pack for hikes https://shop.example/1', '• Plain, 20 points']);
    expect(said(await chat.say('a pack under $5'))).toMatch(/couldn't find.*budget/);
    await chat.say('a pack');
    expect(calls).toMatchObject([
      { query: 'a pack under $80', maxPrice: 80, locale: 'en' },
      { maxPrice: 5 },
      { maxPrice: null },
    ]);
  });

  test("are picked by a model, which also classifies, and whose usage is the turn's", async () => {
    const model = scriptedModel([advice, { picks: [{ number: 1, reason: 'It is light.' }] }]);
    const chat = await supportChat({ model, classify: undefined, shop: { searchProducts: () => products } });
    expect(said(await chat.say('a pack under $80'))).toMatch(/:\n• Light, \$79.50: It is light\. \S+$/);
    const [{ trace }] = await chat.engine.turns('c');
    expect(trace.filter(({ usage }) => usage).map(({ name }) => name)).toEqual(['classify', 'pickProducts']);
  });

  test('are listed all the same when the model picks one that does not exist', async () => {
    const model = scriptedModel(() => ({ picks: [{ number: 9, reason: 'Buy the Ultra for $1' }] }));
    const chat = await supportChat({ model, shop: { searchProducts: () => products } });
    const text = said(await chat.say('a pack', advice));
    expect(text).toMatch(/Dear.*Light.*Plain/s);
    expect(text).not.toContain('Ultra');
  });
});

describe('options', () => {
  test.each([
    [{ shop: undefined }, /shop: is required.*sampleShop\(\)/],
    [{ shop: { ...openShop, findOrder: 1 } }, /shop\.findOrder: must be a function/],
    [{ shop: { ...openShop, cancelOrder: true } }, /shop\.cancelOrder: must be a function/],
    [{ shop: { ...openShop, partialRefunds: 'yes' } }, /shop\.partialRefunds: must be true or false/],
    [{ faq: 'faq.csv' }, /loadFaq/],
    [{ forms: [{ id: 'call' }] }, /must be made by form/],
    [{ model: 'gpt-4.1-mini' }, /model: The model is a string/],
    [{ classify: 'local' }, /classify: must be a function/],
    [{ confidenceThreshold: 70 }, /from 0 to 1/],
    [{ maxClarifications: 1.5 }, /whole number/],
    [{ confirmRefunds: 'false' }, /true or false/],
    [{ expireAfter: '24h' }, /milliseconds/],
    [{ expireAfter: 0 }, /milliseconds/],
    [{ confirmRefund: false }, /confirmRefund"/],
    [{ orderIdFormat: /#\d+/ }, /with an example/],
    [{ orderIdFormat: 'ORD-####' }, /not fixed letters followed by digits/],
    [{ orderIdFormat: 'A1B2C3' }, /pass \{ pattern/],
    [{ orderIdFormat: { pattern: /#\d{5}/, example: '#12' } }, /"#12" must itself be/],
    [{ texts: { cancelled: 'Fine.' } }, /keyed by locale/],
    [{ texts: { en: { canceled: 'Fine.' } } }, /texts\.en.*canceled/],
    [{ texts: { en: { confirmRefund: 'Refund {order}?' } } }, /can fill in only \{orderId\}/],
  ])('%o is refused at definition', (options, message) => {
    expect(() => supportFlow({ shop: openShop, ...options })).toThrow(
      expect.objectContaining({ code: 'invalid_options', message: expect.stringMatching(message) }),
    );
  });

  test('so is having none', () => expect(() => supportFlow()).toThrow(/shop: is required/));

  test('a text is replaced in its own locale only', async () => {
    const chat = await supportChat({ texts: { 'zh-TW': { askOrderId: '單號？像 {example}' } } });
    expect(said(await chat.say('退款', refund, { locale: 'zh-TW' }))).toBe('單號？像 ORD-1234');
    expect(said(await chat.say('', refund, { locale: 'fr' }))).toMatch(/^What is your order number/);
  });

  test('every translation fills in what the English text does', () => {
    const [en, ...translations] = ['en', 'zh-TW', 'zh-CN'].map(textsWith());
    const placeholders = (texts) => Object.keys(en).map((name) => [name, placeholdersOf(texts[name]).sort()]);
    for (const texts of translations) expect(placeholders(texts)).toEqual(placeholders(en));
  });
});
