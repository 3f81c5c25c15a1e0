import type { z } from 'zod';
import type { Conversation } from '../engine/archive.js';
import type { Turn } from '../engine/engine.js';
import type { HistoryEntry } from '../runtime/history-entry.js';
import type { Caller } from './caller.js';
import type * as schemas from './schemas.js';

/** What a caller may see. An end user's fields are listed one by one, so that a new one is hidden until it is added. */

export function visibleTurn(turn: Turn, caller: Caller): z.infer<typeof schemas.turn> {
  if (caller.operator) return turn;
  const { replies, view, promptId, seq, requestId, duplicate, handled, pending } = turn;
  return { replies, view, promptId, seq, requestId, duplicate, handled, pending };
}

export function visibleConversation(conversation: Conversation, caller: Caller): z.infer<typeof schemas.conversation> {
  if (caller.operator) return conversation;
  const { conversationId, flow, userId, view, promptId, seq, createdAt, updatedAt } = conversation;
  return { conversationId, flow, userId, view, promptId, seq, createdAt, updatedAt };
}

export function visibleEntry(entry: HistoryEntry, caller: Caller): z.infer<typeof schemas.historyEntry> {
  if (caller.operator) return entry;
  const { seq, at, kind, text, language, data, replies, view, promptId, handled, cause } = entry;
  // An event's id is the backend's own, and may be a ticket's or a payment's.
  const requestId = kind === 'message' ? entry.requestId : null;
  return { seq, at, kind, text, language, data, replies, view, promptId, handled, requestId, cause };
}
