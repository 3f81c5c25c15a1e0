import type { z } from 'zod';

/** Public types name this, so it stays out of files that import the AI SDK, whose types need packages that users lack. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface Completion {
  text: string;
  finishReason: string | undefined;
}

/** A `fault` describes the output without quoting it, because output may repeat what a user wrote. */
export type OutputResult<T> = { ok: true; output: T } | { ok: false; fault: string };

const faultsNamed = 3;

export function readOutput<T>({ text, finishReason }: Completion, schema: z.ZodType<T>): OutputResult<T> {
  if (finishReason === 'content-filter') return { ok: false, fault: 'it was stopped by a content filter' };
  let json: unknown;
  try {
    json = JSON.parse(unwrap(text));
  } catch {
    return { ok: false, fault: finishReason === 'length' ? 'it was cut off at the token limit' : 'it was not JSON' };
  }
  const result = schema.safeParse(json);
  if (result.success) return { ok: true, output: result.data };
  return { ok: false, fault: result.error.issues.slice(0, faultsNamed).map(describeIssue).join('; ') };
}

/**
 * Removes a leading `<think>` block, and a code fence around all the rest. JSON is never picked out of prose or
 * completed, because a grader may only be quoting a learner's `{"correct": true}`. For the same reason the AI SDK's
 * `extractReasoningMiddleware` does not fit: it also cuts from a `<think>` in one JSON string to a `</think>` in another.
 */
function unwrap(text: string): string {
  const answer = text.replace(/^\s*<(think|thinking)>.*?<\/\1>/s, '').trim();
  return /^```(?:json)?(.*)```$/is.exec(answer)?.[1] ?? answer;
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const problem = issue.code === 'unrecognized_keys' ? 'has fields that were not asked for' : issue.message;
  return `${issue.path.join('.') || 'the object'}: ${problem}`;
}
