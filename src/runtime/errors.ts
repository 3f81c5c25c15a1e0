import type { z } from 'zod';
import type { Failure } from '../../machines/protocol.js';

export type ErrorCode =
  | 'invalid_message'
  | 'message_too_long'
  | 'unknown_flow'
  | 'conversation_not_found'
  | 'request_id_reused'
  | 'snapshot_incompatible'
  | 'rule_violated'
  | 'busy'
  | 'flow_failed'
  | 'invalid_flow'
  | 'invalid_options'
  | 'database_unusable'
  | 'storage_failed'
  | 'engine_closed';

export interface ErrorDetails {
  cause?: unknown;
  /** With `storage_failed`: the id to send the message again with. */
  requestId?: string;
  /** With `rule_violated`: the names of the rules that the turn would have broken. */
  rules?: string[];
}

/** The error that the engine throws. `code` is stable. The message gives the cause and the fix, and may change. */
export class TurnstateError extends Error {
  override readonly name = 'TurnstateError';
  readonly code: ErrorCode;
  readonly requestId?: string;
  readonly rules?: string[];

  constructor(code: ErrorCode, message: string, { cause, requestId, rules }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    if (requestId !== undefined) this.requestId = requestId;
    if (rules) this.rules = rules;
  }
}

/** Throw this from an effect when a retry cannot help. The machine's `onError` transition is then taken at once. */
export class PermanentError extends Error {
  override readonly name = 'PermanentError';
}

const longestStoredMessage = 1000;

export function messageOf(error: unknown): string {
  // A connection refused on several addresses is an AggregateError with no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  if (typeof error === 'object' && error !== null && 'message' in error) return String(error.message);
  return String(error);
}

/** Keeps only what is safe to store: an HTTP client's error may carry the whole request, keys included. */
export function toFailure(error: unknown): Failure {
  const { name, code } = Object(error) as { name?: unknown; code?: unknown };
  return {
    name: typeof name === 'string' ? name : 'Error',
    message: messageOf(error).slice(0, longestStoredMessage),
    ...(typeof code === 'string' && { code }),
  };
}

/** A schema's issues on one line, each after its path. Zod's messages never include the value. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.map(String).join('.')}: ${message}` : message))
    .join('; ');
}

/** The value as the schema reads it. Otherwise throws an error with this code: `intro`, then the schema's issues. */
export function parseOrThrow<T>(schema: z.ZodType<T>, value: unknown, code: ErrorCode, intro = ''): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new TurnstateError(code, intro + describeIssues(error));
  return data;
}
