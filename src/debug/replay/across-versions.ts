import type { Flow } from '../../runtime/flow.js';
import { loadSnapshot } from '../../runtime/load-snapshot.js';
import { type Snapshot, timerKey } from '../../runtime/snapshot.js';
import type { TraceEntry, TurnEvent } from '../../runtime/trace.js';
import { findTimer, timerName } from '../timer-name.js';

/** A stored event in the terms of the current version: a timer's key holds its state's name, which a migration may change. */
export function eventForVersion(
  event: TurnEvent,
  stored: Snapshot | undefined,
  loaded: Snapshot | undefined,
): TurnEvent {
  if (event.type !== 'timer' || !stored || !loaded) return event;
  if (loaded.timers.some((timer) => timerKey(timer) === event.key)) return event;
  const dueAt = stored.timers.find((timer) => timerKey(timer) === event.key)?.dueAt;
  const timer =
    findTimer(loaded.timers, timerName(event.key)) ??
    (stored.version === loaded.version ? undefined : loaded.timers.find((candidate) => candidate.dueAt === dueAt));
  return timer ? { type: 'timer', key: timerKey(timer) } : event;
}

/** What a replayed turn is compared with: the stored snapshot, migrated if it is older and can be. */
export function comparableSnapshot(flow: Flow, stored: Snapshot): Snapshot {
  if (stored.version === flow.version) return stored;
  try {
    return loadSnapshot(flow, stored);
  } catch {
    return stored;
  }
}

/** A replayed trace without the tasks that the older version did not have, which ended with their `defaultOutput`. */
export function withoutAddedTasks(replayed: readonly TraceEntry[], stored: readonly TraceEntry[]): TraceEntry[] {
  const recorded = new Set(stored.flatMap((entry) => (entry.type === 'task' ? entry.name : [])));
  return replayed.filter((entry) => entry.type !== 'task' || recorded.has(entry.name));
}

/**
 * A new version may reach the same end through more states, or through a child machine. Its route is the same if it
 * makes the same calls in the same order, and no guard that both versions ask has changed its answer.
 */
export function decidesAlike(stored: readonly TraceEntry[], replayed: readonly TraceEntry[]): boolean {
  const callsOf = (trace: readonly TraceEntry[]): string =>
    trace.flatMap((entry) => (entry.type === 'task' || entry.type === 'effect' ? entry.name : [])).join();
  const hasTimeOuts = [...stored, ...replayed].some((entry) => entry.type === 'timer' || 'overran' in entry);
  const [was, now] = [guardResults(stored), guardResults(replayed)];
  const noneFlipped = [...was].every(([name, passed]) => (now.get(name) ?? passed) === passed);
  return !hasTimeOuts && noneFlipped && callsOf(stored) === callsOf(replayed);
}

/** For each guard that was asked, whether it ever passed. */
function guardResults(trace: readonly TraceEntry[]): Map<string, boolean> {
  const results = new Map<string, boolean>();
  for (const entry of trace) {
    if (entry.type === 'guard') results.set(entry.name, entry.passed || results.get(entry.name) === true);
  }
  return results;
}
