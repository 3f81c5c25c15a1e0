class NotPlain {
  readonly path: (string | number)[] = [];
  constructor(readonly kind: string) {}
}

class TooDeep {}

/**
 * A deep copy that JSON will store and return unchanged. JSON would quietly turn NaN into null and a Date into a
 * string, and a restored conversation would then differ from a live one, so such values are refused by their path.
 */
export function plainCopy<T>(value: T, name: string, maxDepth = Number.POSITIVE_INFINITY): T {
  try {
    return copy(value, maxDepth) as T;
  } catch (error) {
    if (error instanceof TooDeep) throw new TypeError(`${name} is circular, or nested more than ${maxDepth} deep.`);
    if (!(error instanceof NotPlain)) throw error;
    throw new TypeError(
      `${[name, ...error.path].join('.')} is ${error.kind}, which cannot be stored. ` +
        'Use strings, finite numbers, booleans, null, arrays and plain objects.',
    );
  }
}

function copy(value: unknown, depthLeft: number): unknown {
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') {
    if (Number.isFinite(value)) return value;
    throw new NotPlain(String(value));
  }
  if (typeof value !== 'object') throw new NotPlain(`a ${typeof value}`);
  if (depthLeft === 0) throw new TooDeep();
  if (Array.isArray(value)) return value.map((item, index) => copyAt(index, item ?? null, depthLeft - 1));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null)
    throw new NotPlain(`a ${value.constructor.name}`);

  const result: Record<string, unknown> = {};
  for (const key in value) {
    const item: unknown = value[key as keyof typeof value];
    if (item !== undefined && key !== '__proto__') result[key] = copyAt(key, item, depthLeft - 1);
  }
  return result;
}

function copyAt(key: string | number, value: unknown, depthLeft: number): unknown {
  try {
    return copy(value, depthLeft);
  } catch (error) {
    if (error instanceof NotPlain) error.path.unshift(key);
    throw error;
  }
}
