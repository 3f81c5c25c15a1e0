import type { z } from 'zod';
import { InvalidOutputError } from '../../runtime/call.js';
import { describeIssues } from '../../runtime/errors.js';

/** Holds what an option's function returned to the same standard as a model's output. */
export function validateResult<T>(option: string, schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new InvalidOutputError(`${option} returned a value that fails the schema: ${describeIssues(error)}`);
  return data;
}
