import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** The machine's root and every state below it, in document order. */
export function statesOf(machine: AnyStateMachine): AnyStateNode[] {
  const below = (node: AnyStateNode): AnyStateNode[] => [node, ...Object.values(node.states).flatMap(below)];
  return below(machine.root);
}

/** Every transition that a state defines: for events, invokes and delays, then `always`. */
export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
}

/** A transition's place among its state's transitions for the same event. A trace names transitions by it. */
export function indexOfTransition(transition: AnyTransitionDefinition): number {
  const { source, eventType } = transition;
  return (eventType ? source.transitions.get(eventType) : source.always)?.indexOf(transition) ?? -1;
}
