import { z } from 'zod';
import type { FieldShape, Value } from '../../machines/dialogue/field-shape.js';
import { type FieldSpec, refusalOf, timeFormat } from '../../machines/dialogue/form/spec.js';
import { valueSchema } from '../../machines/dialogue/proposal.js';
import { type Text, wordingsOf } from '../../machines/language.js';
import { messageOf } from '../runtime/errors.js';
import type {
  ChoiceOptions,
  DateOptions,
  Field,
  FieldOptions,
  NumberOptions,
  PatternOptions,
  SchemaOptions,
  TextOptions,
  TimeOptions,
} from './field.js';
import { aFunction, aText, someWords } from './option-schemas.js';

/** The options of any kind of field, once `fieldOptionsSchema` has passed them. */
export type AnyFieldOptions = FieldOptions<Value> &
  Partial<Omit<DateOptions & NumberOptions & TextOptions & ChoiceOptions<string>, keyof FieldOptions<Value>>> &
  Partial<Pick<PatternOptions, 'pattern'> & Pick<SchemaOptions<Value>, 'schema' | 'example'>>;

const longestText = 1000;
const aBoolean = z.boolean('must be true or false');
const aNumber = z.number('must be a number');
const inHours = "must be a time in 24 hours, such as '09:30'";
const aTime = z.string(inHours).regex(timeFormat, inHours);

const commonOptions = {
  ask: aText,
  label: aText.optional(),
  invalid: aText.optional(),
  optional: aBoolean.optional(),
  when: aFunction.optional(),
  check: aFunction.optional(),
};

const ownOptions: Record<Field['kind'], z.ZodRawShape> = {
  date: { range: z.enum(['future', 'past', 'any']).optional() },
  time: { min: aTime.optional(), max: aTime.optional() },
  yesNo: {},
  number: {
    min: aNumber.optional(),
    max: aNumber.optional(),
    units: z.array(someWords, 'must be a list of words').optional(),
    decimals: aBoolean.optional(),
  },
  text: { maxLength: z.int().min(1).optional() },
  pattern: {
    pattern: z.instanceof(RegExp, { error: 'must be a RegExp' }),
    example: z.string('must be a text that matches the pattern'),
  },
  schema: {
    schema: z.custom((value) => typeof Object(value).safeParse === 'function', 'must be a Zod schema'),
    example: z.union([z.string(), z.number()], 'must be a text or a number that the schema accepts'),
  },
  choice: {
    options: z.union(
      [z.array(someWords), z.record(someWords, z.union([aText, z.tuple([aText], someWords)]))],
      'must be a list of texts, or an object with a label for each value',
    ),
  },
};

/** Checks one entry of a form's `fields`. */
export function fieldSchema(field: unknown): z.ZodType {
  const { kind } = Object(field) as Field;
  if (!Object.hasOwn(ownOptions, kind)) return z.never("must come from field, as in field.text({ ask: '…' })");
  return z.strictObject({ ...commonOptions, ...ownOptions[kind] });
}

/** Labels for a field that has none, if no other field is of its kind. Without them, a Chinese summary says "date". */
const chineseLabels: Partial<Record<Field['kind'], Record<string, string>>> = {
  date: { 'zh-TW': '日期', 'zh-CN': '日期' },
  time: { 'zh-TW': '時間', 'zh-CN': '时间' },
  number: { 'zh-TW': '數量', 'zh-CN': '数量' },
};

export function fieldSpec(name: string, { kind, options: given }: Field, isOnlyOfKind: boolean): FieldSpec {
  const options = given as AnyFieldOptions;
  const { ask, invalid, optional = false, when, check, decimals, schema, example } = options;
  const spoken = name.replace(/_|(?<=[a-z\d])(?=[A-Z])/g, ' ').toLowerCase();
  const named = { en: spoken.replace(/^./, (first) => first.toUpperCase()), ...(isOnlyOfKind && chineseLabels[kind]) };
  const { label = named } = options;
  const labels = [...new Set([...wordingsOf(label).map((text) => text.toLowerCase()), spoken])];
  const common = { name, labels, ask, label, invalid, optional, when, hasCheck: check !== undefined, example };
  const parse = schema && ((value: Value) => valueSchema.safeParse(schema.safeParse(value).data).data);
  return { ...common, ...shapeOf(kind, options), decimals, parse };
}

type Shape = FieldShape extends infer T ? (T extends unknown ? Omit<T, 'name' | 'labels'> : never) : never;

function shapeOf(
  kind: Field['kind'],
  options: AnyFieldOptions,
): Shape & Pick<FieldSpec, 'earliest' | 'latest' | 'maxLength' | 'optionLabels'> {
  const { range = 'future', units = [], min, max, maxLength = longestText, pattern = /$^/, example } = options;
  switch (kind) {
    case 'date':
      return { kind, range };
    case 'time': {
      const { min: earliest, max: latest } = options as TimeOptions;
      return { kind, earliest, latest };
    }
    case 'number':
      return { kind, units, min, max };
    case 'text':
      return { kind, maxLength };
    case 'pattern':
      return { kind, pattern };
    case 'schema':
      return typeof example === 'number' ? { kind: 'number', units } : { kind: 'text' };
    case 'choice':
      return choiceShape(options.options ?? []);
    default:
      return { kind };
  }
}

function choiceShape(given: ChoiceOptions<string>['options']): Shape & Pick<FieldSpec, 'optionLabels'> {
  const entries: [string, Text | readonly Text[]][] = Array.isArray(given)
    ? given.map((value) => [value, value])
    : Object.entries(given);
  const named = entries.map(([value, texts]) => ({ value, texts: [texts].flat() as Text[] }));
  return {
    kind: 'choice',
    options: named.map(({ value, texts }) => ({ value, names: texts.flatMap(wordingsOf) })),
    optionLabels: Object.fromEntries(named.map(({ value, texts }) => [value, texts[0] ?? value])),
  };
}

/** What is wrong with a field whose options each look right alone. */
export function fieldProblem(field: FieldSpec): string | undefined {
  if (field.example !== undefined && refusalOf(field, field.example, undefined)) {
    return field.parse
      ? 'its schema must accept the example and return it unchanged'
      : 'its example does not match the pattern';
  }
  try {
    field.when?.({});
  } catch (error) {
    return `when also runs before other fields are filled, and then it throws: ${messageOf(error)}`;
  }
  const { earliest = '00:00', latest = '23:59' } = field;
  if (earliest > latest)
    return `min (${earliest}) is above max (${latest}). For hours that run past midnight, use check`;
  if (field.kind === 'number') {
    const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, decimals } = field;
    if (min > max) return `min (${min}) is above max (${max})`;
    if (!decimals && Math.ceil(min) > max) return `no whole number lies between min (${min}) and max (${max})`;
  }
  if (field.kind !== 'choice') return undefined;
  if (field.options.length === 0) return 'it has no options';
  const names = field.options.flatMap((option) => [...new Set(option.names.map((name) => name.toLowerCase()))]);
  const repeated = firstRepeat(names);
  return repeated && `two of its options are called "${repeated}"`;
}

export function firstRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}
