import { ZodError } from 'zod';
import type { Outcome } from '../../machines/protocol.js';
import type { CallDefinition } from '../runtime/actors.js';
import { succeeded } from '../runtime/call.js';
import { describeIssues, TurnstateError } from '../runtime/errors.js';

/** Checks a hand-written outcome as the engine checks a real one, so that a typo does not look like a bug in the flow. */
export function checkOutcome(name: string, definition: CallDefinition | undefined, outcome: Outcome): Outcome {
  if (!outcome.ok) return outcome;
  const schema = definition?.output;
  const nothingIsNull = outcome.output === undefined && schema?.type === 'null';
  const parsed = schema?.safeParse(nothingIsNull ? null : outcome.output);
  if (parsed?.error) {
    // Of a value that fits no branch of a union, Zod says only "Invalid input".
    const [first] = parsed.error.issues;
    const branches = first?.code === 'invalid_union' && !first.path.length ? first.errors : [];
    const issues =
      branches.map((inner) => describeIssues(new ZodError(inner))).join('; or ') || describeIssues(parsed.error);
    throw new TurnstateError('invalid_message', `The output given for "${name}" does not fit its schema: ${issues}`);
  }
  return succeeded(name, parsed ? parsed.data : outcome.output);
}
