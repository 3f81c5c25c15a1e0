import type { Value, Values } from '../../machines/dialogue/field-shape.js';
import { type FieldSpec, type FormSpec, refusalOf } from '../../machines/dialogue/form/spec.js';

/** Valid values: every option of a choice, both ends of a range, and otherwise one or two. The first is the usual one. */
export function validSamples(field: FieldSpec): Value[] {
  if (field.example !== undefined) return [field.example];
  switch (field.kind) {
    case 'date':
      return field.range === 'past' ? ['1999-06-01', '1999-06-02'] : ['2099-06-01', '2099-06-02'];
    case 'time':
      return [...new Set([field.earliest ?? '00:00', field.latest ?? '23:59'])];
    case 'yesNo':
      return [true, false];
    case 'choice':
      return field.options.map(({ value }) => value);
    case 'number': {
      const { min = Math.min(1, (field.max ?? 2) - 1), max = min + 1000 } = field;
      return [...new Set(field.decimals ? [min, max] : [Math.ceil(min), Math.floor(max)])];
    }
    default:
      return ['a', 'b'];
  }
}

export function usualValue(field: FieldSpec): Value {
  return validSamples(field)[0] as Value;
}

/** The values just outside the field's range or, if it has none, one of the wrong kind. */
export function invalidSamples(field: FieldSpec): Value[] {
  const { min = Number.NaN, max = Number.NaN } = field.kind === 'number' ? field : {};
  const candidates = [max + 1, min - 1, '1999-06-01', '2099-06-01', '00:00', '23:59', '', true].filter(
    (value) => !Number.isNaN(value),
  );
  const refusal = (value: Value) => refusalOf(field, value, '2030-01-01');
  const outOfRange = candidates.filter((value) => (refusal(value) ?? 'notValid') !== 'notValid');
  return outOfRange.length ? outOfRange : candidates.filter(refusal).slice(0, 1);
}

const branchesByForm = new WeakMap<FormSpec, Map<string, Value[]>>();

/**
 * For each field that decides whether others apply: one value for each way in which the form can go besides its usual
 * way. They are found by calling every `when` with one value changed at a time.
 */
export function branchesOf(form: FormSpec): Map<string, Value[]> {
  const known = branchesByForm.get(form);
  if (known) return known;
  const usual: Values = Object.fromEntries(form.fields.map((field) => [field.name, usualValue(field)]));
  const branches = new Map<string, Value[]>();
  for (const field of form.fields) {
    const applying = (value: Value): string =>
      form.fields.map(({ when }) => Boolean(when?.({ ...usual, [field.name]: value }))).join();
    const ways = new Map(validSamples(field).map((value) => [applying(value), value]));
    ways.delete(applying(usualValue(field)));
    if (ways.size) branches.set(field.name, [...ways.values()]);
  }
  branchesByForm.set(form, branches);
  return branches;
}
