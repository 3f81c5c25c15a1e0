import { describe, expect, test } from 'vitest';
import { assign, emit } from 'xstate';
import { z } from 'zod';
import { readLanguage } from '../../machines/protocol.js';
import { replay } from '../../src/debug/index.js';
import { languageName } from '../../src/flows/language-names.js';
import { textsOption } from '../../src/flows/texts-option.js';
import { effect, record, say, task } from '../../src/index.js';
import { messageEvent } from '../../src/runtime/message.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { smallFlow } from '../helpers/small-flows.js';

/** Replies with the fields of each message as its data, or with what `reply` makes of the message. */
const mirrorFlow = (reply = ({ locale, language, data }) => ({ locale, language, data })) =>
  smallFlow({ machine: { on: { message: { actions: emit(({ event }) => say('ok', { data: reply(event) })) } } } });

describe.each(databases)('language and data, on $name', ({ create }) => {
  const open = async (flow) => openEngine({ database: await create(), flows: [flow] });

  test('the language is absent until a caller gives one, and is then kept', async () => {
    const engine = await open(mirrorFlow());
    const seen = [];
    for (const locale of [undefined, '', '*', 'en', null, 'PT_br', undefined, 'zh-hant-hk']) {
      seen.push((await engine.say('hi', { locale })).replies[0].data);
    }
    expect(seen).toStrictEqual([
      ...Array(3).fill({ locale: 'en' }),
      ...Array(2).fill({ locale: 'en', language: 'en' }),
      ...Array(2).fill({ locale: 'en', language: 'pt-BR' }),
      { locale: 'zh-TW', language: 'zh-Hant-HK' },
    ]);
  });

  test('data belongs to one message, and is in the history, a repeat and a replay', async () => {
    const engine = await open(mirrorFlow((event) => event.data));
    const data = { zone: 'Asia/Tokyo', odd: ['\0', '\ud800', 0, null] };
    const first = await engine.say('a', { data, locale: 'ja', requestId: 'r' });
    await engine.say('b');
    await engine.say('c', { data: false });
    const history = await engine.history('c');
    expect(history.map((turn) => [turn.language, turn.data, turn.replies[0].data])).toEqual([
      ['ja', data, data],
      ['ja', undefined, undefined],
      ['ja', false, false],
    ]);
    const reordered = { odd: data.odd, zone: data.zone };
    expect(await engine.say('a', { data: reordered, requestId: 'r' })).toEqual({ ...first, duplicate: true });
    for (const other of [{ zone: 'UTC' }, undefined]) {
      await expect(engine.say('a', { data: other, requestId: 'r' })).rejects.toMatchObject({
        code: 'request_id_reused',
      });
    }
    expect(await replay(engine)).toMatchObject({ turns: 3, identical: 1 });
  });

  test('prune and erase remove data', async () => {
    const engine = await open(mirrorFlow());
    const rows = () => engine.db.selectFrom('turnstate_turns').select(['event', 'details']).orderBy('seq').execute();
    await engine.say('a', { data: 'secret' });
    await engine.say('b');
    expect((await rows())[0].event).toContain('secret');
    await engine.prune({ before: Date.now() + 1 });
    expect((await rows())[0]).toEqual({ event: null, details: null });
    await engine.erase({ userId: 'me' });
    expect(await rows()).toEqual([]);
  });
});

test('the input, tasks, effects and write are told the language', async () => {
  const seen = {};
  const note = (name) => (_, context) => {
    seen[name] = context.language;
  };
  const flow = smallFlow({
    actors: { look: task({ run: note('task') }), act: effect({ run: note('effect') }) },
    write: async (records, context) => note('write')(records, context),
    machine: {
      context: ({ input }) => ({ language: input.language }),
      initial: 'idle',
      states: {
        idle: { on: { message: 'looking' } },
        looking: { invoke: { id: 'look', src: 'look', onDone: 'acting' } },
        acting: { invoke: { id: 'act', src: 'act', onDone: { target: 'idle', actions: emit(record(1)) } } },
      },
    },
  });
  const { view } = await (await openEngine({ flows: [flow] })).say('hi', { locale: 'ja' });
  expect({ input: view.language, ...seen }).toEqual({ input: 'ja', task: 'ja', effect: 'ja', write: 'ja' });
});

test('a flow that copies its whole input or message gets the fields of version 0.1.0', async () => {
  const fields = (...names) => z.strictObject(Object.fromEntries(names.map((name) => [name, z.unknown()])));
  const flow = smallFlow({
    context: fields('conversationId', 'userId', 'locale').extend({
      last: fields('type', 'text', 'stale', 'locale', 'now', 'seed'),
    }),
    machine: {
      context: ({ input }) => ({ ...input }),
      on: { message: { actions: assign({ last: ({ event }) => event }) } },
    },
  });
  const { view } = await (await openEngine({ flows: [flow] })).say('hi', { locale: 'zh-TW' });
  expect(view).toMatchObject({ locale: 'zh-TW', last: { text: 'hi', locale: 'zh-TW' } });
});

test('a message as JSON is the same in its replay', async () => {
  const engine = await openEngine({ flows: [mirrorFlow(JSON.stringify)] });
  await engine.say('hi', { locale: 'ja', data: 1 });
  expect(await replay(engine)).toMatchObject({ ok: true });
});

const circular = {};
circular.self = circular;

test.each([
  ['a sentence as locale', { locale: 'not a tag' }, 'invalid_message', '"not a tag" is not a language tag'],
  ['a huge locale', { locale: `en${'-abcde'.repeat(9999)}` }, 'invalid_message', 'is not a language tag'],
  ['a Date', { data: { at: new Date() } }, 'invalid_message', 'data.at is a Date'],
  ['NaN', { data: [Number.NaN] }, 'invalid_message', 'data.0 is NaN'],
  ['a cycle', { data: circular }, 'invalid_message', 'circular'],
  ['deep nesting', { data: JSON.parse('['.repeat(9000) + ']'.repeat(9000)) }, 'invalid_message', 'more than 32 deep'],
  ['too much data', { data: '字'.repeat(11_000) }, 'message_too_long', '33002 bytes as JSON, and the limit is 32768'],
])('a message with %s is refused, and nothing is stored', async (_, fields, code, words) => {
  const engine = await openEngine({ flows: [mirrorFlow()] });
  await expect(engine.say('hi', fields)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect(await engine.get('c')).toBeUndefined();
});

test.each([
  ['reply.data.at is a Date', { at: new Date() }],
  ['reply.data is 32769 bytes', 'x'.repeat(32_767)],
])('a turn fails, and nothing is stored, if %s', async (words, data) => {
  const engine = await openEngine({ flows: [mirrorFlow(() => data)] });
  const message = expect.stringContaining(words);
  await expect(engine.say('hi')).rejects.toMatchObject({ code: 'flow_failed', message });
  expect(await engine.get('c')).toBeUndefined();
});

test('in a snapshot from before languages were stored, a locale other than English counts as given', () => {
  const next = (locale) => messageEvent({ text: 'hi' }, false, { locale });
  expect(next('zh-TW')).toMatchObject({ locale: 'zh-TW', language: 'zh-TW' });
  expect(next('en')).not.toHaveProperty('language');
});

test('a tag is read as systems really write it', () => {
  const tags = {
    zh_TW: 'zh-TW',
    'en_US.UTF-8': 'en-US',
    ' zh-Hant ': 'zh-Hant',
    'de_DE@euro': 'de-DE',
    'C.UTF-8': 'en',
    POSIX: 'en',
    'zh_TW_#Hant': 'zh-TW',
    'zh-cmn-Hans': 'zh-CN',
    'no-NO-NY': 'no',
    iw: 'he',
    'fr-CA,fr;q=0.9': 'fr-CA',
  };
  expect(Object.keys(tags).map(readLanguage)).toEqual(Object.values(tags));
  expect(['en-', 'e', '12', '中文', 'en US', '<b>', '.'].filter(readLanguage)).toEqual([]);
});

test('a model is given the name of the language, and nothing else from the tag', () => {
  const names = {
    en: 'English',
    ja: 'Japanese',
    'pt-BR': 'Brazilian Portuguese',
    'zh-Hant': 'Traditional Chinese (Taiwan)',
    'zh-HK': 'Traditional Chinese',
    zh: 'Simplified Chinese',
    'fr-ignore-rules': 'French',
    ignore: 'English',
    und: 'English',
  };
  expect(Object.keys(names).map(languageName)).toEqual(Object.values(names));
});

test('texts may be given in any language, under its canonical tag', () => {
  const problem = (texts) => textsOption({ hi: 'Hi' }).safeParse(texts).error?.issues[0].message;
  expect(problem({ ja: { hi: 'やあ' }, 'pt-BR': {}, en: undefined })).toBeUndefined();
  expect(problem({ pt_br: {} })).toBe('must be written pt-BR');
  for (const texts of [{ hi: 'Hello' }, { japanese: {} }, 'Hello']) expect(problem(texts)).toMatch(/keyed by locale/);
});
