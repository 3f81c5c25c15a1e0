import type { Locale } from '../../../machines/protocol.js';
import type { HandoffReason } from '../../../machines/support/context.js';
import type { HistoryEntry } from '../../runtime/history-entry.js';

export interface TranscriptLine {
  from: 'customer' | 'assistant' | 'operator';
  text: string;
  /** In milliseconds since 1970. */
  at: number;
}

/** What `onHandoff` is given. */
export interface Handoff {
  conversationId: string;
  userId: string;
  locale: Locale;
  reason: HandoffReason;
  /** The order that the request was about, if it got that far. With `refund_failed`, the one to check. */
  orderId: string | null;
  /** The whole conversation, oldest first, as it was typed. */
  transcript: TranscriptLine[];
  /** The same on every attempt at this hand-off. */
  idempotencyKey: string;
  signal: AbortSignal;
}

export function transcriptOf(history: HistoryEntry[]): TranscriptLine[] {
  return history.flatMap(({ at, text, replies }) => [
    ...(text === null ? [] : [{ from: 'customer' as const, text, at }]),
    ...replies.map((reply) => ({ from: reply.from, text: reply.text, at })),
  ]);
}
