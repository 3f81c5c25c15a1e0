import { toFailure } from '../runtime/errors.js';

/** Where a failure happened. */
export interface ErrorOrigin {
  during: 'task' | 'effect' | 'timer' | 'outcome' | 'poll' | 'listener';
  flow?: string;
  conversationId?: string;
  /** The task's or the effect's. */
  name?: string;
}

export type ErrorListener = (error: unknown, origin: ErrorOrigin) => void;

export function describeError(error: unknown, { during, flow, name }: ErrorOrigin): string {
  const { code, message } = toFailure(error);
  const subject = [flow, during, name && `"${name}"`].filter(Boolean).join(' ');
  return `${subject} failed${code ? ` (${code})` : ''}: ${message.replace(/\p{Cc}+/gu, ' ')}`;
}

/** Wraps the given listener, or one that logs, so that it cannot throw in the middle of a turn. */
export function errorListener(listener: ErrorListener | undefined): ErrorListener {
  const log: ErrorListener = (error, origin) => console.error(`turnstate: ${describeError(error, origin)}`);
  return async (error, origin) => {
    try {
      // The listener may be async, and its rejection would end the process.
      await (listener ?? log)(error, origin);
    } catch (listenerError) {
      log(listenerError, { during: 'listener' });
    }
  };
}
