import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { definitionOf } from './actors.js';
import { statesOf, transitionsOf } from './state-nodes.js';
import { actorsOf, implementationsOf, isBuiltInAction, isMachine } from './xstate-internals.js';

/** The constructs of a machine and its children that could not be stored or replayed, each with its way out. */
export function unsupportedConstructs(machine: AnyStateMachine): string[] {
  const inActors = Object.entries(actorsOf(machine)).flatMap(([name, logic]) => {
    if (isMachine(logic)) return unsupportedConstructs(logic).map((problem) => `in the child "${name}", ${problem}`);
    if (definitionOf(logic)) return [];
    return `the actor "${name}" would have to keep running between turns. Use task(), effect(), fromPromise() or a machine.`;
  });
  const inStates = statesOf(machine).flatMap((node) =>
    [
      ...checkInvokes(machine, node),
      ...checkDelays(machine, node),
      ...checkActions(machine, node),
      ...checkGuards(machine, node),
    ].map((problem) => `${node.path.length ? `the state "${node.path.join('.')}"` : 'the machine'} ${problem}`),
  );
  return [...inActors, ...inStates];
}

function* checkInvokes(machine: AnyStateMachine, node: AnyStateNode): Iterable<string> {
  for (const { id, src } of [node.config.invoke ?? []].flat()) {
    if (typeof src !== 'string') {
      yield 'invokes an inline actor, which would escape the record. Name it in setup({ actors }) and use that name as src.';
    } else if (!(src in actorsOf(machine))) {
      yield `invokes "${src}", which is not provided. Add it to setup({ actors }) or machine.provide({ actors }).`;
    } else if (!id) {
      yield `invokes "${src}" without an id, so an edit could orphan stored conversations. Add id: '${src}'.`;
    }
  }
}

function* checkDelays(machine: AnyStateMachine, node: AnyStateNode): Iterable<string> {
  for (const { delay } of node.after) {
    if (typeof delay !== 'string') {
      yield `waits an unnamed ${delay} ms, so changing the number would orphan stored timers. Name it in setup({ delays }).`;
    } else if (implementationsOf(machine).delays[delay] === undefined) {
      yield `waits for the delay "${delay}", which is not provided. Add it to setup({ delays }).`;
    }
  }
}

function* checkActions(machine: AnyStateMachine, node: AnyStateNode): Iterable<string> {
  for (const action of [...node.entry, ...node.exit, ...transitionsOf(node).flatMap(({ actions }) => actions)]) {
    const name = nameOf(action);
    const implementation = name === undefined ? action : implementationsOf(machine).actions[name];
    if (!implementation) {
      yield `uses the action "${name}", which is not provided. Add it to setup({ actions }).`;
    } else if (!isBuiltInAction(implementation)) {
      yield `runs ${name === undefined ? 'an inline function' : `the function "${name}"`} as an action, which would run ` +
        'again in a retry or a replay. Invoke an effect() instead, or use assign, emit or enqueueActions.';
    }
  }
}

function* checkGuards(machine: AnyStateMachine, node: AnyStateNode): Iterable<string> {
  for (const { guard } of transitionsOf(node)) {
    const name = nameOf(guard);
    if (name !== undefined && !implementationsOf(machine).guards[name]) {
      yield `uses the guard "${name}", which is not provided. Add it to setup({ guards }).`;
    }
  }
}

/** The name by which a state refers to an action or a guard; undefined if it is written inline. */
function nameOf(reference: unknown): string | undefined {
  if (typeof reference === 'string') return reference;
  return typeof reference === 'object' && reference !== null && 'type' in reference
    ? String(reference.type)
    : undefined;
}
