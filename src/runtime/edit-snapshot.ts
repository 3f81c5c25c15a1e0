import type { StateValue } from 'xstate';
import { type MachineState, type Snapshot, statePaths } from './snapshot.js';
import { afterEvent, readAfterEvent } from './xstate-internals.js';

interface Scope {
  /** Edits a child machine and not the flow's own: its invoke id, or several joined by `/`. */
  child?: string;
}

/**
 * For a migration: renames a state, or moves it into or out of another, together with its substates, its timers and
 * what history states remember of it. States are dotted paths. A snapshot that knows no such state stays as it is.
 *
 * @example
 * migrations: { 2: (snapshot) => renameState(snapshot, 'booked', 'scheduled.waiting') }
 */
export function renameState(snapshot: Snapshot, from: string, to: string, { child = '' }: Scope = {}): Snapshot {
  const renamePath = (path: string): string =>
    `${path}.`.startsWith(`${from}.`) ? to + path.slice(from.length) : path;
  // A state's id is the machine's id and then the state's path.
  const renameId = (id: string): string => id.replace(/(?<=\.).+/s, renamePath);

  const machine = editMachine(snapshot.machine, child, (state) => {
    const paths = statePaths(state.value);
    const renamed = { ...state };
    if (paths.some((path) => renamePath(path) !== path)) renamed.value = stateValueOf(paths.map(renamePath));
    if (state.historyValue) {
      renamed.historyValue = Object.fromEntries(
        Object.entries(state.historyValue).map(([id, remembered]) => [
          renameId(id),
          remembered.map((node) => ({ id: renameId(node.id) })),
        ]),
      );
    }
    return renamed;
  });
  const timers = snapshot.timers.map((timer) => {
    const after = (timer.actor ?? '') === child && readAfterEvent(timer.id);
    return after ? { ...timer, id: afterEvent(after.delay, renameId(after.stateId)) } : timer;
  });
  return { ...snapshot, machine, timers };
}

/**
 * For a migration: gives the context the fields that it lacks. A field that it has keeps its value.
 *
 * @example
 * migrations: { 2: (snapshot) => addToContext(snapshot, { reminders: 0 }) }
 */
export function addToContext(
  snapshot: Snapshot,
  fields: Record<string, unknown>,
  { child = '' }: Scope = {},
): Snapshot {
  const add = (state: MachineState): MachineState => ({ ...state, context: { ...fields, ...state.context } });
  return { ...snapshot, machine: editMachine(snapshot.machine, child, add) };
}

function editMachine(state: MachineState, path: string, edit: (state: MachineState) => MachineState): MachineState {
  if (!path) return edit(state);
  const [id = '', ...deeper] = path.split('/');
  const child = state.children?.[id];
  if (!child || !('value' in child.snapshot)) return state;
  const snapshot = editMachine(child.snapshot, deeper.join('/'), edit);
  return { ...state, children: { ...state.children, [id]: { ...child, snapshot } } };
}

/** The reverse of `statePaths`. */
function stateValueOf(paths: string[]): StateValue {
  const [only = ''] = paths;
  if (paths.length === 1 && !only.includes('.')) return only;
  const inner: Record<string, string[]> = {};
  for (const [name = '', ...rest] of paths.map((path) => path.split('.'))) {
    inner[name] = [...(inner[name] ?? []), ...(rest.length ? [rest.join('.')] : [])];
  }
  return Object.fromEntries(Object.entries(inner).map(([name, rests]) => [name, stateValueOf(rests)]));
}
