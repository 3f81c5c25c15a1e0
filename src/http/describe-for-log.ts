import { ModelError } from '../model/model-error.js';
import { type ErrorCode, TurnstateError } from '../runtime/errors.js';
import { HttpError } from './errors.js';

/** Messages with these codes are written by the engine alone. Others may quote a cause. */
const quotesNothing: readonly ErrorCode[] = ['rule_violated', 'invalid_options', 'engine_closed', 'busy'];
const mostCauses = 5;

/**
 * Describes an error on one line, without users' text or keys. Messages from other code, such as `JSON.parse` or an HTTP
 * client, may quote both. For those the line gives only the class, the code and where the error was thrown.
 */
export function describeForLog(error: unknown): string {
  const links: string[] = [];
  let link = error;
  while (link instanceof Error && links.length < mostCauses) {
    const { code } = link as { code?: unknown };
    const label = typeof code === 'string' && /^\w{1,40}$/.test(code) ? `${link.name} ${code}` : link.name;
    const isLast = isSafe(link) || !(link.cause instanceof Error);
    links.push(isSafe(link) ? `${label}: ${link.message}` : isLast ? `${label} ${placeOf(link)}`.trim() : label);
    link = isLast ? undefined : link.cause;
  }
  return (links.join(', caused by ') || 'a value that is not an Error').replace(/\p{Cc}+/gu, ' ');
}

function isSafe(error: Error): boolean {
  if (error instanceof TurnstateError) return quotesNothing.includes(error.code);
  return error instanceof ModelError || error instanceof HttpError;
}

/** The first frame outside Node itself. The message is cut off first, since a line of it could look like a frame. */
function placeOf({ stack = '', message }: Error): string {
  const start = stack.indexOf(message);
  if (start === -1) return '';
  return /^ +(at (?!.*node:).*:\d+:\d+\)?)$/m.exec(stack.slice(start + message.length))?.[1] ?? '';
}
