import type { z } from 'zod';
import type { Value } from '../../machines/dialogue/field-shape.js';
import type { Text } from '../../machines/language.js';
import type { CallContext } from '../runtime/actors.js';

/** The form's values so far, by field name. */
type Filled = Readonly<Record<string, Value | undefined>>;

export interface FieldOptions<TValue> {
  /** The question. It may name other fields in braces: `'What time on {date}?'`. */
  ask: Text;
  /** What the field is called in a summary and on a button. Default: its name. */
  label?: Text;
  /** Said in place of the built-in explanation when a value is refused. */
  invalid?: Text;
  /** The customer may skip it. */
  optional?: boolean;
  /** The field applies only while this holds. It must depend on nothing but the values. */
  when?(values: Filled): boolean;
  /**
   * A task that refuses a value by returning the reason, such as "That time is taken." It runs again whenever any of
   * the form's values has changed, and must be safe to repeat.
   */
  check?(value: TValue, context: CallContext & { values: Filled }): Awaitable<Text | null | undefined>;
}

type Awaitable<T> = T | Promise<T>;

export interface DateOptions extends FieldOptions<string> {
  /** Which days are accepted, today always included. Default: `'future'`. */
  range?: 'future' | 'past' | 'any';
}

export interface TimeOptions extends FieldOptions<string> {
  /** The earliest time, such as `'12:00'`. With a range, "at 8" needs no question about the morning or the evening. */
  min?: string;
  max?: string;
}

export interface NumberOptions extends FieldOptions<number> {
  min?: number;
  max?: number;
  /** What is counted, so that "4 people" is found in any message. */
  units?: readonly string[];
  /** Accepts a fraction. Default: only whole numbers. */
  decimals?: boolean;
}

export interface ChoiceOptions<TValue extends string> extends FieldOptions<TValue> {
  /** The values, or for each value its label. A list gives the label and then other words for it. */
  options: readonly TValue[] | Readonly<Record<TValue, Text | readonly [Text, ...string[]]>>;
}

export interface TextOptions extends FieldOptions<string> {
  /** In characters. Default: 1,000. */
  maxLength?: number;
}

export interface PatternOptions extends FieldOptions<string> {
  /** The whole value has to match. */
  pattern: RegExp;
  /** A valid value. It is shown when one is refused, and `verify` uses it. */
  example: string;
}

export interface SchemaOptions<TValue extends Value> extends FieldOptions<TValue> {
  /** Gets the customer's text or, if `example` is a number, their number. */
  schema: z.ZodType<TValue>;
  /** A valid value. It is shown when one is refused, and `verify` uses it. */
  example: NoInfer<TValue>;
}

/** One question of a form. `TValue` includes `undefined` if the field may stay empty. */
export interface Field<TValue extends Value | undefined = Value | undefined> {
  readonly kind: keyof Fields;
  readonly options: unknown;
  /** Carries the type only. */
  readonly value?: [TValue];
}

/** A field is always filled only if its options have neither `optional` nor `when`. */
interface Maker<TOptions, TValue extends Value> {
  (options: TOptions & AlwaysAsked): Field<TValue>;
  (options: TOptions): Field<TValue | undefined>;
}
type AlwaysAsked = { optional?: false; when?: never };

interface Fields {
  /** Gives `'2019-03-02'`. */
  date: Maker<DateOptions, string>;
  /** Gives `'19:00'`. */
  time: Maker<TimeOptions, string>;
  number: Maker<NumberOptions, number>;
  yesNo: Maker<FieldOptions<boolean>, boolean>;
  /** Takes the customer's answer as it is. */
  text: Maker<TextOptions, string>;
  /** Finds a code, such as a booking reference, in a message. */
  pattern: Maker<PatternOptions, string>;
  choice<const TValue extends string>(options: ChoiceOptions<TValue> & AlwaysAsked): Field<TValue>;
  choice<const TValue extends string>(options: ChoiceOptions<TValue>): Field<TValue | undefined>;
  /** A value that a Zod schema accepts, such as `z.email()`. */
  schema<TValue extends Value>(options: SchemaOptions<TValue> & AlwaysAsked): Field<TValue>;
  schema<TValue extends Value>(options: SchemaOptions<TValue>): Field<TValue | undefined>;
}

const maker =
  (kind: keyof Fields) =>
  (options: unknown): Field<never> => ({ kind, options });

/**
 * The kinds of field. `form` checks their options.
 *
 * @example
 * field.number({ ask: 'How many guests?', min: 1, max: 12, units: ['people', '位'] })
 */
export const field: Fields = {
  date: maker('date'),
  time: maker('time'),
  number: maker('number'),
  yesNo: maker('yesNo'),
  text: maker('text'),
  pattern: maker('pattern'),
  choice: maker('choice'),
  schema: maker('schema'),
};
