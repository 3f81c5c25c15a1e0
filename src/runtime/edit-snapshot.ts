import type { StateValue } from 'xstate';
import { type MachineState, type Snapshot, statePaths } from './snapshot.js';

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
  // A state's id is the machine's id and the state's path; a timer's has `xstate.after.<delay>` before that.
  const renameId = (id: string, namesBeforePath: number): string => {
    const names = id.split('.');
    const path = names.splice(namesBeforePath).join('.');
    return path ? [...names, renamePath(path)].join('.') : id;
  };

  const machine = editMachine(snapshot.machine, child, (state) => {
    const paths = statePaths(state.value);
    const renamed = { ...state };
    if (paths.some((path) => renamePath(path) !== path)) renamed.value = stateValueOf(paths.map(renamePath));
    if (state.historyValue) {
      renamed.historyValue = Object.fromEntries(
        Object.entries(state.historyValue).map(([id, remembered]) => [
          renameId(id, 1),
          remembered.map((node) => ({ id: renameId(node.id, 1) })),
        ]),
      );
    }
    return renamed;
  });
  const timers = snapshot.timers.map((timer) =>
    (timer.actor ?? '') === child && timer.id.startsWith('xstate.after.')
      ? { ...timer, id: renameId(timer.id, 4) }
      : timer,
  );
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
