/** Reading the running actors of one turn: the flow's machine, its child machines, and their tasks and effects. */
import { type AnyActorRef, type AnyMachineSnapshot, getStateNodes } from 'xstate';
import type { Child, MachineState } from './snapshot.js';
import { parentOf, persistedState } from './xstate-internals.js';

/** The actors from the one below the flow's machine down to this one. Empty for the flow's machine. */
function lineOf(actor: AnyActorRef): AnyActorRef[] {
  const parent = parentOf(actor);
  return parent ? [...lineOf(parent), actor] : [];
}

/** Invoke ids from the flow's machine down to this actor, joined by `/`. Empty for the flow's machine. */
export function pathOf(actor: AnyActorRef): string {
  return lineOf(actor)
    .map(({ id }) => id)
    .join('/');
}

/** The child machine that invoked a task or an effect, as a trace names it. Empty if the flow's own machine did. */
export function callerOf(call: AnyActorRef): { actor?: string; machines?: string[] } {
  const line = lineOf(call).slice(0, -1);
  return line.length ? { actor: line.map(({ id }) => id).join('/'), machines: line.map(({ src }) => String(src)) } : {};
}

export function findActor(actor: AnyActorRef, test: (actor: AnyActorRef) => boolean): AnyActorRef | undefined {
  if (test(actor)) return actor;
  for (const child of Object.values<AnyActorRef>(actor.getSnapshot().children ?? {})) {
    const found = findActor(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The state to store: XState's persisted snapshot without its empty and default parts. */
export function persist(actor: AnyActorRef, persisted = persistedState(actor)): MachineState {
  const { value, context, output, children = {}, historyValue = {} } = persisted;
  const live: AnyMachineSnapshot = actor.getSnapshot();
  // A child that has failed is stored as done, or the next turn would start it again.
  const state: MachineState =
    live.status === 'active' ? { value, context } : { status: 'done', value, context, output };
  for (const [id, { src, systemId, syncSnapshot, snapshot }] of Object.entries(children)) {
    const child: Child = { src, snapshot: 'value' in snapshot ? persist(live.children[id], snapshot) : snapshot };
    if (systemId) child.systemId = systemId;
    if (syncSnapshot) child.syncSnapshot = true;
    state.children = { ...state.children, [id]: child };
  }
  for (const node of new Set([live.machine.root, ...getStateNodes(live.machine.root, value)])) {
    for (const { id } of node.invoke) if (!(id in children)) state.stopped = [...(state.stopped ?? []), id];
  }
  if (Object.keys(historyValue).length) state.historyValue = historyValue;
  return state;
}
