import type { StateValue } from 'xstate';
import type { Reply } from '../../../machines/protocol.js';
import { describeState, type Snapshot, statePaths } from '../../runtime/snapshot.js';
import { recordsOf } from '../../runtime/step.js';
import type { EffectEntry, TraceEntry } from '../../runtime/trace.js';
import { type Change, changesBetween, isContainer } from '../changes.js';
import { childStates } from '../explain/explain-turn.js';
import { showValue } from '../show-value.js';
import type { Expectations } from './scenario.js';

/** What one turn of a scenario did. A `wait` may be several turns of the machine, or none. */
export interface Observed {
  replies: Reply[];
  trace: TraceEntry[];
  view: unknown;
  snapshot: Snapshot;
  promptBefore: string | null;
  handled: boolean;
}

export interface Mismatch {
  /** Within the turn. */
  path: PropertyKey[];
  message: string;
}

/** With `exact`, values must be equal as wholes, and replies, records and effects that are not listed must not occur. */
export function checkExpectations(given: Expectations, observed: Observed, exact: boolean): Mismatch[] {
  const expected = exact ? { replies: [], records: [], effects: [], ...given } : given;
  const { snapshot, trace } = observed;
  const effects = trace.filter((entry) => entry.type === 'effect');
  const actual = {
    replies: observed.replies,
    state: describeState(snapshot.machine.value),
    view: observed.view,
    context: snapshot.machine.context,
    guards: Object.fromEntries(trace.flatMap((entry) => (entry.type === 'guard' ? [[entry.name, entry.passed]] : []))),
    records: recordsOf(trace),
    effects: effects.map((effect, index) => asWritten(effect, expected.effects?.[index])),
    prompt: promptOf(observed),
    handled: observed.handled,
  } satisfies Record<keyof Expectations, unknown>;

  return (Object.keys(expected) as (keyof Expectations)[]).flatMap((key) => {
    if (key === 'replies') return checkReplies(expected.replies ?? [], observed.replies, exact);
    if (key === 'state' && !exact) return checkState(String(expected.state), snapshot);
    return mismatchesOf(['expect', key], expected[key], actual[key], exact && key !== 'guards');
  });
}

/** Unless `exact`, an object may have more fields than were expected. A list never has more items. */
export function mismatchesOf(path: PropertyKey[], expected: unknown, actual: unknown, exact: boolean): Mismatch[] {
  const changes = changesBetween(expected, exact ? actual : narrowed(actual, expected));
  return changes.map(({ path: inner, before, after }: Change) => {
    const parts = inner ? inner.split('.') : [];
    const name = [path.at(-1), ...parts].join('.');
    return { path: [...path, ...parts], message: `${name}: expected ${showValue(before)}, got ${showValue(after)}` };
  });
}

function narrowed(actual: unknown, expected: unknown): unknown {
  if (!isContainer(actual) || !isContainer(expected)) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => narrowed(item, expected[index]));
  if (Array.isArray(expected)) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, narrowed(actual[key], expected[key])]));
}

function checkReplies(expected: NonNullable<Expectations['replies']>, replies: Reply[], exact: boolean): Mismatch[] {
  if (expected.length !== replies.length) {
    const message = `replies: expected ${expected.length}, got ${replies.length}: ${showValue(replies.map(({ text }) => text))}`;
    return [{ path: ['expect', 'replies'], message }];
  }
  return expected.flatMap(({ contains = [], data, ...fields }, index) => {
    const reply = replies[index] as Reply;
    const wanted: Partial<Reply> = exact ? { from: 'assistant', choices: undefined, ...fields } : fields;
    const unequal = (Object.keys(wanted) as (keyof Reply)[])
      .filter((field) => changesBetween(wanted[field], reply[field]).length > 0)
      .map((field) => `expected ${field} ${showValue(wanted[field])}, got ${showValue(reply[field])}`);
    const missing = contains
      .filter((part) => !reply.text.includes(part))
      .map((part) => `expected it to contain ${showValue(part)}, got ${showValue(reply.text)}`);
    const otherData = exact || data !== undefined ? mismatchesOf(['data'], data ?? undefined, reply.data, exact) : [];
    return [...unequal, ...missing, ...otherData.map(({ message }) => message)].map((problem) => ({
      path: ['expect', 'replies', index],
      message: `reply ${index + 1}: ${problem}`,
    }));
  });
}

/** A state may be named by any part of its path. A child machine's begins with the invoke id, as in `form/asking`. */
function checkState(wanted: string, { machine }: Snapshot): Mismatch[] {
  const children = childStates(machine).map(([actor, state]) => ({ prefix: `${actor}/`, state }));
  const machines = [{ prefix: '', state: machine.value }, ...children];
  const isActive = (name: string): boolean =>
    machines.some(({ prefix, state }) => name.startsWith(prefix) && isIn(state, name.slice(prefix.length)));
  if (wanted.split('+').every((name) => isActive(name.trim()))) return [];
  const actual = machines.map(({ prefix, state }) => showValue(prefix + describeState(state)));
  const message = `state: expected ${showValue(wanted)}, got ${actual.join(' and ')}`;
  return [{ path: ['expect', 'state'], message }];
}

function isIn(state: StateValue, name: string): boolean {
  return statePaths(state).some((path) => `.${path}.`.includes(`.${name}.`));
}

function asWritten({ name, input }: EffectEntry, expected: unknown): unknown {
  return typeof expected === 'string' || input === undefined ? name : { [name]: input };
}

function promptOf({ snapshot: { promptId }, promptBefore }: Observed): Expectations['prompt'] {
  if (promptId === null) return 'none';
  return promptId === promptBefore ? 'same' : 'new';
}
