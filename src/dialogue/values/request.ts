import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';

export interface ValueRequest {
  fields: readonly FieldShape[];
  /** The field just asked for. Null for an opening message, a summary or a stale message. */
  asked: string | null;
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

/** The value of the field of the same kind before this one, such as a check-in for a check-out. */
export function valueBefore(field: FieldShape, values: Values, { fields }: ValueRequest): string | undefined {
  const rangeOf = (shape: FieldShape) => (shape.kind === 'date' ? shape.range : undefined);
  const alike = fields.filter((other) => other.kind === field.kind && rangeOf(other) === rangeOf(field));
  const before = alike[alike.indexOf(field) - 1];
  return before && values[before.name]?.toString();
}
