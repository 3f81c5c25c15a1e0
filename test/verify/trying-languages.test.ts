import { describe, expect, test } from 'vitest';
import { assign, emit, setup } from 'xstate';
import { z } from 'zod';
import { verify } from '../../src/debug/index.js';
import { ask } from '../../src/index.js';
import { back, invoking, never, smallFlow, taskOf } from './small-flow.js';

const check = (definition) => verify(smallFlow(definition), { walkTurns: 1 });
const said = ({ rules: [{ conversation }] }) => conversation.map(({ event }) => `${event.language} ${event.text}`);

/** Asks twice, with buttons in the user's language, and charges only after a yes. Each option plants a fault. */
function paying({ messages, buttons = { 'zh-TW': ['是', '否'] }, isYes, asksFor = () => 2, languages }) {
  const choicesFor = ({ language }) => buttons[language] ?? ['Yes', 'No'];
  const asking = emit(({ event }) => ask('Pay?', { choices: choicesFor(event) }));
  const accepts = ({ event }) => (isYes ? isYes(event) : event.text === choicesFor(event)[0]);
  return {
    context: ({ input }) => ({ left: asksFor(input) }),
    states: {
      idle: { on: { message: { target: 'asking', actions: asking } } },
      asking: {
        on: {
          message: [
            { guard: (args) => accepts(args) && args.context.left === 1, target: 'charged' },
            { guard: accepts, actions: [assign({ left: ({ context }) => context.left - 1 }), asking] },
            { actions: asking },
          ],
        },
      },
      charged: { type: 'final' },
    },
    rules: {
      'only-on-a-second-yes': ({ before, after, event }) =>
        !after.matches('charged') ||
        before.matches('charged') ||
        (['Yes', '是'].includes(event.text) && before.context.left === 1 && asksFor(event) === 2),
    },
    verify: { messages, ...(languages && { languages }) },
  };
}

describe.each([
  { size: 'small', messages: ['hello'] },
  { size: 'large', messages: ['hello', ...Array.from({ length: 300 }, (_, index) => `word ${index}`)] },
])('in a $size search', ({ size, messages }) => {
  test('a flow with no fault passes in both scripts, and a large search is not repeated', () => {
    const { verdict, explored, classes } = check(paying({ messages }));
    expect([verdict, classes.languages]).toEqual(['passed', ['zh-TW', 'zh-CN']]);
    expect(explored.languageTurns).toSatisfy((turns) => (size === 'small' ? turns === 2 * explored.turns : turns < 50));
  });

  test("a language's button that is read wrongly breaks the rule", () => {
    const isYes = ({ text }) => ['Yes', '是', '否'].includes(text);
    expect(said(check(paying({ messages, isYes })))).toEqual(['zh-TW hello', 'zh-TW 是', 'zh-TW 否']);
  });

  test('a button that only one language has is pressed', () => {
    const isYes = ({ text }) => ['Yes', '是', '再說'].includes(text);
    const result = check(paying({ messages, isYes, buttons: { 'zh-CN': ['是', '否', '再說'] } }));
    expect(said(result).at(-1)).toBe('zh-CN 再說');
  });

  test('a context that starts differently in one language is followed', () => {
    const asksFor = ({ locale }) => (locale === 'zh-CN' ? 3 : 2);
    expect(said(check(paying({ messages, asksFor })))).toEqual(['zh-CN hello', ...Array(3).fill('zh-CN Yes')]);
  });

  test('verify.languages replaces the default', () => {
    const asksFor = ({ language }) => (language === 'pt-BR' ? 1 : 2);
    expect(check(paying({ messages, asksFor })).verdict).toBe('passed');
    expect(said(check(paying({ messages, asksFor, languages: ['pt_br'] })))).toEqual(['pt-BR hello', 'pt-BR Yes']);
  });
});

test('a state that only one language reaches counts as reached', () => {
  const guard = ({ event }) => event.locale === 'zh-TW';
  const states = { idle: { on: { message: { guard, target: 'chinese' } } }, chinese: back };
  expect(check({ states }).faults.map(({ kind }) => kind)).not.toContain('unreached');
  expect(said(check({ states, rules: never('chinese') }))).toEqual(['zh-TW hello']);
});

test('buttons make another state only if they add a message to try', () => {
  const offer = emit(({ event }) => ask('Next?', { choices: [`/${event.text.length % 2}`] }));
  const states = (messages) =>
    check({ states: { idle: { on: { message: { actions: offer } } } }, verify: { messages } });
  expect([states(['a', '/0', '/1']), states(['a'])].map(({ explored }) => explored.states)).toEqual([1, 2]);
});

test('a malformed language is refused', () => {
  expect(() => check({ states: { idle: back }, verify: { languages: ['not a tag'] } })).toThrow('languages.0');
});

test("a child's task that shares a name with its parent's takes its own samples", () => {
  const child = setup({ actors: { look: taskOf(z.number()) } }).createMachine({
    initial: 'a',
    states: { a: invoking('look', 'end', 'end'), end: { type: 'final' } },
  });
  const { verdict, classes } = check({
    actors: { look: taskOf(z.string()), child },
    states: { idle: { on: { message: 'own' } }, own: invoking('look', 'inner'), inner: invoking('child', 'idle') },
    verify: { outcomes: { look: { outputs: ['a'] }, 'child/look': { outputs: [7] } } },
  });
  expect([verdict, classes.outcomes.map(({ name, fields }) => [name, fields[''][0]])]).toEqual([
    'passed',
    [
      ['look', 'a'],
      ['child/look', 7],
    ],
  ]);
});
