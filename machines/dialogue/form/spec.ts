import type { Text } from '../../language.js';
import type { FieldShape, Value, Values } from '../field-shape.js';

/** A field, as the machine needs it: checked, with its defaults filled in, and without its I/O. */
export type FieldSpec = FieldShape & {
  ask: Text;
  label: Text;
  /** Replaces the built-in explanation of a refused value. */
  invalid?: Text | undefined;
  optional: boolean;
  when?: ((values: Values) => boolean) | undefined;
  hasCheck: boolean;
  /** For a choice: what each value is called on its button and in the summary. */
  optionLabels?: Readonly<Record<string, Text>>;
  /** For a number: whether it may have a fraction. */
  decimals?: boolean | undefined;
  /** For a time. */
  earliest?: string | undefined;
  latest?: string | undefined;
  /** For a text. */
  maxLength?: number;
  /** For a field with a schema: the value as the schema returns it, or undefined if the schema refuses it. */
  parse?: (value: Value) => Value | undefined;
  /** For a pattern or a schema: a valid value, shown to a customer whose own is refused. */
  example?: Value;
};

export interface FormSpec {
  id: string;
  title: Text;
  examples: readonly string[];
  /** The title in every language, whose words a customer may repeat in a yes: "yes, book it". */
  subject: readonly string[];
  fields: readonly FieldSpec[];
  /** `true` lists the values under the title. Without it, the form is submitted as soon as it is full. */
  confirm?: Text | true | undefined;
  done?: Text | undefined;
}

/** Why a value is refused. Each is also the name of the text that explains it. */
export type Refusal =
  'tooSmall' | 'tooLarge' | 'tooEarly' | 'tooLate' | 'notWhole' | 'tooLong' | 'dayPassed' | 'dayToCome' | 'notValid';

export const timeFormat = /^([01]\d|2[0-3]):[0-5]\d$/;

/** Checks a value against its field. `today` is in the customer's time zone, and is unknown before the first message. */
export function refusalOf(field: FieldSpec, value: Value, today: string | undefined): Refusal | undefined {
  if (field.parse) return field.parse(value) === value ? undefined : 'notValid';
  if (field.kind === 'yesNo') return unless(typeof value === 'boolean', 'notValid');
  if (field.kind === 'number') {
    if (typeof value !== 'number') return 'notValid';
    return (
      unless(value >= (field.min ?? value), 'tooSmall') ??
      unless(value <= (field.max ?? value), 'tooLarge') ??
      unless(field.decimals || Number.isSafeInteger(value), 'notWhole')
    );
  }
  if (typeof value !== 'string' || value.trim() === '') return 'notValid';
  switch (field.kind) {
    case 'date':
      return (
        unless(isDate(value), 'notValid') ??
        unless(field.range !== 'future' || value >= (today ?? value), 'dayPassed') ??
        unless(field.range !== 'past' || value <= (today ?? value), 'dayToCome')
      );
    case 'time':
      return (
        unless(timeFormat.test(value), 'notValid') ??
        unless(value >= (field.earliest ?? value), 'tooEarly') ??
        unless(value <= (field.latest ?? value), 'tooLate')
      );
    case 'choice':
      return unless(
        field.options.some((option) => option.value === value),
        'notValid',
      );
    case 'pattern':
      return unless(matchesWhole(field.pattern, value), 'notValid');
    case 'text':
      return unless([...value].length <= (field.maxLength ?? value.length), 'tooLong');
  }
}

/**
 * The values that count: those of the form's present fields that are valid and whose `when` holds. A stored value may
 * have stopped counting, because of a deploy, a correction to another field, or a new day.
 */
export function validValues(form: FormSpec, stored: Values, today: string | undefined): Values {
  let fields = form.fields.filter(
    (field) => Object.hasOwn(stored, field.name) && !refusalOf(field, stored[field.name] as Value, today),
  );
  // Dropping one value may end the condition of another.
  for (;;) {
    const values = Object.fromEntries(fields.map(({ name }) => [name, stored[name] as Value]));
    const wanted = fields.filter(({ when }) => when?.(values) ?? true);
    if (wanted.length === fields.length) return values;
    fields = wanted;
  }
}

/** The fields that are still to be asked, in the form's order. */
export function missingFields(form: FormSpec, values: Values, skipped: readonly string[]): FieldSpec[] {
  return form.fields.filter(
    ({ name, optional, when }) =>
      !Object.hasOwn(values, name) && !(optional && skipped.includes(name)) && (when?.(values) ?? true),
  );
}

export function sameValues(one: Values, other: Values): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

function unless(holds: boolean, refusal: Refusal): Refusal | undefined {
  return holds ? undefined : refusal;
}

function isDate(value: string): boolean {
  // `Date` turns 30 February into a day in March, so the day has to survive the round trip.
  return /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value) === true;
}

function matchesWhole({ source, flags }: RegExp, value: string): boolean {
  return new RegExp(`^(?:${source})$`, flags.replace(/[gmy]/g, '')).test(value);
}
