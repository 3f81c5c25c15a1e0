import type { FieldShape, Value, Values } from '../../../machines/dialogue/field-shape.js';

export interface ValueRequest {
  fields: readonly FieldShape[];
  /** The field just asked for. Null for an opening message, a summary or a stale message. */
  asked: string | null;
  /** The last answer to this question was not accepted, so "sorry, 3" corrects that answer and no other field. */
  askedAgain?: boolean;
  /** What is filled so far. */
  values: Values;
  now: number;
  /** A valid IANA zone. */
  timeZone: string;
  language: string;
}

export function fieldsOfKind<Kind extends FieldShape['kind']>(
  { fields }: ValueRequest,
  kind: Kind,
): Extract<FieldShape, { kind: Kind }>[] {
  return fields.filter((field): field is Extract<FieldShape, { kind: Kind }> => field.kind === kind);
}

export function askedField({ fields, asked }: ValueRequest): FieldShape | undefined {
  return fields.find(({ name }) => name === asked);
}

/** The filled field before the one that was asked, whose value "sorry, I meant…" takes back. */
export function givenLast({ fields, asked, askedAgain, values }: ValueRequest): FieldShape | undefined {
  const position = fields.findIndex(({ name }) => name === asked);
  if (position < 0 || askedAgain || (asked ?? '') in values) return undefined;
  return fields.slice(0, position).findLast(({ name }) => name in values);
}

export function isWithinLimits(field: FieldShape, value: Value): boolean {
  if (field.kind === 'time') return value >= (field.earliest ?? value) && value <= (field.latest ?? value);
  return field.kind !== 'number' || (value >= (field.min ?? value) && value <= (field.max ?? value));
}

export function rangeOf(field: FieldShape): 'future' | 'past' | 'any' | undefined {
  return field.kind === 'date' ? field.range : undefined;
}

export function namesBirth({ name, labels }: FieldShape): boolean {
  return [name, ...labels].some((word) => /birth|born|\bdob\b|生日|出生/i.test(word));
}

/** The range tells it from the day of a birthday party. */
export function isBirthDate(field: FieldShape): boolean {
  return rangeOf(field) === 'past' && namesBirth(field);
}

/** The value of the field of the same kind before this one, such as a check-in for a check-out. */
export function valueBefore(field: FieldShape, values: Values, { fields }: ValueRequest): string | undefined {
  const alike = fields.filter((other) => other.kind === field.kind && rangeOf(other) === rangeOf(field));
  const before = alike[alike.indexOf(field) - 1];
  return before && values[before.name]?.toString();
}
