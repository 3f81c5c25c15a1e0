import type { StateValue } from 'xstate';
import type { ExplainedTurn, Explanation } from '../../debug/explain/explanation.js';
import type { TurnEvent } from '../../runtime/trace.js';

/** How the page words the engine's states, timers and events. */

/** The innermost active states, as dotted paths. */
export function leafPaths(state: StateValue | undefined): string[] {
  if (typeof state === 'string') return [state];
  return Object.entries(state ?? {}).flatMap(([name, inner]) => {
    const below = leafPaths(inner).map((path) => `${name}.${path}`);
    return below.length ? below : name;
  });
}

export function stateName(state: StateValue): string {
  return leafPaths(state).join(' + ');
}

/** Where a turn ended, with the state of each child machine that the flow itself invokes: `filling › waiting.asking`. */
export function restingState({ state, explanation: { childStates = {} } }: ExplainedTurn): string {
  const children = Object.entries(childStates).flatMap(([actor, inner]) => (actor.includes('/') ? [] : inner));
  return children.length ? `${stateName(state)} › ${children.join(' + ')}` : stateName(state);
}

/** `xstate.after.expiry.support.waiting` gives `expiry`. */
export function delayName(timer: string): string {
  return /xstate\.after\.([^.]+)/.exec(timer)?.[1] ?? timer;
}

export function eventName(event: TurnEvent): string {
  switch (event.type) {
    case 'message':
      return event.text.trim() || 'Blank message';
    case 'dispatch':
      return event.event.type;
    case 'timer':
      return `Timer ${delayName(event.key)} fired`;
    case 'outcome':
      return `${event.name} ${event.outcome.ok ? 'succeeded' : 'failed'}`;
  }
}

/** A long list of guards cannot be taken in at a glance, and the turn's steps name them all. */
export function reasonFor({ because }: Explanation): string | undefined {
  return because?.replace(/(?<=none of )([^\s,]+, ){3,}\S+/, (names) => counted(names.split(', ').length, 'guard'));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
