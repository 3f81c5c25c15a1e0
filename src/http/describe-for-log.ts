import { ModelError } from '../model/model-error.js';
import { type ErrorCode, TurnstateError } from '../runtime/errors.js';
import { HttpError } from './errors.js';

/** The messages of these codes are the engine's own words throughout. The others quote a cause. */
const quotesNothing: readonly ErrorCode[] = ['rule_violated', 'invalid_options', 'engine_closed', 'busy'];
const mostCauses = 5;

/**
 * An error on one line that can hold no user's text and no key. A message that other code wrote may quote either, as
 * those of `JSON.parse` and HTTP clients do, so the line gives that error's class, its code and where it was thrown.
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

/** The first frame outside Node itself. The message is cut off first, since a line of it could pass for a frame. */
function placeOf({ stack = '', message }: Error): string {
  const start = stack.indexOf(message);
  if (start === -1) return '';
  return /^ +(at (?!.*node:).*:\d+:\d+\)?)$/m.exec(stack.slice(start + message.length))?.[1] ?? '';
}
