import { type AnyErrorCode, HttpError } from '../errors.js';

/** How a message or an event can be refused. */
export const turnErrors: readonly AnyErrorCode[] = [
  'invalid_message',
  'message_too_long',
  'unknown_flow',
  'conversation_not_found',
  'request_id_reused',
  'busy',
  'rule_violated',
  'flow_failed',
  'snapshot_incompatible',
  'engine_closed',
];

/** A body may be all that `send` or `dispatch` takes, but must not contradict the path. */
export function checkSameId(id: string, { conversationId = id }: { conversationId?: string | undefined }): void {
  if (conversationId === id) return;
  throw new HttpError('invalid_message', "The body's conversationId differs from the path's. Leave it out.");
}
