import { expect, test } from 'vitest';
import { addToContext, renameState } from '../../src/index.js';
import { loadSnapshot } from '../../src/runtime/load-snapshot.js';
import { smallFlow } from '../helpers/small-flows.js';
import { play } from './steps.js';

const timed = (rest = {}) => ({ after: { wait: {} }, ...rest });
const inside = (name, state = timed()) => ({ initial: name, states: { [name]: state } });
const regions = (states) => ({ type: 'parallel', states });
const flowOf = (machine, definition = {}) => smallFlow({ delays: { wait: 5 }, machine, ...definition });
const stored = (flow) => play(flow, 'hi').snapshot;

function remembering(name) {
  const states = { first: {}, back: { type: 'history' } };
  return { initial: name, states: { [name]: { initial: 'first', states, on: { message: 'away' } }, away: {} } };
}

test.each([
  ['a state', 'a', 'b', inside('a'), inside('b')],
  ['a parent', 'a', 'b', inside('a', timed(inside('a'))), inside('b', timed(inside('a')))],
  ['a substate', 'a.a', 'a.b', inside('a', timed(inside('a'))), inside('a', timed(inside('b')))],
  ['a state into another', 'a', 'b.a', inside('a'), inside('b', inside('a'))],
  ['a state out of another', 'b.a', 'a', inside('b', inside('a')), inside('a')],
  ['a region', 'a', 'b', regions({ a: timed(), c: inside('a') }), regions({ b: timed(), c: inside('a') })],
  ['what history remembers', 'a', 'b', remembering('a'), remembering('b')],
  ['nothing, where a name only begins alike', 'a', 'b', timed(inside('ab')), timed(inside('ab'))],
  [
    'nothing in a state with an id of its own',
    'a',
    'b',
    inside('a', timed({ id: 'a' })),
    inside('b', timed({ id: 'a' })),
  ],
])('renaming %s gives what the edited machine would have stored', (_, from, to, before, after) => {
  const migrations = { 2: (snapshot) => renameState(snapshot, from, to) };
  const next = flowOf(after, { version: 2, migrations });
  expect(loadSnapshot(next, stored(flowOf(before)))).toEqual(stored(next));
});

test("a child's state and context are edited apart from its parent's", () => {
  const parent = (child) =>
    flowOf(inside('a', timed({ invoke: { id: 'inner', src: 'child' } })), { actors: { child: flowOf(child).machine } });
  const before = stored(parent({ ...inside('a'), context: { kept: 1 } }));
  const renamed = renameState(before, 'a', 'b', { child: 'inner' });
  expect(addToContext(renamed, { kept: 0, added: 2 }, { child: 'inner' })).toEqual(
    stored(parent({ ...inside('b'), context: { kept: 1, added: 2 } })),
  );
  expect(renameState(before, 'a', 'b', { child: 'absent' })).toEqual(before);
});
