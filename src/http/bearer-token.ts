import { hash, timingSafeEqual } from 'node:crypto';
import { TurnstateError } from '../runtime/errors.js';
import type { Caller } from './caller.js';

/**
 * An `authenticate` that treats a request with `Authorization: Bearer <token>` as an operator's, and refuses all others.
 * The comparison takes constant time. A blank or missing token throws `invalid_options`.
 *
 * @example
 * const handler = createHandler({ engine, authenticate: bearerToken(process.env.TURNSTATE_TOKEN) });
 */
export function bearerToken(token: string | undefined): (request: Request) => Caller | undefined {
  if (typeof token !== 'string' || !/^[\x21-\x7e]+(?: +[\x21-\x7e]+)*$/.test(token)) {
    throw new TurnstateError(
      'invalid_options',
      'A token must be printable ASCII and not blank, to fit in a header. Make one with `openssl rand -hex 32`.',
    );
  }
  const expected = digest(token);
  return (request) => {
    const given = /^Bearer +(.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
    return given !== undefined && timingSafeEqual(digest(given), expected) ? { operator: true } : undefined;
  };
}

/** All digests have the same length, so timing does not reveal the token's. */
function digest(token: string): Buffer {
  return hash('sha256', token, 'buffer');
}
