import type { AnyActorLogic, PromiseActorLogic } from 'xstate';
import { z } from 'zod';
import type { Values } from '../../machines/dialogue/field-shape.js';
import {
  type FilledForm,
  type RefusedValue,
  refusedValueSchema,
  type Submission,
  submissionSchema,
} from '../../machines/dialogue/form/context.js';
import { type FormMachine, formMachine } from '../../machines/dialogue/form/machine.js';
import { type Proposal, proposalSchema, type ReaderInput, valueSchema } from '../../machines/dialogue/proposal.js';
import { inLanguage, type Text } from '../../machines/language.js';
import { effect, task } from '../runtime/actors.js';
import { PermanentError } from '../runtime/errors.js';
import type { Dialogue } from './dialogue.js';
import type { FormDefinition } from './form.js';

/** By the machine's config, which `provide` keeps, so that a machine with replaced guards is still recognised. */
const dialogues = new WeakMap<object, Dialogue>();

/** The dialogue behind a machine that `runForms` made. Undefined for any other actor. */
export function dialogueOf(logic: AnyActorLogic): Dialogue | undefined {
  return dialogues.get(Object(logic.config));
}

/** The form machine with its actors. It fills in any one of the dialogue's forms. */
export function runForms(dialogue: Dialogue): FormMachine {
  const definitionOf = (id: string): FormDefinition => {
    const found = dialogue.definitions.find(({ spec }) => spec.id === id);
    if (!found) throw new PermanentError(`The form "${id}" no longer exists.`);
    return found;
  };

  const machine = formMachine(dialogue.settings).provide({
    actors: {
      readAnswer: readTask(dialogue),

      checkValues: task({
        output: z.array(refusedValueSchema),
        async run({ form, values, language }: FilledForm, context) {
          const { checks } = definitionOf(form);
          const refusals = Object.entries(values).map(async ([field, value]): Promise<RefusedValue[]> => {
            const reason: unknown = await checks[field]?.(value, { ...context, values });
            if (typeof reason === 'boolean')
              throw new TypeError(
                `The check of "${field}" returned ${reason}. Return the reason to refuse, or nothing to accept.`,
              );
            return reason ? [{ field, reason: inLanguage(reason as Text, language) }] : [];
          });
          return (await Promise.all(refusals)).flat();
        },
      }),

      submitForm: effect({
        output: submissionSchema,
        async run({ form, values, language }: FilledForm, context): Promise<Submission> {
          const { spec, submit } = definitionOf(form);
          let refused: RefusedValue | undefined;
          const refuse = (field: string, reason: Text): never => {
            if (!spec.fields.some(({ name, when }) => name === field && (when?.(values) ?? true)))
              throw new PermanentError(
                `The form "${form}" has no field "${field}" that applies, so it cannot be refused.`,
              );
            refused = { field, reason: inLanguage(reason, language) };
            throw new PermanentError(refused.reason);
          };
          // The refusal stands even if `submit` catches or wraps what `refuse` threw.
          try {
            const returned = await submit({ ...context, values, refuse });
            return refused ? { refused } : { result: resultOf(returned) };
          } catch (error) {
            if (refused) return { refused };
            throw error;
          }
        },
      }),
    },
  });
  dialogues.set(machine.config, dialogue);
  return machine;
}

export function readTask({ read }: Pick<Dialogue, 'read'>): PromiseActorLogic<Proposal[], ReaderInput> {
  return task({ output: z.array(proposalSchema), run: read });
}

/** The work is done by now, so nothing that `submit` returns may fail the effect. What cannot be shown is left out. */
function resultOf(returned: unknown): Values {
  const fields = typeof returned === 'object' && returned !== null ? Object.entries(returned) : [];
  const shown = fields.map(([name, value]) => [
    name,
    value instanceof Date || typeof value === 'bigint' ? String(Object(value).toJSON?.() ?? value) : value,
  ]);
  return Object.fromEntries(shown.filter(([, value]) => valueSchema.safeParse(value).success));
}
