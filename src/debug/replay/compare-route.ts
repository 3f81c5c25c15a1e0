import { describeState } from '../../runtime/snapshot.js';
import type { TraceEntry } from '../../runtime/trace.js';
import type { GuardResult } from '../explain/explanation.js';
import { type GuardedEntry, guardedEntries } from '../guarded-entries.js';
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
 * The first point at which two traces differ. A guard that was added, removed or renamed does not count, as long as the
 * same transitions are taken.
 */
export function compareRoutes(
  stored: readonly TraceEntry[],
  replayed: readonly TraceEntry[],
  { from, sameNames, sameReplies, stop }: RouteComparison,
): Difference | undefined {
  const wasEntries = guardedEntries(stored);
  const nowEntries = guardedEntries(replayed);
  let state = from || 'the start';
  for (let index = 0; index < Math.max(wasEntries.length, nowEntries.length); index++) {
    const { entry: was, guards: wasGuards = [] } = wasEntries[index] ?? {};
    const { entry: now, guards: nowGuards = [] } = nowEntries[index] ?? {};
    // A replay that stopped early never reached its guards, so they are not the cause.
    const guard = now || nowGuards.length ? firstDifferingGuard(wasGuards, nowGuards) : undefined;
    // Branches that lead to the same state differ only in their index, which also changes when one is inserted.
    const otherBranch =
      was?.type === 'transition' &&
      now?.type === 'transition' &&
      (guard?.flipped ? was.index !== now.index : guard?.passed && !sameReplies);
    if (otherBranch || !isSameEntry(was, now, sameNames)) {
      const verdict = (guards: GuardResult[]): string => (guard ? `${verdictOf(guard.name, guards)}; ` : '');
      return {
        kind: 'route',
        at: guard?.name ?? state,
        was: verdict(wasGuards) + describeEntry(was),
        now: verdict(nowGuards) + (!now && stop ? stop : describeEntry(now)),
      };
    }
    if (was?.type === 'transition' && !was.actor) state = describeState(was.state);
  }
  return stop ? { kind: 'route', at: state, was: describeEntry(undefined), now: stop } : undefined;
}

function isSameEntry(was: GuardedEntry['entry'], now: GuardedEntry['entry'], sameNames: boolean): boolean {
  if (was?.type === 'task' && now?.type === 'task')
    return was.name === now.name && Boolean(was.overran || !now.overran);
  // With a longer time-out, the task might have ended in time.
  if (was?.type === 'timer' && now?.type === 'timer') return now.ms <= was.ms;
  if (was?.type !== 'transition' || now?.type !== 'transition') return describeEntry(was) === describeEntry(now);
  return !sameNames || (was.actor === now.actor && describeState(was.state) === describeState(now.state));
}

function describeEntry(entry: GuardedEntry['entry']): string {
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

/** A guard whose result changed. Failing that, the last guard checked on one side, if the other side never checked it. */
function firstDifferingGuard(was: GuardResult[], now: GuardResult[]): (GuardResult & { flipped?: true }) | undefined {
  const flipped = now.find(({ name, passed }, index) => {
    const asked = now.slice(0, index).filter((guard) => guard.name === name).length;
    return was.filter((guard) => guard.name === name)[asked]?.passed === !passed;
  });
  if (flipped) return { ...flipped, flipped: true };
  const lastIfLone = (side: GuardResult[], other: GuardResult[]): GuardResult[] =>
    side.slice(-1).filter(({ name }) => !other.some((guard) => guard.name === name));
  // The side that asked fewer guards stopped at the one that made the difference.
  const [shorter, longer] = was.length < now.length ? [was, now] : [now, was];
  const candidates = [...lastIfLone(shorter, longer), ...lastIfLone(longer, shorter)];
  return candidates.find(({ passed }) => passed) ?? candidates[0];
}

function verdictOf(name: string, guards: GuardResult[]): string {
  const result = guards.findLast((guard) => guard.name === name);
  if (!result) return `${name} is not asked`;
  return result.passed ? `${name} passes` : `${name} does not pass`;
}
