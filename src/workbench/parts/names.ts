import type { ExplainedTurn, Explanation } from '../../debug/explain/explanation.js';
import { describeState } from '../../runtime/snapshot.js';
import type { TurnEvent } from '../../runtime/trace.js';
import { readAfterEvent } from '../../runtime/xstate-internals.js';

/** How the page words the engine's states, timers and events. */

/** Where a turn ended, with the state of each child machine that the flow itself invokes: `filling › waiting.asking`. */
export function restingState({ state, explanation: { childStates = {} } }: ExplainedTurn): string {
  const children = Object.entries(childStates).flatMap(([actor, inner]) => (actor.includes('/') ? [] : inner));
  return children.length ? `${describeState(state)} › ${children.join(' + ')}` : describeState(state);
}

/** The name of an `after` timer's delay, such as `expiry`. Any other timer keeps its key. */
export function delayName(timer: string): string {
  return timer.split('/').map(readAfterEvent).find(Boolean)?.delay ?? timer;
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
