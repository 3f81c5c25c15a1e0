import type { Failure, Outcome } from '../../../machines/protocol.js';
import type { JsonChoice } from './json-dialog.js';

/** The two ways that a task or an effect can end, for a `JsonDialog`. The server checks what is typed. */
export function outcomeChoices(from: Outcome, submit: (outcome: Outcome) => Promise<void>): JsonChoice[] {
  return [
    { name: 'Succeeds', initial: from.ok ? from.output : undefined, submit: (output) => submit({ ok: true, output }) },
    {
      name: 'Fails',
      initial: from.ok ? { name: 'Error', message: 'It failed.' } : from.error,
      submit: (error) => submit({ ok: false, error: error as Failure }),
    },
  ];
}
