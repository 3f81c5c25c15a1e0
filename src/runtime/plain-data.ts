class NotPlain {
  readonly path: (string | number)[] = [];
  constructor(readonly kind: string) {}
}

/**
 * A deep copy that JSON will store and return unchanged. JSON would quietly turn NaN into null and a Date into a
 * string, and a restored conversation would then differ from a live one, so such values are refused by their path.
 */
export function plainCopy<T>(value: T, name: string): T {
  try {
    return copy(value) as T;
  } catch (error) {
    if (!(error instanceof NotPlain)) throw error;
    throw new TypeError(
      `${[name, ...error.path].join('.')} is ${error.kind}, which cannot be stored. ` +
        'Use strings, finite numbers, booleans, null, arrays and plain objects.',
    );
  }
}

function copy(value: unknown): unknown {
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') {
    if (Number.isFinite(value)) return value;
    throw new NotPlain(String(value));
  }
  if (typeof value !== 'object') throw new NotPlain(`a ${typeof value}`);
  if (Array.isArray(value)) return value.map((item, index) => copyAt(index, item ?? null));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null)
    throw new NotPlain(`a ${value.constructor.name}`);

  const result: Record<string, unknown> = {};
  for (const key in value) {
    const item: unknown = value[key as keyof typeof value];
    if (item !== undefined && key !== '__proto__') result[key] = copyAt(key, item);
  }
  return result;
}

function copyAt(key: string | number, value: unknown): unknown {
  try {
    return copy(value);
  } catch (error) {
    if (error instanceof NotPlain) error.path.unshift(key);
    throw error;
  }
}
