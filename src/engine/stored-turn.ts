import type { StateValue } from 'xstate';
import type { HistoryRow, TurnRow } from '../../db/engine/read-turns.js';
import type { Reply } from '../../machines/protocol.js';
import type { HistoryEntry } from '../runtime/history-entry.js';
import type { Snapshot } from '../runtime/snapshot.js';
import type { TraceEntry, TurnEvent } from '../runtime/trace.js';

/** A turn with all that a replay needs. For developers and operators: it may hold rubrics and prompts. */
export interface StoredTurn extends HistoryEntry {
  seed: string;
  event: TurnEvent;
  trace: TraceEntry[];
  /** The conversation after this turn. */
  snapshot: Snapshot;
}

/** What a turn answered. Stored apart from the snapshot, so that it can be read without the flow. */
export interface StoredResult {
  replies: Reply[];
  view: unknown;
  state: StateValue;
  promptId: string | null;
  handled: boolean;
}

export function encodeTurn(turn: StoredTurn): TurnRow {
  const { seq, at, requestId, cause, seed, replies, view, state, promptId, handled } = turn;
  return {
    seq,
    at,
    request_id: requestId,
    cause,
    seed,
    event: JSON.stringify(turn.event),
    result: JSON.stringify({ replies, view, state, promptId, handled } satisfies StoredResult),
    snapshot: JSON.stringify(turn.snapshot),
    trace: JSON.stringify(turn.trace),
  };
}

export function decodeResult(column: string | null): StoredResult {
  return JSON.parse(String(column));
}

export function decodeSnapshot(column: string | null): Snapshot {
  return JSON.parse(String(column));
}

export function decodeHistoryEntry(row: HistoryRow, event: TurnEvent = JSON.parse(String(row.event))): HistoryEntry {
  const { seq, at, request_id: requestId, cause } = row;
  return { seq, at, kind: event.type, text: textOf(event), ...decodeResult(row.result), requestId, cause };
}

export function decodeTurn(row: TurnRow): StoredTurn {
  const event: TurnEvent = JSON.parse(String(row.event));
  return {
    ...decodeHistoryEntry(row, event),
    seed: String(row.seed),
    event,
    trace: JSON.parse(String(row.trace)),
    snapshot: decodeSnapshot(row.snapshot),
  };
}

export function textOf(event: TurnEvent): string | null {
  return event.type === 'message' ? event.text : null;
}
