import { xstateEvents } from '../../runtime/xstate-internals.js';
import { flatten, type Outline, type OutlineTransition } from './outline.js';

/** All the transitions from one state to another, which one arrow can stand for. */
export interface Link {
  source: Outline;
  target: Outline;
  transitions: OutlineTransition[];
}

/** A state is not linked to itself or to one within it: that arrow would loop, or cross the whole chart. */
export function linksOf(root: Outline): Link[] {
  const states = flatten(root);
  return states.flatMap((source) =>
    states.flatMap((target) => {
      const transitions = source.transitions.filter(({ targets }) => targets.includes(target.id));
      const isLinked = transitions.length && !flatten(source).includes(target) && !flatten(target).includes(source);
      return isLinked ? { source, target, transitions } : [];
    }),
  );
}

/**
 * The links that a compact chart draws. Each state gets one: from the first state before it that leads there other
 * than by an error. Authors write states in the order of a normal conversation, so these links show its course.
 * A state that would have no arrow at all keeps its first link to a later state.
 */
export function mainLinks(root: Outline): Link[] {
  const states = flatten(root);
  const forward = linksOf(root).filter(
    ({ source, target, transitions }) =>
      states.indexOf(source) < states.indexOf(target) &&
      transitions.some(({ id }) => !id.event.startsWith(xstateEvents.actorError)),
  );
  const incoming = states.flatMap((state) => forward.find(({ target }) => target === state) ?? []);
  const alone = states.filter((state) => !incoming.some(({ source, target }) => source === state || target === state));
  return [...incoming, ...alone.flatMap((state) => forward.find(({ source }) => source === state) ?? [])];
}
