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
    ...messageFields(event),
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

/** What a transcript shows of the event that started a turn. */
export function messageFields(event: TurnEvent): Pick<HistoryEntry, 'text' | 'language' | 'data'> {
  if (event.type !== 'message') return { text: null };
  const { text, language, data } = event;
  return { text, ...(language && { language }), ...(data !== undefined && { data }) };
}

/** The turn without what only developers may see. */
export function toHistoryEntry(turn: StoredTurn): HistoryEntry {
  const { seq, at, kind, event, replies, view, state, promptId, handled, requestId, cause } = turn;
  return { seq, at, kind, ...messageFields(event), replies, view, state, promptId, handled, requestId, cause };
}
