import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { definitionOf } from '../../runtime/actors.js';
import type { Flow } from '../../runtime/flow.js';
import { inChild } from '../../runtime/recorder.js';
import { indexOfTransition, transitionsOf } from '../../runtime/state-nodes.js';
import { actorsOf, isMachine } from '../../runtime/xstate-internals.js';
import type { ChartNode, StateKind, TransitionId } from './chart.js';
import { transitionLabel } from './labels.js';

/** What a chart shows of a state, before it has a place. A child machine is a child of the state that invokes it. */
export interface Outline
  extends Pick<ChartNode, 'id' | 'actor' | 'path' | 'name' | 'kind' | 'initial' | 'description'> {
  invokes: { name: string; kind: 'task' | 'effect' | 'machine' }[];
  transitions: OutlineTransition[];
  children: Outline[];
}

export interface OutlineTransition {
  id: TransitionId;
  label: string;
  /** The `id`s of the states that it leads to. */
  targets: string[];
}

export function outlineOf(flow: Flow): Outline {
  return outlineMachine(flow.machine, flow.id, undefined);
}

/** A state and all below it, each parent before its children. */
export function flatten(state: Outline): Outline[] {
  return [state, ...state.children.flatMap(flatten)];
}

/** Names a state among those of a flow and its child machines. */
export function stateId(actor: string | undefined, path: string): string {
  return `${actor ?? ''}#${path}`;
}

function outlineMachine(machine: AnyStateMachine, name: string, actor: string | undefined): Outline {
  const idOf = (node: AnyStateNode): string => stateId(actor, node.path.join('.'));

  const outlineState = (node: AnyStateNode): Outline => {
    const path = node.path.join('.');
    const invoked = node.invoke.flatMap(({ id, src }) => {
      const logic = actorsOf(machine)[String(src)];
      return logic ? { id, name: String(src), logic } : [];
    });
    return {
      id: idOf(node),
      ...inChild(actor),
      path,
      name: node.parent ? node.key : name,
      kind: kindOf(node),
      initial: node.parent?.type === 'compound' && node.parent.initial.target.includes(node),
      ...(node.description && { description: node.description }),
      invokes: invoked.map(({ name, logic }) => ({ name, kind: definitionOf(logic)?.kind ?? 'machine' })),
      transitions: transitionsOf(node).map((transition) => ({
        id: { ...inChild(actor), from: path, event: transition.eventType, index: indexOfTransition(transition) },
        label: transitionLabel(transition),
        targets: transition.target?.map(idOf) ?? [],
      })),
      children: [
        ...Object.values(node.states).map(outlineState),
        ...invoked.flatMap(({ id, name, logic }) =>
          isMachine(logic) ? outlineMachine(logic, name, actor ? `${actor}/${id}` : id) : [],
        ),
      ],
    };
  };
  return outlineState(machine.root);
}

function kindOf(node: AnyStateNode): StateKind {
  if (!node.parent) return node.type === 'parallel' ? 'parallel' : 'machine';
  const leftAtOnce = node.always?.some(({ guard, target }) => !guard && target);
  return node.type === 'atomic' && leftAtOnce ? 'choice' : node.type;
}
