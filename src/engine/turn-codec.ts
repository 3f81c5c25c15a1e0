/** How a turn is laid out in its row: JSON, by position where field names would outweigh their values. */
import type { StateValue } from 'xstate';
import type { HistoryRow, TurnRow } from '../../db/engine/read-turns.js';
import type { Locale, Reply } from '../../machines/protocol.js';
import { TurnstateError } from '../runtime/errors.js';
import type { HistoryEntry } from '../runtime/history-entry.js';
import type { MachineState, PendingEffect, Snapshot, Timer } from '../runtime/snapshot.js';
import type { TurnEvent } from '../runtime/trace.js';
import { type StoredTurn, textOf } from './stored-turn.js';
import { decodeTrace, encodeTrace } from './trace-codec.js';

type PackedEvent = [text: string, stale: boolean, locale: Locale] | TurnEvent;
/** A reply that is only the assistant's text is that text. */
type PackedResult = [
  replies: (string | Reply)[],
  view: unknown,
  state: StateValue,
  promptId: string | null,
  handled: boolean,
];
type PackedSnapshot = [
  format: number,
  version: number,
  locale: Locale,
  promptId: string | null,
  machine: MachineState,
  timers: Timer[],
  effects: PendingEffect[],
];

/** What a turn answered. Stored apart from the snapshot, so that it can be read without the flow. */
type Result = Pick<HistoryEntry, 'replies' | 'view' | 'state' | 'promptId' | 'handled'>;

export function encodeTurn(turn: StoredTurn, fingerprint: string | null): TurnRow & { fingerprint: string | null } {
  const { event, view, state, handled } = turn;
  const { format, version, locale, promptId, machine, timers, effects } = turn.snapshot;
  const replies = turn.replies.map((reply) => (reply.from === 'assistant' && !reply.choices ? reply.text : reply));
  return {
    seq: turn.seq,
    at: turn.at,
    request_id: turn.requestId,
    fingerprint,
    cause: turn.cause,
    seed: turn.seed,
    event: JSON.stringify(
      (event.type === 'message' ? [event.text, event.stale, event.locale] : event) satisfies PackedEvent,
    ),
    result: JSON.stringify([replies, view, state, promptId, handled] satisfies PackedResult),
    snapshot: JSON.stringify([format, version, locale, promptId, machine, timers, effects] satisfies PackedSnapshot),
    trace: encodeTrace(turn.trace),
  };
}

export function decodeResult(column: string | null): Result {
  const [packed, view, state, promptId, handled]: PackedResult = JSON.parse(String(column));
  const replies = packed.map(
    (reply): Reply => (typeof reply === 'string' ? { text: reply, from: 'assistant' } : reply),
  );
  return { replies, view, state, promptId, handled };
}

export function decodeSnapshot(column: string | null): Snapshot {
  try {
    const [format, version, locale, promptId, machine, timers, effects]: PackedSnapshot = JSON.parse(String(column));
    if (!machine || !Array.isArray(timers) || !Array.isArray(effects)) throw new Error('Parts of it are missing.');
    return { format, version, locale, promptId, machine, timers, effects };
  } catch (cause) {
    throw new TurnstateError(
      'snapshot_incompatible',
      'The stored snapshot cannot be read: it is damaged, or a newer Turnstate wrote it. The conversation is unchanged.',
      { cause },
    );
  }
}

export function decodeHistoryEntry(row: HistoryRow, event: TurnEvent = decodeEvent(row.event)): HistoryEntry {
  const { seq, at, request_id: requestId, cause } = row;
  const { replies, view, state, promptId, handled } = decodeResult(row.result);
  return { seq, at, kind: event.type, text: textOf(event), replies, view, state, promptId, handled, requestId, cause };
}

export function decodeTurn(row: TurnRow): StoredTurn {
  const event = decodeEvent(row.event);
  return Object.assign(decodeHistoryEntry(row, event), {
    seed: String(row.seed),
    event,
    trace: decodeTrace(String(row.trace)),
    snapshot: decodeSnapshot(row.snapshot),
  });
}

function decodeEvent(column: string | null): TurnEvent {
  const packed: PackedEvent = JSON.parse(String(column));
  return Array.isArray(packed) ? { type: 'message', text: packed[0], stale: packed[1], locale: packed[2] } : packed;
}
