import type { z } from 'zod';
import { describeIssues } from '../runtime/describe-issues.js';
import { type AnyErrorCode, HttpError } from './errors.js';

export const largestBody = 1_000_000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The request's JSON, as the schema reads it. Reading stops as soon as the body is known to be too large. */
export async function readJson<T>(
  request: Request,
  schema: z.ZodType<T>,
  code: AnyErrorCode = 'invalid_request',
): Promise<T> {
  checkMediaType(request.headers);
  return check(schema, parseJson(await readBytes(request)), 'body', code);
}

export function check<T>(
  schema: z.ZodType<T>,
  value: unknown,
  part: string,
  code: AnyErrorCode = 'invalid_request',
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new HttpError(code, `The ${part} is not valid. ${describeIssues(result.error)}`);
}

/**
 * Any site can make a browser post a form or plain text, with the user's cookies; for JSON the browser asks first.
 * Only browsers send `Origin`, so `curl -d` needs no header.
 */
function checkMediaType(headers: Headers): void {
  if (!headers.has('origin') || /^application\/json\s*(;|$)/i.test(headers.get('content-type') ?? '')) return;
  throw new HttpError('unsupported_media_type', 'Send the body with "Content-Type: application/json".');
}

async function readBytes(request: Request): Promise<Uint8Array> {
  const declared = Number(request.headers.get('content-length') ?? Number.NaN);
  if (declared > largestBody) throw tooLarge();
  if (request.bodyUsed) {
    throw new HttpError('internal_error', 'The body was read before the handler, by `authenticate` or a body parser.');
  }
  // A server holds a client to the length that it declared, and reading at once is far cheaper than a stream.
  const hasLength = declared >= 0 && !request.headers.has('transfer-encoding');
  let bytes: Uint8Array;
  try {
    bytes = hasLength ? new Uint8Array(await request.arrayBuffer()) : await readUntilTooLarge(request);
  } catch {
    throw new HttpError('invalid_request', 'The body broke off before its end.');
  }
  if (bytes.length > largestBody) throw tooLarge();
  return bytes;
}

async function readUntilTooLarge({ body }: Request): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  // Some servers drop the connection when a body is cancelled, and the client would never see the answer.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > largestBody) break;
  }
  return Buffer.concat(chunks);
}

function parseJson(bytes: Uint8Array): unknown {
  if (!bytes.length) throw new HttpError('invalid_json', 'The body is empty. Send a JSON object.');
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const problem = error instanceof SyntaxError ? `JSON: ${error.message}` : 'UTF-8';
    throw new HttpError('invalid_json', `The body is not valid ${problem}.`);
  }
}

function tooLarge(): HttpError {
  return new HttpError('body_too_large', `A body may have at most ${largestBody} bytes.`);
}
