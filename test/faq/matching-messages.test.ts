import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMatcher } from '../../src/dialogue/matcher/matcher.js';
import { abroad, diner, hotel, warehouse } from './shops.js';

const matchers = { diner: createMatcher(diner), hotel: createMatcher(hotel), abroad: createMatcher(abroad) };
const from = (least) => async (matcher, message) =>
  (await matcher.match(message)).filter(({ score }) => score >= least).map(({ id }) => id);
const [sure, offered] = [from(0.7), from(0.4)];

const paraphrases = {
  booking: [
    "hi, I'd like to reserve a table please",
    'can I get a table',
    'reservation',
    'book a table for 4 tomorrow at 7pm',
    "I'd like to book a table for my wife's birthday on Saturday",
    'resevation for 6',
    'book a tabel',
    '我想訂位',
    '订位',
    '我想訂明天晚上七點四位',
  ],
  hours: [
    'what time do you open',
    'when do you close',
    'are you open on Sunday?',
    'what are your hours',
    '你们几点开门',
  ],
  payment: ['do you take credit cards?', 'how can I pay', 'do you accept Visa', '可以用信用卡付款嗎'],
  returns: ['do you take returns?', 'whats the retrun policy', 'how long do I have to return an item', '退货政策'],
};

test.each(Object.entries(paraphrases).flatMap(([id, messages]) => messages.map((message) => [message, id])))(
  '%j is surely %s, among four entries and alone',
  async (message, id) => {
    expect(await sure(matchers.diner, message)).toEqual([id]);
    expect(await sure(createMatcher(diner.filter((entry) => entry.id === id)), message)).toEqual([id]);
  },
);

test.each(['I want to dance', 'what is your address?', 'can I', 'tomorrow', '4', '?', '', '我要跳舞', '可以帶狗嗎'])(
  'nothing is offered for %j, which shares at most small words',
  async (message) => {
    for (const entries of [diner, ...diner.map((entry) => [entry])]) {
      expect(await offered(createMatcher(entries), message)).toEqual([]);
    }
  },
);

test.each([
  'cancel my booking',
  'I need to change my table reservation',
  "I don't want to book a table",
  '取消訂位',
  'what is your privacy policy?',
  'my card was charged twice',
  'gift card',
  'close my account',
  'what time is it',
  'do you sell table tennis bats',
])('%j is not answered for a word that it shares', async (message) => {
  expect(await sure(matchers.diner, message)).toEqual([]);
});

test.each([
  ['hotel', 'I need to cancel the reservation', ['cancel']],
  ['hotel', 'can I reserve a room', ['room']],
  ['hotel', '可以停車嗎', ['parking']],
  ['hotel', 'is dinner included?', []],
  ['abroad', 'a que hora abren los domingos', ['hours']],
  ['abroad', 'réserver une table pour ce soir', ['booking']],
  ['abroad', '営業時間は？', ['hours']],
  ['abroad', 'когда открыты', ['hours']],
  ['abroad', '영업시간 알려주세요', ['hours']],
  ['abroad', 'อยากจองโต๊ะครับ', ['booking']],
  ['abroad', 'quiero bailar', []],
  ['abroad', '住所を教えてください', []],
])('at the %s, %j is surely %j', async (shop, message, ids) => {
  expect(await sure(matchers[shop], message)).toEqual(ids);
});

test('a question with no subject is not answered by an entry that has one', async () => {
  const entries = ['Where can I park?', 'How much is breakfast?'].map((id) => ({ id, examples: [id] }));
  for (const message of ['where are you located', 'what are your prices']) {
    expect(await sure(createMatcher(entries), message)).toEqual([]);
  }
  const withAddress = createMatcher([...entries, { id: 'address', examples: ['What is your address?'] }]);
  expect(await offered(withAddress, 'where are you located')).toContain('address');
});

test('a request is not taken for its own cancellation', async () => {
  expect(await sure(createMatcher(hotel.filter(({ id }) => id === 'cancel')), 'my booking')).toEqual([]);
});

test.each(['BOOK A TABLE!', ' book  a table。', 'Ｂｏｏｋ a table', '我要订位？'])(
  '%j is an example itself',
  async (message) => {
    expect(await matchers.diner.match(message)).toEqual([{ id: 'booking', score: 1 }]);
  },
);

test('examples that are all small words, signs or nearly alike are each found by their own button', async () => {
  const examples = ['What is this?', '👍', '?', 'C#', 'C++', 'C', 'Version 1.5', 'Version 15'];
  const matcher = createMatcher(examples.map((id) => ({ id, examples: [id] })));
  for (const id of examples) expect(await matcher.match(id)).toEqual([{ id, score: 1 }]);
});

test.each([
  ['I would like to book', ['room', 'table']],
  ['are you open', ['monday', 'sunday']],
])('%j fits two entries, so both are offered and neither is sure', async (message, ids) => {
  expect(await offered(matchers.hotel, message)).toEqual(expect.arrayContaining(ids));
  expect(await sure(matchers.hotel, message)).toEqual([]);
});

test('an example that two entries have is offered for both', async () => {
  const twins = createMatcher(['a', 'b'].map((id) => ({ id, examples: ['Where is the shop?'] })));
  for (const message of ['Where is the shop?', 'where is your store']) {
    expect([await offered(twins, message), await sure(twins, message)]).toEqual([['a', 'b'], []]);
  }
});

test('among hundreds of entries that differ in one word, the right one is sure, and none when that word is missing', async () => {
  const entries = warehouse.slice(0, 300);
  const matcher = createMatcher(entries);
  for (const { id, message } of entries.filter((_, index) => index % 23 === 0)) {
    expect(await sure(matcher, message)).toEqual([id]);
  }
  expect(await sure(matcher, 'how much is the kettle?')).toEqual([]);
  expect(await matcher.match('how much is it')).toHaveLength(8);
});

test('any text gets ordered scores from 0 to 1, at most one of them sure, whatever the order of the entries', async () => {
  const entries = [...hotel, { id: 'empty', examples: [] }];
  const [forwards, backwards] = [createMatcher(entries), createMatcher(entries.toReversed())];
  const word = fc.constantFrom(...hotel.flatMap(({ examples }) => examples.join(' ').split(' ')), 'constructor');
  const text = fc.array(fc.oneof(word, word, fc.string({ unit: 'binary' }))).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(text, async (message) => {
      const scores = (await forwards.match(message)).map(({ score }) => score);
      expect(scores).toEqual(scores.filter((score) => score > 0 && score <= 1).sort((a, b) => b - a));
      expect(scores[1] ?? 0).toBeLessThan(0.7);
      expect(await sure(backwards, message)).toEqual(await sure(forwards, message));
    }),
    { seed: 1 },
  );
});

test('a matcher with no entries finds nothing, and an aborted match rejects', async () => {
  expect(await createMatcher([]).match('hello')).toEqual([]);
  await expect(matchers.diner.match('hello', { signal: AbortSignal.abort(new Error('gone')) })).rejects.toThrow('gone');
});
