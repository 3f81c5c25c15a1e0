import { expect, it } from 'vitest';
import { assign, createMachine, emit } from 'xstate';
import { verify } from '../../src/debug/index.js';
import { say } from '../../src/index.js';
import { back, invoking, smallFlow, taskOf } from './small-flow.js';

const check = (definition) => verify(smallFlow(definition), { walkTurns: 50 });

it('names the outermost states that are never reached, in child machines too', () => {
  const child = createMachine({ initial: 'first', states: { first: {}, lost: {} } });
  const result = check({
    actors: { child },
    states: {
      idle: { on: { message: [{ guard: () => false, target: 'island' }, 'passing'] } },
      passing: { always: 'parent' },
      parent: { invoke: { id: 'kid', src: 'child' }, ...back },
      island: { initial: 'beach', states: { beach: {} } },
    },
  });
  expect(result.verdict).toBe('failed');
  expect(result.faults.map(({ message }) => message)).toEqual([
    'The state "kid/lost" is never reached.',
    'The state "island" is never reached.',
  ]);
});

it('follows history, and counts the regions of a parallel state as reached', () => {
  const isOut = ({ event }) => event.text === '';
  const steps = { one: { on: { message: [{ guard: isOut, target: '#small.away' }, 'two'] } } };
  steps.two = { on: { message: [{ guard: isOut, target: '#small.away' }, 'one'] } };
  const result = check({
    states: {
      idle: { initial: 'one', states: { ...steps, last: { type: 'history' } } },
      away: { type: 'parallel', states: { left: {}, right: {} }, on: { message: 'idle.last' } },
    },
  });
  expect(result).toMatchObject({ verdict: 'passed', explored: { neverTaken: [] } });
});

it('finds a dead end, with the way there', () => {
  const { faults } = check({ states: { idle: { on: { message: 'stuck' } }, stuck: {} } });
  expect(faults).toMatchObject([{ kind: 'dead_end', conversation: [{ state: 'stuck' }] }]);
});

it.each([
  ['a final state', { type: 'final' }],
  ['a state that still replies', { on: { message: { actions: emit(say('Closed.')) } } }],
])('takes %s for no dead end', (_, last) => {
  expect(check({ states: { idle: { on: { message: 'last' } }, last } }).verdict).toBe('passed');
});

it('finds an invoke with no onError, and the crash that follows', () => {
  const looking = { invoke: { id: 'look', src: 'look', onDone: 'idle' } };
  const definition = { actors: { look: taskOf() }, states: { idle: { on: { message: 'looking' } }, looking } };
  expect(check(definition).faults).toMatchObject([
    { kind: 'no_on_error', message: 'The state "looking" invokes "look" with no onError.' },
    { kind: 'crash', conversation: [{ event: { type: 'message' } }] },
  ]);
  expect(check({ ...definition, on: { 'xstate.error.*': '.idle' } }).faults).toEqual([]);
});

it('finds an action that throws on one class of output, and still tries the next', () => {
  const remember = assign({ seen: ({ event }) => (event.output ? true : event.output.no.such) });
  const { faults } = check({
    actors: { look: taskOf() },
    states: {
      idle: { on: { message: 'looking' } },
      looking: invoking('look', { target: 'seen', actions: remember }),
      seen: back,
    },
  });
  expect(faults).toMatchObject([{ kind: 'crash', message: expect.stringContaining('such') }]);
});
