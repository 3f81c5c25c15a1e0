import { isDeepStrictEqual } from 'node:util';
import { type AnyStateMachine, type AnyStateNode, getStateNodes, type StateValue } from 'xstate';
import { definitionOf } from './actors.js';
import { describeIssues, messageOf, TurnstateError } from './errors.js';
import type { Flow } from './flow.js';
import { plainCopy } from './plain-data.js';
import { describeState, type MachineState, type Snapshot, snapshotFormat, type Timer } from './snapshot.js';
import { statesOf } from './state-nodes.js';
import { actorsOf, isMachine, readAfterEvent } from './xstate-internals.js';

/**
 * Migrates a stored snapshot to the flow's version, and checks that the machine can continue from it. Without the
 * check, XState would crash on a renamed state, and wait for ever on a renamed child or delay.
 */
export function loadSnapshot(flow: Flow, stored: Snapshot): Snapshot {
  try {
    const snapshot = migrate(flow, stored);
    checkMachine(flow.machine, snapshot.machine, snapshot.timers, '');
    checkContexts(flow, snapshot.machine);
    return snapshot;
  } catch (cause) {
    const tooNew = stored.format > snapshotFormat || stored.version > flow.version;
    const advice = tooNew ? 'Deploy the newer code.' : 'Raise the version and add a migration, or undo the change.';
    throw new TurnstateError(
      'snapshot_incompatible',
      `Version ${flow.version} of the flow "${flow.id}" cannot load this conversation, stored by version ` +
        `${stored.version}: ${messageOf(cause)}. The conversation is unchanged. ${advice}`,
      { cause },
    );
  }
}

/** Throws if the machine's context, or a child's, fails the flow's schema for it. */
export function checkContexts(flow: Flow, { context, children = {} }: MachineState, child?: string): void {
  const error = (child === undefined ? flow.context : flow.childContexts?.[child])?.safeParse(context).error;
  const owner = child === undefined ? '' : ` of the child "${child}"`;
  if (error) throw new Error(`the context${owner} does not fit its schema (${describeIssues(error)})`);
  for (const { src, snapshot } of Object.values(children)) if ('value' in snapshot) checkContexts(flow, snapshot, src);
}

function migrate(flow: Flow, stored: Snapshot): Snapshot {
  if (stored.format > snapshotFormat) throw new Error('a newer Turnstate wrote it');
  if (stored.version > flow.version) throw new Error('a newer version wrote it');
  let snapshot = stored;
  for (let version = stored.version + 1; version <= flow.version; version++) {
    const migration = flow.migrations?.[version];
    if (!migration) throw new Error(`there is no migration to version ${version}`);
    snapshot = plainCopy({ ...migration(structuredClone(snapshot)), version }, `after migration ${version}, snapshot`);
  }
  return snapshot;
}

function checkMachine(machine: AnyStateMachine, state: MachineState, timers: Timer[], path: string): void {
  const fail = (problem: string): never => {
    throw new Error(path ? `in the child "${path}", ${problem}` : problem);
  };
  const nodes =
    resolveStates(machine, state.value) ?? fail(`the state "${describeState(state.value)}" no longer exists as it was`);
  if (state.status === 'done') return;

  for (const { id } of Object.values(state.historyValue ?? {}).flat()) {
    if (!statesOf(machine).some((node) => node.id === id))
      fail(`a history state remembers "${id}", which no longer exists`);
  }
  for (const { id, actor = '' } of timers) {
    if (actor === path && readAfterEvent(id) && !nodes.some((node) => node.transitions.has(id))) {
      fail(`no current state waits for the timer "${id}"`);
    }
  }
  for (const { id, src } of nodes.flatMap((node) => node.invoke)) {
    if (state.children?.[id]?.src !== src && !state.stopped?.includes(id)) {
      fail(`the state "${describeState(state.value)}" invokes "${src}" as "${id}", which was never started`);
    }
  }
  for (const [id, { src, snapshot }] of Object.entries(state.children ?? {})) {
    const logic = actorsOf(machine)[src] ?? fail(`the actor "${src}" no longer exists`);
    if (isMachine(logic) && 'value' in snapshot) {
      checkMachine(logic, snapshot, timers, path ? `${path}/${id}` : id);
    } else if (isMachine(logic) || 'value' in snapshot) {
      fail(`the actor "${src}" has changed between a machine and a task or an effect`);
    } else if (snapshot.status === 'active' && definitionOf(logic)?.kind !== 'effect') {
      fail(`"${src}" is awaited as an effect, and no longer is one`);
    }
  }
}

/** The states that are active in a stored value. Undefined if the machine can no longer be in exactly those. */
function resolveStates(machine: AnyStateMachine, value: StateValue): AnyStateNode[] | undefined {
  try {
    // A state that has gained substates or regions resolves to more than was stored, and they were never entered.
    const isWhole = isDeepStrictEqual(machine.resolveState({ value, context: {} }).value, value);
    return isWhole ? [machine.root, ...getStateNodes(machine.root, value)] : undefined;
  } catch {
    return undefined;
  }
}
