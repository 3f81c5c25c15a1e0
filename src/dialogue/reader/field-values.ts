import { dayIn } from '../../../machines/dialogue/customer.js';
import type { Value } from '../../../machines/dialogue/field-shape.js';
import { type FieldSpec, type FormSpec, refusalOf } from '../../../machines/dialogue/form/spec.js';
import type { FieldProposal, ReaderInput } from '../../../machines/dialogue/proposal.js';
import { type FoundValue, readValues } from '../values/read-values.js';

/** Finds a form's values in a text. `rest` is the text without them. */
export async function valuesIn(
  text: string,
  form: Pick<FormSpec, 'id' | 'fields'>,
  { open, language, timeZone }: ReaderInput,
  now: number,
): Promise<{ proposals: FieldProposal[]; rest: string }> {
  const { field: asked = null, values: filled = {}, former, askedAgain } = open?.form === form.id ? open : {};
  const values = asked === null || former === undefined ? filled : { ...filled, [asked]: former };
  const { found, rejected, rest } = await readValues(text, {
    fields: form.fields,
    asked,
    askedAgain,
    values,
    now,
    timeZone,
    language,
  });
  const proposals = form.fields.flatMap((field): FieldProposal[] => {
    const mention = found.find((candidate) => candidate.field === field.name);
    if (mention) return [proposalOf(mention, field, form.id, dayIn(timeZone, now))];
    return rejected.includes(field.name) && field.name !== asked
      ? [{ type: 'change', form: form.id, field: field.name }]
      : [];
  });
  return { proposals, rest };
}

function proposalOf(
  { quote, value, options = [] }: FoundValue,
  field: FieldSpec,
  form: string,
  today: string,
): FieldProposal {
  const about = { form, field: field.name, quote };
  // Of several readings, the customer will have meant one that the field accepts.
  const possible = options.filter((option) => !refusalOf(field, option, today));
  const only = value ?? (possible.length > 1 ? undefined : (possible[0] ?? options.at(-1)));
  return only === undefined
    ? { type: 'doubt', ...about, options: possible }
    : { type: 'set', ...about, value: parsed(only, field) };
}

const mostWordsTried = 50;

/** With a schema, the value may be one word of the answer: "it's ann@example.com, thanks". */
export function parsed(value: Value, { parse }: FieldSpec): Value {
  if (!parse) return value;
  const words = typeof value === 'string' ? value.split(/[\s,，。;；:：<>()]+|\p{sc=Han}+/u, mostWordsTried) : [];
  const accepted = words.flatMap((word) => (word ? (parse(word.replace(/[.!]$/, '')) ?? []) : []));
  // A schema that accepts several of the words is about the whole answer, such as its length.
  return (
    parse(value) ?? (accepted.length === 1 && String(accepted[0]).match(/[\d@./]/) ? (accepted[0] as Value) : value)
  );
}
