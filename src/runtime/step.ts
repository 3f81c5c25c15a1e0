import { randomUUID } from 'node:crypto';
import type { InspectionEvent, StateValue } from 'xstate';
import type { Moment, Reply } from '../../machines/protocol.js';
import type { Snapshot } from './snapshot.js';
import type { TraceEntry, TurnEvent } from './trace.js';

/** Everything that a turn depends on, except its tasks' outcomes. */
export interface TurnStart extends Moment {
  conversationId: string;
  userId: string;
  seq: number;
  /** As `loadSnapshot` returns it; undefined for a conversation's first turn. */
  snapshot: Snapshot | undefined;
  event: TurnEvent;
  inspect?: ((event: InspectionEvent) => void) | undefined;
  /** Where the machine's `log()` actions print. Only the engine gives one, so a replay or a check is silent. */
  log?: (...values: unknown[]) => void;
}

/** A turn that has finished running and is not stored yet. */
export interface Step {
  snapshot: Snapshot;
  state: StateValue;
  view: unknown;
  replies: Reply[];
  trace: TraceEntry[];
  /** Whether the event took any transition. */
  handled: boolean;
  /** For an effect's outcome, the `seq` of the turn that started its chain of effects. */
  cause: number | null;
  /** A step that breaks a rule must not be committed. */
  brokenRules: string[];
}

/** A unique id that starts with the time, so that rows keyed by it are appended to their index, not scattered. */
export function newSeed(): string {
  const random = randomUUID();
  return Date.now().toString(36) + random.slice(19, 23) + random.slice(24);
}

export function recordsOf(trace: readonly TraceEntry[]): unknown[] {
  return trace.filter((entry) => entry.type === 'record').map((entry) => entry.record);
}
