import { describeState } from '../../runtime/snapshot.js';
import type { TraceEntry } from '../../runtime/trace.js';
import type { GuardResult } from '../explain/explanation.js';
import { type Move, movesOf } from '../moves.js';
import { timerName } from '../timer-name.js';
import type { Difference } from './findings.js';

export interface RouteComparison {
  /** The state in which the stored turn began. */
  from: string;
  /** False across versions, between which states may have been renamed. */
  sameNames: boolean;
  sameReplies: boolean;
  /** What the replay did after its trace ends, if it did not come to rest. */
  stop: string | undefined;
}

/**
 * The first point at which two traces part. A guard that was added, removed or renamed is no difference as long as the
 * same transitions are taken.
 */
export function compareRoutes(
  stored: readonly TraceEntry[],
  replayed: readonly TraceEntry[],
  { from, sameNames, sameReplies, stop }: RouteComparison,
): Difference | undefined {
  const wasMoves = movesOf(stored);
  const nowMoves = movesOf(replayed);
  let state = from || 'the start';
  for (let index = 0; index < Math.max(wasMoves.length, nowMoves.length); index++) {
    const { entry: was, guards: wasGuards = [] } = wasMoves[index] ?? {};
    const { entry: now, guards: nowGuards = [] } = nowMoves[index] ?? {};
    const guard = firstDifferingGuard(wasGuards, nowGuards);
    // Transitions that lead to the same state differ only by their place, which also moves when one is inserted.
    const otherBranch =
      was?.type === 'transition' &&
      now?.type === 'transition' &&
      guard &&
      was.index !== now.index &&
      (guard.flipped || !sameReplies);
    if (otherBranch || !isSameMove(was, now, sameNames)) {
      const verdict = (guards: GuardResult[]): string => (guard ? `${verdictOf(guard.name, guards)}; ` : '');
      return {
        kind: 'route',
        at: guard?.name ?? state,
        was: verdict(wasGuards) + describeMove(was),
        now: verdict(nowGuards) + (!now && stop ? stop : describeMove(now)),
      };
    }
    if (was?.type === 'transition' && !was.actor) state = describeState(was.state);
  }
  return stop ? { kind: 'route', at: state, was: describeMove(undefined), now: stop } : undefined;
}

function isSameMove(was: Move['entry'], now: Move['entry'], sameNames: boolean): boolean {
  if (was?.type === 'task' && now?.type === 'task')
    return was.name === now.name && Boolean(was.overran || !now.overran);
  // Given longer, the task might have ended in time.
  if (was?.type === 'timer' && now?.type === 'timer') return now.ms <= was.ms;
  if (was?.type !== 'transition' || now?.type !== 'transition') return describeMove(was) === describeMove(now);
  return !sameNames || (was.actor === now.actor && describeState(was.state) === describeState(now.state));
}

function describeMove(entry: Move['entry']): string {
  switch (entry?.type) {
    case 'transition':
      return `goes to ${describeState(entry.state)}${entry.actor ? ` in ${entry.actor}` : ''}`;
    case 'task':
      return `the task ${entry.name} ends${entry.overran ? ' after a time-out is due' : ''}`;
    case 'timer':
      return `the time-out ${timerName(entry.key)} fires after ${entry.ms} ms`;
    case 'effect':
      return `starts the effect ${entry.name}`;
    default:
      return 'goes no further';
  }
}

/** A guard with another result; or else one that was asked on one side alone, and settled the choice there. */
function firstDifferingGuard(was: GuardResult[], now: GuardResult[]): { name: string; flipped: boolean } | undefined {
  const flipped = now.find(({ name, passed }, index) => {
    const asked = now.slice(0, index).filter((guard) => guard.name === name).length;
    return was.filter((guard) => guard.name === name)[asked]?.passed === !passed;
  });
  if (flipped) return { name: flipped.name, flipped: true };
  const onlyIn = (side: GuardResult[], other: GuardResult[]): GuardResult[] =>
    side.filter(({ name }) => !other.some((guard) => guard.name === name));
  const lone = [...onlyIn(now, was), ...onlyIn(was, now)];
  const decisive = [now.at(-1), was.at(-1)].filter((guard) => guard && lone.includes(guard));
  // The side that asked fewer guards stopped at the one that made the difference.
  const guard = was.length < now.length ? decisive.at(-1) : decisive[0];
  return guard && { name: guard.name, flipped: false };
}

function verdictOf(name: string, guards: GuardResult[]): string {
  const result = guards.findLast((guard) => guard.name === name);
  if (!result) return `${name} is not asked`;
  return result.passed ? `${name} passes` : `${name} does not pass`;
}
