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
 * The main way into each state: from the first state before it that leads there other than by an error. Authors write
 * states in the order of the story, so these tell it. A state that would be left alone keeps its first way on.
 */
export function mainLinks(root: Outline): Link[] {
  const states = flatten(root);
  const onward = linksOf(root).filter(
    ({ source, target, transitions }) =>
      states.indexOf(source) < states.indexOf(target) &&
      transitions.some(({ id }) => !id.event.startsWith('xstate.error.')),
  );
  const waysIn = states.flatMap((state) => onward.find(({ target }) => target === state) ?? []);
  const alone = states.filter((state) => !waysIn.some(({ source, target }) => source === state || target === state));
  return [...waysIn, ...alone.flatMap((state) => onward.find(({ source }) => source === state) ?? [])];
}
