import { expect, test } from 'vitest';
import { createActor, fromCallback, fromPromise, fromTransition, waitFor } from 'xstate';
import { z } from 'zod';
import { defineFlow } from '../../src/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { smallFlow } from '../helpers/small-flows.js';

const work = fromPromise(async () => 1);
const unchecked = (parts) => ({ machine: {}, ...parts });

test.each([
  ['an inline actor', { machine: { invoke: { id: 'a', src: work } } }, 'Name it in setup({ actors })'],
  ['an invoke with no id', { actors: { work }, machine: { invoke: { src: 'work' } } }, "Add id: 'work'"],
  ['a missing actor', { machine: { invoke: { id: 'a', src: 'work' } } }, '"work", which is not provided'],
  [
    'a callback actor',
    unchecked({ actors: { socket: fromCallback(() => {}) } }),
    '"socket" would have to keep running',
  ],
  [
    'a transition actor',
    unchecked({ actors: { store: fromTransition((state) => state, {}) } }),
    '"store" would have to keep running',
  ],
  [
    'an unnamed delay',
    { machine: { initial: 'a', states: { a: { after: { 500: 'a' } } } } },
    'the state "a" waits an unnamed 500 ms',
  ],
  ['a missing delay', { machine: { after: { soon: {} } } }, 'the delay "soon"'],
  ['an action with side effects', { actions: { mail() {} }, machine: { entry: 'mail' } }, 'Invoke an effect()'],
  ['an inline action', { machine: { on: { message: { actions() {} } } } }, 'an inline function'],
  ['a missing guard', { machine: { always: { guard: 'ready' } } }, 'the guard "ready"'],
  ["an event of XState's", unchecked({ events: { 'xstate.done.actor.a': z.object({}) } }), 'belongs to the engine'],
  ['an undeclared interrupt', unchecked({ interrupts: ['stop'] }), 'Declare it in events'],
  ['a migration past the version', unchecked({ migrations: { 2: (snapshot) => snapshot } }), 'would never run'],
  ['a misspelt field', unchecked({ rule: {} }), '"rule" is not a field of a flow'],
  ['an async rule, which would always hold', unchecked({ rules: { kept: async () => false } }), 'cannot be async'],
  ['an id with spaces', unchecked({ id: 'my flow' }), 'id must be'],
])('%s is refused at definition, with a fix', (_, parts, advice) => {
  expect(() => smallFlow(parts)).toThrow(
    expect.objectContaining({ code: 'invalid_flow', message: expect.stringContaining(advice) }),
  );
});

test('what is not a machine is refused', () => {
  for (const machine of [undefined, null, {}, work])
    expect(() => defineFlow({ id: 'a', machine })).toThrow('setup().createMachine()');
});

test("a flow's machine still runs under a plain createActor", async () => {
  const actor = createActor(bookingFlow().machine).start();
  actor.send({ type: 'message', text: 'Monday' });
  await waitFor(actor, (snapshot) => snapshot.matches('confirming'));
  actor.send({ type: 'message', text: 'yes' });
  expect((await waitFor(actor, (snapshot) => snapshot.matches('booked'))).context).toEqual({ day: 'Monday' });
  actor.stop();
});
