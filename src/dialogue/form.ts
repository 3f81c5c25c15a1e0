import { z } from 'zod';
import type { Values } from '../../machines/dialogue/field-shape.js';
import type { FormSpec } from '../../machines/dialogue/form/spec.js';
import { type Text, wordingsOf } from '../../machines/language.js';
import { placeholdersOf } from '../../machines/placeholders.js';
import type { EffectContext } from '../runtime/actors.js';
import { TurnstateError } from '../runtime/errors.js';
import type { Field } from './field.js';
import { type AnyFieldOptions, fieldProblem, fieldSchema, fieldSpec } from './field-spec.js';
import { aFunction, aText, checkOptions, someWords } from './option-schemas.js';

type Fields = Record<string, Field>;

/** The values of a form with these fields. One that is optional, or has a `when`, may be undefined. */
export type FormValues<TFields extends Fields> = {
  [TName in keyof TFields]: NonNullable<TFields[TName]['value']>[0];
};

export interface SubmitContext<TValues> extends EffectContext {
  values: TValues;
  /** Refuses a value after all: the customer is told the reason, and is asked for that field again. It never returns. */
  refuse(field: keyof TValues & string, reason: Text): never;
}

export interface FormOptions<TFields extends Fields> {
  /** Stored with waiting conversations, so keep it when you change the form. */
  id: string;
  /** What the form is called on a button and in replies. */
  title: Text;
  /** What customers say to start it, in any languages. The title counts as one. */
  examples?: readonly string[];
  /** In the order in which they are asked. */
  fields: TFields;
  /**
   * The summary that needs a yes, with fields in braces. Values that it leaves out are listed under it, and `true`
   * lists them all. Without it, the form is submitted as soon as it is full.
   */
  confirm?: Text | true;
  /** An effect: it runs after the commit, at least once, always with the same `idempotencyKey`. */
  submit(context: SubmitContext<FormValues<TFields>>): unknown;
  /** The names that `submit` returns for `done`. With this list, a misspelt placeholder fails when the form is defined. */
  returns?: readonly string[];
  /** Said when `submit` has succeeded, with fields and what `submit` returned in braces. */
  done?: Text;
}

/** A checked form, for `assistantFlow`, `supportFlow` or `formActor`. */
export interface Form {
  readonly id: string;
  readonly [definition]: FormDefinition;
}

/** The form's two halves: what its machine needs, and the author's functions that do I/O. */
export interface FormDefinition {
  spec: FormSpec;
  checks: Record<string, AnyFieldOptions['check']>;
  submit(context: SubmitContext<Values>): unknown;
}

export const definition = Symbol.for('turnstate.form');

const formSchema = z.strictObject({
  id: z
    .string('must be a text')
    .regex(/^[\w.-]{1,64}$/, 'must be 1 to 64 letters, digits, dots, hyphens or underscores'),
  title: aText,
  examples: z.array(someWords, 'must be a list of texts').optional(),
  fields: z.record(z.string(), z.unknown(), 'must be an object with a field for each name'),
  confirm: z.union([z.literal(true), aText], 'must be true, a text, or a text for each language').optional(),
  submit: aFunction,
  returns: z.array(someWords, 'must be a list of names').optional(),
  done: aText.optional(),
});

/**
 * Defines a request that needs some values, such as a booking. A mistake in it throws `invalid_options` at once.
 *
 * @example
 * const callback = form({
 *   id: 'callback',
 *   title: 'Ask for a call',
 *   fields: { time: field.time({ ask: 'What time suits you?' }) },
 *   confirm: 'Shall we call at {time}?',
 *   submit: ({ values, userId, idempotencyKey }) => calls.add({ ...values, userId, idempotencyKey }),
 * });
 */
export function form<TFields extends Fields>(options: FormOptions<TFields>): Form {
  const opening = `The form ${JSON.stringify(options?.id ?? '')} cannot be defined.`;
  checkOptions(formSchema, options, opening);
  const { id, title, examples = [], confirm, done } = options;
  const entries = Object.entries(options.fields);
  for (const [name, field] of entries)
    checkOptions(fieldSchema(field), field?.options ?? field, `${opening} In the field "${name}":`);

  const fields = entries.map(([name, field]) =>
    fieldSpec(name, field, entries.filter(([, { kind }]) => kind === field.kind).length === 1),
  );
  const spec: FormSpec = { id, title, examples, subject: wordingsOf(title), fields, confirm, done };
  const [problem] = problemsOf(spec, options.returns);
  if (problem) throw new TurnstateError('invalid_options', `${opening} ${problem}.`);

  const checks = Object.fromEntries(entries.map(([name, field]) => [name, (field.options as AnyFieldOptions).check]));
  return { id, [definition]: { spec, checks, submit: options.submit as FormDefinition['submit'] } };
}

function* problemsOf({ fields, confirm, done }: FormSpec, returns: readonly string[] | undefined): Iterable<string> {
  const names = fields.map(({ name }) => name);
  for (const field of fields) {
    const problem =
      /^[a-z]\w*$/i.test(field.name) && !(field.name in {})
        ? (fieldProblem(field) ?? unknownPlaceholder('ask', field.ask, names))
        : 'its name must start with a letter, hold only letters, digits and underscores, and not be one that every object has';
    if (problem) yield `In the field "${field.name}": ${problem}`;
  }
  const problems = [
    confirm !== true && unknownPlaceholder('confirm', confirm, names),
    unknownPlaceholder('done', done, returns && [...names, ...returns]),
  ];
  yield* problems.filter((problem) => typeof problem === 'string');
}

/** Without `known`, any well-formed name may be meant. */
function unknownPlaceholder(option: string, text: Text = '', known?: readonly string[]): string | undefined {
  const unknown = wordingsOf(text)
    .flatMap((wording) => wording.match(/\{[^{}]*\}/g) ?? [])
    .find((written) => !placeholdersOf(written).length || !(known?.includes(written.slice(1, -1)) ?? true));
  const choices = known?.length ? `. It can fill in ${known.map((name) => `{${name}}`).join(', ')}` : '';
  return unknown && `${option} has the unknown placeholder ${unknown}${choices}`;
}
