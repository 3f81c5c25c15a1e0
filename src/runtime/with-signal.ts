interface HasSignal {
  readonly signal: AbortSignal;
}

const source = Symbol('source of the signal');

const signalProperty: PropertyDescriptor = {
  enumerable: true,
  get(this: { [source]: HasSignal }): AbortSignal {
    return this[source].signal;
  },
};

/**
 * Gives `fields` the signal of `from`, read only if someone asks. An AbortSignal costs more than many a task, and a
 * getter written in an object literal would keep the whole turn in memory until the next full collection.
 */
export function withSignal<TFields extends object>(fields: TFields, from: HasSignal): TFields & HasSignal {
  Object.defineProperty(fields, source, { value: from });
  return Object.defineProperty(fields, 'signal', signalProperty) as TFields & HasSignal;
}
