import type { z } from 'zod';
import { type ErrorCode, TurnstateError } from './errors.js';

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
