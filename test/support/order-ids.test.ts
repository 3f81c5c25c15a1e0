import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyRequest, textOf, withMessage } from '../../machines/support/request.js';
import { supportSettings } from '../../machines/support/settings.js';
import { decide, refund, said, supportChat } from './support-chat.js';

const settings = supportSettings();
const idsIn = (text, own = settings, answers = undefined) => withMessage(emptyRequest, text, own, answers).orderIds;
const orderQuestion = { kind: 'orderId' };

describe('as people type them', () => {
  test.each([
    'ord-5821',
    'ＯＲＤ－５８２１',
    'ord 5821',
    'ORD5821',
    'ORD—5821',
    'ORDー5821',
    'ORD\u20115821',
    'ORD - 5821',
    'ORD\u00a05821',
    'ord#5821',
    'OR\u200dD-\u200b58\ufeff21',
    '單號是ORD-5821喔',
    '(ORD-5821).',
    'ORD-5821, ord 5821!',
  ])('%s is ORD-5821', (text) => expect(idsIn(text)).toEqual(['ORD-5821']));

  test.each(['ORD-58211', 'ORD-582', 'ORD-5821\u200b1', 'ORD-5821-2', 'ORD-5821A', 'word 5821', 'ORD\n5821', '5821'])(
    '%j is no ID',
    (text) => expect(idsIn(text)).toEqual([]),
  );

  test('digits alone count only as the whole answer to the order question', () => {
    for (const text of ['5821', ' ５８２１。', '#5821'])
      expect(idsIn(text, settings, orderQuestion)).toEqual(['ORD-5821']);
    for (const text of ['I paid 5821', '58211', '58.21']) expect(idsIn(text, settings, orderQuestion)).toEqual([]);
    expect(idsIn('2000', settings, { kind: 'detail', text: 'What budget?' })).toEqual([]);
  });

  test.each(['en', 'zh-TW', 'zh-CN'])(
    'our example, quoted back in %s, is no ID, though typed alone it is',
    async (locale) => {
      const chat = await supportChat({ maxClarifications: 5 });
      const question = said(await chat.say('refund', decide('refund', { orderId: 'ORD-1234' }), { locale }));
      const again = await chat.say(`> ${question.replaceAll(' ', '\n> ')}\nwhere is that?`);
      expect(again.view.orderId).toBeNull();
      const partOfIt = /.{12}ORD-1234/.exec(said(again))[0];
      expect((await chat.say(`"${partOfIt}"??`)).view.orderId).toBeNull();
      expect((await chat.say(`"${question}" ORD-1234`)).view.orderId).toBe('ORD-1234');
    },
  );

  test("nor is the example in a shop's own wording, or in a model's question", () => {
    const own = supportSettings({ texts: { en: { askOrderId: '{example} is what we need from you.' } } });
    expect(idsIn('ORD-1234 is what we need from you. Huh?', own)).toEqual([]);
    expect(idsIn('ORD-1234 is mine', own)).toEqual(['ORD-1234']);
    const text = 'Do you have a code such as ORD-0000?';
    expect(idsIn(`${text} No.`, settings, { kind: 'detail', text })).toEqual([]);
  });
});

describe('the classifier is not trusted with them', () => {
  test.each([
    ['refund', 'ORD-1111', null],
    ['refund ORD-5821', null, 'ORD-5821'],
    ['refund ORD-5821', 'ORD-1111', 'ORD-5821'],
    ['keep ORD-1111, refund ORD-2222', 'ord 2222', 'ORD-2222'],
    ['refund ORD-1111, keep ORD-2222', 'ORD-1111', 'ORD-1111'],
    ['ORD-1111 or ORD-2222', 'ORD-3333', null],
    ['ORD-1111 or ORD-2222', null, null],
  ])('"%s", with %s chosen, is about %s', async (text, choice, orderId) => {
    const { view } = await (await supportChat()).say(text, decide('refund', { orderId: choice }));
    expect(view).toMatchObject({ orderId, status: orderId ? 'confirming' : 'asking' });
  });

  test('of several, the customer is asked which, and the answer settles it', async () => {
    const chat = await supportChat();
    expect((await chat.say('refund ORD-1111 or ORD-2222')).replies[0].choices).toEqual(['ORD-1111', 'ORD-2222']);
    expect((await chat.say('the cheaper')).view.orderId).toBeNull();
    expect((await chat.say('1111')).view.orderId).toBe('ORD-1111');
  });

  test("the shop is asked for this user's order, and an unknown ID no longer counts as typed", async () => {
    const asked = [];
    const findOrder = ({ orderId, userId }) => void asked.push([orderId, userId]);
    const chat = await supportChat({ shop: { findOrder } });
    const turn = await chat.say('refund ORD-7777', decide('refund', { orderId: 'ORD-7777' }));
    expect(turn.view).toEqual({ status: 'asking', handledBy: null, orderId: null, clarificationCount: 0 });
    await chat.say('but it is right');
    expect((await chat.say('ORD-8888')).view.status).toBe('handed_off');
    expect(asked).toEqual([
      ['ORD-7777', 'me'],
      ['ORD-8888', 'me'],
    ]);
  });
});

describe('another format needs one option', () => {
  test.each([
    ['#10023', ['order#20045', '＃２００４５', '# 20045'], '#20045', '20045', ['20045 dollars', '#200451']],
    ['TW-2026-000123', ['tw 2027 000456', 'TW2027000456'], 'TW-2027-000456', '2027-000456', ['TW-2027-00045']],
    ['112-1234567', ['no. 113-7654321!'], '113-7654321', '1137654321', ['113-76543210']],
    [{ pattern: /^#\d{4,6}$/, example: '#1001' }, ['it is #123456.'], '#123456', '123456', ['#1234567']],
    [{ pattern: /SO[A-Z]?\d{3}/g, example: 'SO100' }, ['是ｓｏ２００'], 'SO200', '200', ['also200']],
  ])('%o', (orderIdFormat, spellings, id, number, others) => {
    const own = supportSettings({ orderIdFormat });
    for (const text of spellings) expect(idsIn(text, own), text).toEqual([id]);
    expect(idsIn(number, own, orderQuestion)).toEqual([id]);
    for (const text of [...others, 'ORD-5821']) expect(idsIn(text, own), text).toEqual([]);
  });

  test('which the question shows and the shop receives', async () => {
    const chat = await supportChat({ orderIdFormat: '#10023', confirmRefunds: false });
    expect(said(await chat.say('refund', refund))).toContain('#10023');
    await chat.say('20045');
    expect(chat.refunded()).toEqual(['#20045']);
  });
});

describe('a long request', () => {
  test('loses its oldest text first, and keeps how it began and ended', () => {
    const opening = withMessage(
      emptyRequest,
      `I want a refund. ${'😡 awful '.repeat(99)}ORD-5821 ${'x '.repeat(900)}Goodbye`,
      settings,
    );
    const answer = 'It is torn. '.repeat(20).trim();
    const text = textOf(withMessage(opening, answer, settings).parts);
    expect(text).toMatch(/^I want a refund.*….*Goodbye.* ORD-5821\n/s);
    expect(text.endsWith(`[added] ${answer}`)).toBe(true);
  });

  test('stays within 500 code points, whole, with every ID and a newest message that fits', () => {
    const id = fc.integer({ min: 2000, max: 2015 }).map((number) => ` ord ${number} `);
    const prose = fc
      .tuple(fc.constantFrom('😡', '爛', 'bad ', 'ORD-99999 '), fc.nat(260))
      .map(([word, times]) => word.repeat(times));
    const message = fc.array(fc.oneof(id, prose), { maxLength: 4 }).map((pieces) => `${pieces.join('')}.`.trim());
    fc.assert(
      fc.property(fc.array(message, { minLength: 1, maxLength: 8 }), (messages) => {
        const text = textOf(
          messages.reduce((request, next) => withMessage(request, next, settings), emptyRequest).parts,
        );
        const typed = new Set(messages.join(' ').match(/(?<=ord )\d+/g));
        expect([...text].length).toBeLessThanOrEqual(500);
        expect(text.isWellFormed()).toBe(true);
        expect(new Set(settings.format.find(text).map((mention) => mention.id.slice(4)))).toEqual(typed);
        if ([...messages.at(-1)].length <= 490 - 9 * typed.size) expect(text.endsWith(messages.at(-1))).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('does not grow the context, however long or many its messages', () => {
    const list = Array.from({ length: 2200 }, (_, at) => `ORD-${1000 + at}`).join(' ');
    let request = withMessage(emptyRequest, list, settings);
    for (let turn = 0; turn < 500; turn++) request = withMessage(request, `${turn} ORD-${5000 + turn}`, settings);
    expect([...textOf(request.parts)].length).toBeLessThanOrEqual(500);
    expect(JSON.stringify(request).length).toBeLessThan(1500);
    expect(request.orderIds.at(-1)).toBe('ORD-5499');
  });
});
