import { z } from 'zod';
import type { OutcomeClasses } from '../../runtime/exploration.js';

type Schema = z.core.JSONSchema.JSONSchema;
type Hints = Pick<OutcomeClasses, 'thresholds' | 'values'>;

const maxClasses = 5000;
/** An integer with no more values than this is tried at each of them. */
const fewIntegers = 10;
const sampleOfFormat: Record<string, string> = {
  email: 'someone@example.com',
  uri: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
  date: '2001-02-03',
  'date-time': '2001-02-03T04:05:06Z',
};

/** Says which field has no classes, and why. */
export class Underivable extends Error {
  constructor(path: string, reason: string) {
    super(`${path ? `its field "${path}"` : 'it'} ${reason}`);
  }
}

/** One unparsed sample for each class that a schema allows. An object gets every combination of its fields' classes. */
export function classesOf(schema: z.ZodType, hints: Hints = {}): unknown[] {
  if (schema.def.type === 'void' || schema.def.type === 'undefined') return [undefined];
  if (schema.def.type === 'optional')
    return [undefined, ...classesOf((schema as z.ZodOptional<z.ZodType>).unwrap(), hints)];
  const deriver = new Deriver(hints);
  const candidates = deriver.valuesOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), '');
  const [unknownField] = Object.keys({ ...hints.thresholds, ...hints.values }).filter(
    (path) => !deriver.used.has(path),
  );
  if (unknownField !== undefined) throw new Underivable(unknownField, 'is not in the schema, or is not of that type');

  // A refinement may rule out some combinations. If it rules out a value altogether, a whole class would go untried.
  const accepted = candidates.filter((candidate) => schema.safeParse(candidate).success);
  const kept = fieldValues(accepted);
  for (const [path, values] of fieldValues(candidates)) {
    const lost = [...values].filter((value) => !kept.get(path)?.has(value));
    const [value] = lost;
    if (value && (accepted.length || isBlamed(schema, candidates, path)))
      throw new Underivable(path, `does not accept the sample ${value}`);
  }
  if (!accepted.length) throw new Underivable('', 'accepts none of the samples');
  return accepted;
}

/** The distinct values, as JSON, that each field has in these outputs. */
export function fieldValues(outputs: readonly unknown[]): Map<string, Set<string>> {
  const fields = new Map<string, Set<string>>();
  const visit = (value: unknown, path: string): void => {
    if (value instanceof Object && Object.keys(value).length) {
      for (const [key, inner] of Object.entries(value)) visit(inner, Array.isArray(value) ? path : below(path, key));
    } else if (value !== undefined) {
      fields.set(path, (fields.get(path) ?? new Set<string>()).add(JSON.stringify(value)));
    }
  };
  for (const output of outputs) visit(output, '');
  return fields;
}

function isBlamed(schema: z.ZodType, [candidate]: unknown[], path: string): boolean {
  const issues = schema.safeParse(candidate).error?.issues ?? [];
  return issues.some((issue) => issue.path.filter((key) => typeof key === 'string').join('.') === path);
}

class Deriver {
  /** The paths whose hints have been applied. */
  readonly used = new Set<string>();
  readonly #hints: Hints;

  constructor(hints: Hints) {
    this.#hints = hints;
  }

  valuesOf(schema: Schema, path: string): unknown[] {
    const given = this.#hints.values?.[path];
    if (!given) return this.#derive(schema, path);
    this.used.add(path);
    if (!given.length) throw new Underivable(path, 'is given no values');
    return [...given];
  }

  #derive(schema: Schema, path: string): unknown[] {
    const alternatives = schema.anyOf ?? schema.oneOf;
    if (alternatives) return alternatives.flatMap((alternative) => this.#derive(alternative, path));
    if ('const' in schema) return [schema.const];
    if (schema.enum) return schema.enum;
    if (Array.isArray(schema.type)) return schema.type.flatMap((type) => this.#derive({ ...schema, type }, path));
    switch (schema.type) {
      case 'null':
        return [null];
      case 'boolean':
        return [false, true];
      case 'string':
        return [
          sampleOfFormat[schema.format ?? ''] ?? 'text'.padEnd(schema.minLength ?? 0, '.').slice(0, schema.maxLength),
        ];
      case 'number':
      case 'integer':
        return this.#numbers(schema, path);
      case 'array':
        return this.#arrays(schema, path);
      case 'object':
        return this.#objects(schema, path);
      default:
        throw new Underivable(
          path,
          schema.$ref || schema.allOf ? 'has a recursive or intersection schema' : 'may be anything',
        );
    }
  }

  #numbers(schema: Schema, path: string): number[] {
    const step = schema.multipleOf ?? (schema.type === 'integer' ? 1 : 1e-6);
    const beside = (value: number, side: number): number => Number((value + side * step).toPrecision(15));
    const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum: above, exclusiveMaximum: under } = schema;
    const least = typeof above === 'number' ? beside(above, 1) : minimum;
    const most = typeof under === 'number' ? beside(under, -1) : maximum;
    const within = (values: number[]): number[] =>
      [...new Set(values.map((value) => Math.min(most, Math.max(least, value))))].sort((a, b) => a - b);

    const thresholds = this.#hints.thresholds?.[path];
    if (thresholds?.length) {
      this.used.add(path);
      const around = thresholds.flatMap((threshold) => [beside(threshold, -1), threshold, beside(threshold, 1)]);
      return within(schema.type === 'integer' ? around.map(Math.round) : around);
    }
    if (schema.type === 'integer' && !schema.multipleOf && most - least < fewIntegers) {
      return Array.from({ length: most - least + 1 }, (_, index) => least + index);
    }
    const bounds = [least, most].filter((bound) => Math.abs(bound) < Number.MAX_SAFE_INTEGER);
    return within(bounds.length === 2 ? bounds : [...bounds, 0, schema.multipleOf ?? 1]);
  }

  /** The empty list if it is allowed, then for each class of item a list of one and a list of two. */
  #arrays({ prefixItems, items, minItems = 0, maxItems = Infinity }: Schema, path: string): unknown[] {
    if (prefixItems)
      return combinations(
        prefixItems.map((item) => this.#derive(item as Schema, path)),
        path,
      );
    const shortest = Math.max(1, minItems);
    const lengths = [shortest, shortest + 1].filter((length) => length <= maxItems);
    const lists = this.#derive(items as Schema, path).flatMap((item) =>
      lengths.map((length) => Array(length).fill(item)),
    );
    return minItems ? lists : [[], ...lists];
  }

  #objects({ properties, required = [] }: Schema, path: string): unknown[] {
    if (!properties) throw new Underivable(path, 'may have any keys');
    const fields = Object.entries(properties).map(([key, schema]) => {
      const field = below(path, key);
      const entries = this.valuesOf(schema as Schema, field).map((value) => [[key, value]]);
      return required.includes(key) || this.#hints.values?.[field] ? entries : [[], ...entries];
    });
    return combinations(fields, path).map((entries) => Object.fromEntries(entries.flat()));
  }
}

function combinations<T>(lists: T[][], path: string): T[][] {
  const count = lists.reduce((product, { length }) => product * length, 1);
  if (count > maxClasses) throw new Underivable(path, `has ${count} classes, which is over ${maxClasses}`);
  return lists.reduce<T[][]>((heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])), [[]]);
}

function below(path: string, key: string): string {
  return path ? `${path}.${key}` : key;
}
