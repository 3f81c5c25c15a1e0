import type { Flow } from '../../runtime/flow.js';
import { loadSnapshot } from '../../runtime/load-snapshot.js';
import { type Snapshot, timerKey } from '../../runtime/snapshot.js';
import type { TurnEvent } from '../../runtime/trace.js';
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
