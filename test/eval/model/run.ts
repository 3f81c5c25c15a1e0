import { ModelError } from '../../../src/model/model-error.js';
import type { ModelOption } from '../../../src/model/model-option.js';
import type { Sampling } from './sample.js';

export interface Run {
  model: ModelOption;
  sampling: Sampling;
  note: (...values: unknown[]) => void;
}

/** Unusable output is a result to count. Any other fault would make the figures meaningless, so it ends the run. */
export async function unlessInvalid<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ModelError && error.code === 'model_output_invalid') return undefined;
    throw error;
  }
}

export function share<T>(items: T[], counts: (item: T) => unknown): string {
  const part = items.filter(counts).length;
  return `${part} of ${items.length}${items.length > 0 ? ` (${Math.round((100 * part) / items.length)}%)` : ''}`;
}
