import { describe, expect, it } from 'vitest';
import { assign, emit, raise } from 'xstate';
import { z } from 'zod';
import { verify } from '../../src/debug/index.js';
import { ask } from '../../src/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { back, effectOf, invoking, never, smallFlow, taskOf } from './small-flow.js';

/** The conversation that reaches the state `bad`, if verify finds one. */
function wayToBad({ states, ...rest }, options = {}) {
  const flow = smallFlow({ states: { ...states, bad: back }, rules: never('bad'), ...rest });
  return verify(flow, { walkTurns: 50, ...options }).rules[0].conversation;
}
const eventsOf = (conversation) => conversation.map(({ event }) => event);
const tasksOf = ({ trace }) => trace.filter(({ type }) => type === 'task');

describe('a rule that holds', () => {
  it('passes, with what was explored, and the same each time', () => {
    const result = verify(bookingFlow(), { walkTurns: 200 });
    expect(result).toMatchObject({
      verdict: 'passed',
      rules: [{ name: 'booked-only-after-yes', status: 'holds' }],
      explored: { walkedTurns: 200, neverTaken: [{ from: 'confirming', label: 'error' }] },
      classes: { events: ['desk.cancel'], outcomes: [{ fields: { day: ['Monday', 'Tuesday', null] } }, { count: 2 }] },
    });
    expect(JSON.parse(JSON.stringify(verify(bookingFlow(), { walkTurns: 200 })))).toEqual(result);
  });
});

describe('a counter-example', () => {
  it('is a shortest one', () => {
    const conversation = wayToBad({
      guards: { shortcut: ({ event }) => event.text === 'jump' },
      states: {
        idle: { on: { message: [{ guard: 'shortcut', target: 'three' }, { target: 'two' }] } },
        two: { on: { message: 'three' } },
        three: { on: { message: 'bad' } },
      },
      verify: { messages: ['walk', 'jump'] },
    });
    expect(eventsOf(conversation).map(({ text }) => text)).toEqual(['jump', 'walk']);
  });

  it('may need a stale message', () => {
    const guards = { stale: ({ event }) => event.stale };
    const states = { idle: { on: { message: { guard: 'stale', target: 'bad' } } } };
    expect(eventsOf(wayToBad({ guards, states }))).toMatchObject([{ stale: true }]);
  });

  it('may need a button that the flow offers', () => {
    const states = {
      idle: { on: { message: { target: 'asking', actions: emit(ask('Which?', { choices: ['red', 'blue'] })) } } },
      asking: { on: { message: { guard: ({ event }) => event.text === 'blue', target: 'bad' } } },
    };
    expect(wayToBad({ states })[1].event.text).toBe('blue');
  });

  it('may need a dispatched event, derived from its schema', () => {
    const states = { idle: { on: { alarm: { guard: ({ event }) => event.level === 'high', target: 'bad' } } } };
    const events = { alarm: z.object({ level: z.enum(['low', 'high']) }) };
    expect(eventsOf(wayToBad({ states, events }))).toMatchObject([{ type: 'message' }, { event: { level: 'high' } }]);
  });

  it.each([
    ['just below', (score) => score > 0.49 && score < 0.5],
    ['at', (score) => score === 0.5],
    ['just above', (score) => score > 0.5 && score < 0.51],
  ])('may need a score %s a threshold', (_, isBad) => {
    const onDone = [{ guard: ({ event }) => isBad(event.output.score), target: 'bad' }, 'idle'];
    const [turn] = wayToBad({
      actors: { rate: taskOf(z.object({ score: z.number() })) },
      states: { idle: { on: { message: 'rating' } }, rating: invoking('rate', onDone) },
      verify: { outcomes: { rate: { thresholds: { score: [0.5] } } } },
    });
    expect(isBad(tasksOf(turn)[0].outcome.output.score)).toBe(true);
  });

  it('may need a failure with a certain code', () => {
    const onError = [{ guard: ({ event }) => event.error.code === 'timeout', target: 'bad' }, 'idle'];
    const [turn] = wayToBad({
      actors: { look: taskOf() },
      states: { idle: { on: { message: 'looking' } }, looking: invoking('look', 'idle', onError) },
      verify: { outcomes: { look: { errorCodes: ['timeout'] } } },
    });
    expect(tasksOf(turn)).toMatchObject([{ outcome: { ok: false, error: { code: 'timeout' } } }]);
  });

  it('may need racing tasks to end in one order of six', () => {
    const names = ['a', 'b', 'c'];
    const note = (name) => ({ actions: assign({ order: ({ context }) => context.order + name }) });
    const [turn] = wayToBad({
      context: { order: '' },
      actors: Object.fromEntries(names.map((name) => [name, taskOf(z.null())])),
      states: {
        idle: { on: { message: { target: 'racing', actions: assign({ order: '' }) } } },
        racing: {
          invoke: names.map((name) => ({ id: name, src: name, onDone: note(name), onError: 'idle' })),
          always: [
            { guard: ({ context }) => context.order === 'cab', target: 'bad' },
            { guard: ({ context }) => context.order.length === 3, target: 'idle' },
          ],
        },
      },
    });
    expect(tasksOf(turn).map(({ name }) => name)).toEqual(['c', 'a', 'b']);
  });

  it('may need a timer to fire while a task runs, which it can only before the deadline', () => {
    const definition = {
      actors: { look: taskOf() },
      delays: { slow: 5000 },
      states: {
        idle: { on: { message: 'looking' } },
        looking: { ...invoking('look', 'idle'), after: { slow: 'bad' } },
      },
    };
    expect(wayToBad(definition)[0].trace).toContainEqual(expect.objectContaining({ type: 'timer' }));
    expect(wayToBad(definition, { taskTimeout: 4000 })).toBeUndefined();
  });

  it('may need a stored timer, but never one that another always precedes', () => {
    const delays = { soon: 10, late: 20 };
    const waiting = (after) => ({ idle: { on: { message: 'waiting' } }, waiting: { after } });
    expect(eventsOf(wayToBad({ delays, states: waiting({ soon: 'bad', late: 'idle' }) }))[1].type).toBe('timer');
    expect(wayToBad({ delays, states: waiting({ late: 'bad', soon: 'idle' }) })).toBeUndefined();
  });

  it('may need the user to wait, so that a long timer fires before a short one set later', () => {
    const inner = {
      first: { on: { message: 'second' } },
      second: { after: { soon: '#small.idle' }, on: { overdue: '#small.bad' } },
    };
    const waiting = { initial: 'first', states: inner, after: { late: { actions: raise({ type: 'overdue' }) } } };
    const states = { idle: { on: { message: 'waiting' } }, waiting };
    expect(wayToBad({ delays: { soon: 10, late: 20_000 }, states })).toHaveLength(3);
  });

  it('may need two effects to fail after their state was left', () => {
    const failed = ({ event }) => !event.outcome.ok;
    const conversation = wayToBad({
      context: { failures: 0 },
      actors: { pay: effectOf() },
      on: {
        'effect.late': [
          { guard: (turn) => failed(turn) && turn.context.failures === 1, target: '.bad' },
          { guard: failed, actions: assign({ failures: 1 }) },
        ],
      },
      states: {
        idle: { on: { message: { target: 'paying', actions: assign({ failures: 0 }) } } },
        paying: { ...invoking('pay', 'idle'), exit: assign({ failures: 0 }), ...back },
      },
    });
    const types = eventsOf(conversation).map(({ type }) => type);
    expect(types.slice(-2)).toEqual(['outcome', 'outcome']);
    expect(types).toHaveLength(6);
  });

  it('may pass through a child machine and an effect', () => {
    const [rule] = verify(bookingFlow({ overrides: { rules: never('booked') } }), { walkTurns: 1 }).rules;
    expect(eventsOf(rule.conversation)).toMatchObject([{ text: 'Monday' }, { text: 'yes' }, { name: 'book' }]);
  });
});
