import { expect, test } from 'vitest';
import { z } from 'zod';
import { effect, task } from '../../src/index.js';
import { loadSnapshot } from '../../src/runtime/load-snapshot.js';
import { smallFlow } from '../helpers/small-flows.js';
import { play } from './steps.js';

/** A flow that waits inside a child, on a timer and an effect. Each option is an edit that a deploy might make. */
function flow({
  src = 'child',
  id = 'inner',
  state = 'waiting',
  delay = 'patience',
  pay = effect,
  nested = {},
  ...definition
} = {}) {
  const child = smallFlow({
    actors: { pay: pay({ run() {} }) },
    delays: { [delay]: 5 },
    machine: {
      context: { count: 0 },
      initial: state,
      states: { [state]: { invoke: { id: 'pay', src: 'pay' }, after: { [delay]: {} }, ...nested } },
    },
  }).machine;
  return smallFlow({ actors: { [src]: child }, machine: { invoke: { id, src } }, ...definition });
}
const { snapshot } = play(flow(), 'hi');

test('an unchanged flow loads its snapshot as it is', () => {
  expect(loadSnapshot(flow(), snapshot)).toEqual(snapshot);
});

test.each([
  [{ state: 'renamed' }, 'in the child "inner", the state "waiting" no longer exists'],
  [{ nested: { initial: 'a', states: { a: {} } } }, 'the state "waiting" no longer exists as it was'],
  [{ src: 'renamed' }, 'invokes "renamed" as "inner", which was never started'],
  [{ id: 'renamed' }, 'invokes "child" as "renamed"'],
  [{ delay: 'renamed' }, 'no current state waits for the timer'],
  [{ pay: task }, '"pay" is awaited as an effect'],
  [{ childContexts: { child: z.object({ added: z.int() }) } }, 'the context of the child "child"'],
])('an edit that would strand it is refused (%#)', (edit, reason) => {
  expect(() => loadSnapshot(flow(edit), snapshot)).toThrow(
    expect.objectContaining({ code: 'snapshot_incompatible', message: expect.stringContaining(reason) }),
  );
});

test('an envelope of a newer format is refused', () => {
  expect(() => loadSnapshot(flow(), { ...snapshot, format: 2 })).toThrow('a newer Turnstate');
});

test('migrations run in order, on a copy', () => {
  const note = (mark) => (copy) => {
    copy.machine.context.marks = (copy.machine.context.marks ?? '') + mark;
    return copy;
  };
  const migrated = loadSnapshot(flow({ version: 3, migrations: { 3: note('b'), 2: note('a') } }), snapshot);
  expect([migrated.version, migrated.machine.context, snapshot.machine.context]).toEqual([3, { marks: 'ab' }, {}]);
});
