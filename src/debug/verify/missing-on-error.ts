import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { statesOf } from '../../runtime/state-nodes.js';
import { actorsOf, isMachine, xstateEvents } from '../../runtime/xstate-internals.js';
import type { Fault } from './report.js';

/** The invokes of tasks and effects whose failure no transition handles, whether or not they are ever reached. */
export function missingOnError(machine: AnyStateMachine, prefix = ''): Fault[] {
  return statesOf(machine).flatMap((node) =>
    node.invoke.flatMap(({ id, src }): Fault[] => {
      const logic = actorsOf(machine)[String(src)];
      if (logic && isMachine(logic)) return missingOnError(logic, `${prefix}${id}/`);
      if (handles(node, xstateEvents.actorError + id)) return [];
      const place = prefix + (node.path.join('.') || machine.id);
      return [{ kind: 'no_on_error', message: `The state "${place}" invokes "${src}" with no onError.` }];
    }),
  );
}

function handles(node: AnyStateNode | undefined, event: string): boolean {
  if (!node) return false;
  const matches = (name: string): boolean =>
    name === event || (name.endsWith('*') && event.startsWith(name.slice(0, -1)));
  return [...node.transitions.keys()].some(matches) || handles(node.parent, event);
}
