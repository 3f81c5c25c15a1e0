import type { HistoryEntry } from '../runtime/history-entry.js';
import type { Snapshot } from '../runtime/snapshot.js';
import type { Step, TurnStart } from '../runtime/step.js';
import type { TraceEntry, TurnEvent } from '../runtime/trace.js';

/** A turn with everything that a replay needs. For developers and operators only: it may hold rubrics and prompts. */
export interface StoredTurn extends HistoryEntry {
  seed: string;
  event: TurnEvent;
  trace: TraceEntry[];
  /** The conversation after this turn. */
  snapshot: Snapshot;
}

export function toStoredTurn(
  { seq, now: at, seed, event }: Pick<TurnStart, 'seq' | 'now' | 'seed' | 'event'>,
  { replies, view, handled, cause, trace, snapshot }: Omit<Step, 'state' | 'brokenRules'>,
  requestId: string | null,
): StoredTurn {
  const result = { replies, view, state: snapshot.machine.value, promptId: snapshot.promptId, handled };
  return {
    seq,
    at,
    kind: event.type,
    ...messageFields(event),
    ...result,
    requestId,
    cause,
    seed,
    event,
    trace,
    snapshot,
  };
}

/** What a transcript shows of the event that started a turn. */
function messageFields(event: TurnEvent): Pick<HistoryEntry, 'text' | 'language' | 'data'> {
  if (event.type !== 'message') return { text: null };
  const { text, language, data } = event;
  return { text, ...(language && { language }), ...(data !== undefined && { data }) };
}

/** The turn without what only developers may see. */
export function toHistoryEntry({ seed, event, trace, snapshot, ...entry }: StoredTurn): HistoryEntry {
  return entry;
}
