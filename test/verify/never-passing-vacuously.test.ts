import { describe, expect, it } from 'vitest';
import { assign, emit, fromPromise } from 'xstate';
import { z } from 'zod';
import { verify } from '../../src/debug/index.js';
import { say } from '../../src/index.js';
import { invoking, smallFlow, taskOf } from './small-flow.js';

const rules = { fine: () => true };
const count = assign({ count: ({ context }) => context.count + 1 });

function lookingFlow(look, options = {}) {
  const states = {
    idle: { on: { message: { target: 'looking', actions: emit(say('Looking.')) } } },
    looking: invoking('look', 'idle'),
  };
  return smallFlow({ actors: { look }, states, rules, verify: options });
}

function countingFlow(options, limit = Number.POSITIVE_INFINITY) {
  const message = [
    { guard: ({ event }) => event.text === '', actions: [assign({ count: 0 }), emit(say('Reset.'))] },
    { guard: ({ context }) => context.count < limit, actions: count },
  ];
  return smallFlow({ context: { name: 'x', count: 0 }, states: { idle: { on: { message } } }, rules, verify: options });
}

function expectIncomplete(result, kind, words) {
  expect(result).toMatchObject({ verdict: 'incomplete', rules: [{ status: 'unproven' }], gaps: [{ kind }] });
  expect(result.gaps[0].message).toContain(words);
}

describe('a task whose classes cannot be derived', () => {
  it.each([
    ['no schema', fromPromise(async () => 1), 'has no output schema'],
    ['a field of any type', taskOf(z.object({ data: z.unknown() })), '"data" may be anything'],
    ['a pattern', taskOf(z.object({ n: z.boolean(), id: z.string().regex(/^\d+$/) })), '"id" does not accept'],
    ['a pattern beside null', taskOf(z.object({ id: z.string().regex(/^\d+$/).nullable() })), '"id" does not accept'],
  ])('leaves it incomplete: %s', (_, look, words) => {
    expectIncomplete(verify(lookingFlow(look), { walkTurns: 1 }), 'classes', words);
  });

  it('is not covered by adding to derived classes that there are none of', () => {
    const outcomes = { look: { outputs: (_, derived) => [...derived, 1] } };
    expectIncomplete(verify(lookingFlow(taskOf(z.unknown()), { outcomes }), { walkTurns: 1 }), 'classes', 'anything');
  });

  it('is covered once the author gives values or outputs', () => {
    const look = taskOf(z.object({ id: z.string().regex(/^\d+$/) }));
    for (const classes of [{ values: { id: ['12'] } }, { outputs: [{ id: '12' }] }, { outputs: () => [{ id: '1' }] }]) {
      expect(verify(lookingFlow(look, { outcomes: { look: classes } }), { walkTurns: 1 }).verdict).toBe('passed');
    }
  });

  it.each([
    [{ outcomes: { look: { thresholds: { scor: [1] } } } }, '"scor" is not in the schema'],
    [{ outcomes: { look: { outputs: [] } } }, 'gives no outputs'],
    [{ messages: [] }, 'no message'],
  ])('is not covered by %j', (options, words) => {
    expectIncomplete(
      verify(lookingFlow(taskOf(z.object({ score: z.number() })), options), { walkTurns: 1 }),
      'classes',
      words,
    );
  });
});

describe('a limit', () => {
  it('on states leaves it incomplete, and names the field to blame', () => {
    expectIncomplete(verify(countingFlow(), { maxStates: 50 }), 'limit', '"count" varies most');
  });

  it('on turns leaves it incomplete', () => {
    expectIncomplete(verify(countingFlow({}, 20), { maxTurns: 30 }), 'limit', '30 turns');
  });

  it('is not met through ids and times, which the default key leaves out', () => {
    const stamp = assign(({ event }) => ({ id: `${event.seed}-1`, at: event.now, day: new Date(event.now).toJSON() }));
    const flow = smallFlow({ states: { idle: { on: { message: { actions: [stamp, emit(say('Noted.'))] } } } } });
    expect(verify(flow, { walkTurns: 50 })).toMatchObject({ verdict: 'passed', explored: { states: 1 } });
  });
});

describe('the random walk', () => {
  it.each([1, 2, 3, 4, 5])('with seed %i catches a key that hides a counter which a guard reads at six', (seed) => {
    const result = verify(countingFlow({ key: ({ name }) => name }, 6), { seed });
    expectIncomplete(result, 'key', 'differ in: count');
    expect(result.gaps[0].conversations[1].length).toBeGreaterThan(6);
  });

  it('accepts a key that hides a counter which nothing reads', () => {
    expect(verify(countingFlow({ key: ({ name }) => name }), { walkTurns: 200 }).verdict).toBe('passed');
  });

  it('reports a rule that it sees broken behind the key', () => {
    const flow = { ...countingFlow({ key: () => 0 }), rules: { few: ({ after }) => after.context.count < 4 } };
    expect(verify(flow)).toMatchObject({ verdict: 'failed', rules: [{ status: 'broken' }], gaps: [{ kind: 'key' }] });
  });
});

it.each([
  [{ outcomes: { lok: {} } }, 'there is no actor "lok". The actors are: look.'],
  [{ outcomes: { look: { outputs: ['maybe'] } } }, 'an output of "look" fails its schema'],
  [{ events: [{ type: 'nudge' }] }, '"nudge" is not among'],
  [{ key: ({ no }) => no.such }, 'a key threw'],
  [{ messages: 'hello' }, 'messages'],
  [{ mesages: ['hello'] }, 'mesages'],
  [{ outcomes: { look: { threshold: {} } } }, 'threshold'],
])('refuses the verify option %j', (options, words) => {
  expect(() => verify(lookingFlow(taskOf(), options))).toThrow(words);
});
