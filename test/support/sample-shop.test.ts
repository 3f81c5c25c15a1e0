import { describe, expect, test } from 'vitest';
import { localClassifier, sampleShop, supportFlow } from '../../src/index.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { said, supportChat } from './support-chat.js';

/** Run from source, each built-in classifier trains on its first call, so the tests share one. */
const classify = localClassifier();

async function openSampleShop(database = ':memory:') {
  const engine = await openEngine({ database, flows: [supportFlow({ shop: sampleShop(), classify })] });
  return {
    engine,
    say: (text, fields = {}) => engine.say(text, { userId: 'demo', ...fields }),
    rows: (table) => engine.db.selectFrom(`turnstate_shop_${table}`).selectAll().execute(),
  };
}

describe.each(databases)('on $name', ({ create }) => {
  test('an order has one refund request, also when two conversations confirm at once', async () => {
    const { say, rows } = await openSampleShop(await create());
    const both = (text) => Promise.all(['a', 'b'].map((conversationId) => say(text, { conversationId })));
    await both('I want a refund for ORD-1234');
    const turns = [...(await both('yes')), await say('I want a refund for ORD-1234')];
    const requests = await rows('refund_requests');
    expect(requests).toHaveLength(1);
    for (const turn of turns) expect(said(turn)).toContain(requests[0].reference);
    expect(said(turns[2])).toMatch(/already has/);
  });

  test("it gives an order's facts to its owner, and the same reply for a stranger's order as for none", async () => {
    const { say } = await openSampleShop(await create());
    expect(said(await say('Where is my order ORD-2345?'))).toMatch(/on its way.*Tempo earbuds.*Expected.*SP48202345/s);
    const strangers = await say('Where is my order ORD-9876?', { conversationId: 'a' });
    expect(strangers.replies).toEqual((await say('Where is my order ORD-0000?', { conversationId: 'b' })).replies);
    expect(said(await say('I need a backpack for hiking under $80'))).toMatch(/:\n• Ridge 30 backpack, \$79/);
  });

  test('it lists orders, cancels one once, and refunds a part of another', async () => {
    const { say, rows } = await openSampleShop(await create());
    expect((await say('Cancel my order')).replies[0].choices.slice(0, 2)).toEqual(['ORD-3456', 'ORD-2345']);
    await say('the tent');
    expect(said(await say('yes'))).toMatch(/ORD-3456 is cancelled.*CN-\d+/);
    expect(said(await say('Cancel ORD-3456'))).toMatch(/already cancelled/);

    await say('I want to return the jacket from ORD-7890');
    await say('I want to return the shoes from ORD-7890', { conversationId: 'other' });
    await say('yes');
    expect((await say('yes', { conversationId: 'other' })).view.status).toBe('handed_off');
    expect(await rows('refund_requests')).toMatchObject([{ order_id: 'ORD-7890', product_ids: 'down-jacket' }]);
  });

  test('erasing a user takes their orders along, and erasing a conversation does not', async () => {
    const { engine, say, rows } = await openSampleShop(await create());
    for (const text of ['I want a refund for ORD-1234', 'yes']) await say(text);
    await engine.erase({ conversationId: 'c' });
    expect(await rows('refund_requests')).toHaveLength(1);
    await engine.erase({ userId: 'demo' });
    expect([await rows('refund_requests'), await rows('orders')]).toMatchObject([[], [{ id: 'ORD-9876' }]]);
  });
});

test.each([
  ['ORD-2345', /not been delivered/],
  ['ORD-4567', /final-sale/],
  ['ORD-5678', /cancelled/],
])('%s says why it cannot be refunded', async (orderId, why) => {
  const { say } = await openSampleShop();
  expect(said(await say(`I want a refund for ${orderId}`))).toMatch(why);
});

test.each([
  ['en', 'Can you recommend headphones under $80?', ['Tempo earbuds, $49']],
  ['en', 'Can you recommend something for camping, under $200?', ['Summit 55 backpack, $169', 'Meadow 2 tent, $189']],
  ['en', 'Do you have rucksacks under $50?', ['Daylight 18 backpack, $39']],
  ['en', 'Can you recommend a sleeping bag under $100?', []],
  ['en', 'Can you recommend a speaker under $100?', []],
  ['en', 'I need a jacket not a backpack, under $100', ['Drizzle rain jacket, $59']],
  ['en', 'Recommend a water bottle for my backpack under $100', ['Spring steel bottle, $22']],
  ['en', 'recomend me some hedphones under 60', ['Tempo earbuds, $49']],
  ['zh-TW', '我不要背包，推薦外套，兩千以內', ['Drizzle 防水外套，NT$1,780']],
  ['zh-CN', '推荐个不要太贵的杯子，200以内', ['Spring 保温杯，¥149']],
  ['en', 'Can you recommend a sofa under $900?', []],
  ['zh-TW', '推薦通勤背包，兩千以內', ['Metro 22 通勤後背包，NT$1,880', 'Daylight 18 後背包，NT$1,180']],
  ['zh-CN', '推荐一双跑步鞋，2000元左右', ['Stride 跑步鞋，¥499', 'Granite 登山鞋，¥899']],
])('in %s, "%s" searches by kind, purpose and budget', async (locale, text, products) => {
  const { say } = await openSampleShop();
  const turn = await say(text, { locale });
  expect(turn.view.handledBy).toBe('product_advice');
  expect(said(turn).match(/(?<=• )[^:：]+/g) ?? []).toEqual(products);
});

test('each suggested first message leads where it says, in each locale', async () => {
  const { say } = await openSampleShop();
  for (const [locale, texts] of Object.entries(supportFlow({ shop: sampleShop() }).suggestions)) {
    const turns = await Promise.all(texts.map((text) => say(text, { locale, conversationId: locale + text })));
    expect(turns.map(({ view }) => view.handledBy ?? view.status)).toEqual([
      'asking',
      'order_status',
      'asking',
      'human_handoff',
    ]);
  }
});

test('its tables come along only when it is used', async () => {
  const { engine } = await supportChat();
  const tables = await engine.db.introspection.getTables();
  expect(tables.filter(({ name }) => name.includes('shop'))).toEqual([]);
});
