import type { HistoryEntry } from '../runtime/history-entry.js';
import type { Snapshot } from '../runtime/snapshot.js';
import type { Step, TurnStart } from '../runtime/step.js';
import type { TraceEntry, TurnEvent } from '../runtime/trace.js';

/** A turn with all that a replay needs. For developers and operators: it may hold rubrics and prompts. */
export interface StoredTurn extends HistoryEntry {
  seed: string;
  event: TurnEvent;
  trace: TraceEntry[];
  /** The conversation after this turn. */
  snapshot: Snapshot;
}

export function toStoredTurn({ seq, now, seed, event }: TurnStart, step: Step, requestId: string | null): StoredTurn {
  const { replies, view, state, handled, cause, trace, snapshot } = step;
  const { promptId } = snapshot;
  return {
    seq,
    at: now,
    kind: event.type,
    text: textOf(event),
    replies,
    view,
    state,
    promptId,
    handled,
    requestId,
    cause,
    seed,
    event,
    trace,
    snapshot,
  };
}

export function textOf(event: TurnEvent): string | null {
  return event.type === 'message' ? event.text : null;
}

/** The turn without what only developers may see. */
export function toHistoryEntry(turn: StoredTurn): HistoryEntry {
  const { seq, at, kind, text, replies, view, state, promptId, handled, requestId, cause } = turn;
  return { seq, at, kind, text, replies, view, state, promptId, handled, requestId, cause };
}
