import type { PromiseActorLogic } from 'xstate';
import { z } from 'zod';
import type { Values } from '../../machines/dialogue/field-shape.js';
import type { HandoffReason } from '../../machines/dialogue/handoff.js';
import type { Locale } from '../../machines/protocol.js';
import { effect } from '../runtime/actors.js';
import type { HistoryEntry } from '../runtime/history-entry.js';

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
  /** The form that was being filled in. `submitFailed` means that nobody knows whether it went through. */
  form?: { id: string; values: Values; submitFailed?: true } | undefined;
  /** The whole conversation, oldest first, as it was typed. */
  transcript: TranscriptLine[];
  /** The same on every attempt at this hand-off. */
  idempotencyKey: string;
  signal: AbortSignal;
}

/** The part of a `Handoff` that the machine knows. The effect adds the rest. */
export type Notice = Omit<Handoff, 'conversationId' | 'userId' | 'locale' | 'transcript' | 'idempotencyKey' | 'signal'>;

/** The effect that the hand-off machine invokes as `notifyOperators`. Its input is a `Notice`. */
export function notifyOperators(
  onHandoff: ((handoff: Handoff) => unknown) | undefined,
): PromiseActorLogic<null, object> {
  return effect({
    output: z.null(),
    async run(notice, { conversationId, userId, locale, idempotencyKey, signal, history }) {
      if (!onHandoff) return null;
      const transcript = transcriptOf(await history());
      await onHandoff({ conversationId, userId, locale, ...(notice as Notice), transcript, idempotencyKey, signal });
      return null;
    },
  });
}

export function transcriptOf(history: HistoryEntry[]): TranscriptLine[] {
  return history.flatMap(({ at, text, replies }) => [
    ...(text === null ? [] : [{ from: 'customer' as const, text, at }]),
    ...replies.map((reply) => ({ from: reply.from, text: reply.text, at })),
  ]);
}
