import type { z } from 'zod';

/** A schema's complaints on one line, each under its path. Zod's messages never repeat the value. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.map(String).join('.')}: ${message}` : message))
    .join('; ');
}
