/** Plain Python data. Two values are `==` if their keys are the same and neither holds a NaN. */
export interface PlainValue {
  type: 'float' | 'exact' | 'list' | 'tuple' | 'complex' | 'set' | 'dict';
  key: string;
  holdsNan: boolean;
  float?: number;
  /** What a collection holds. A dictionary holds a tuple of key and value for each entry. */
  items: PlainValue[];
}

/** The default of Python's `math.isclose`. */
const relativeTolerance = 1e-9;
/** Nothing is relatively close to zero, yet `0.1 + 0.2 - 0.3` should be. */
const toleranceAtZero = 1e-12;

/** A float, an integer, or the unique spelling of any other single value. */
export function scalar(value: number | bigint | string): PlainValue {
  if (typeof value !== 'number') return { type: 'exact', key: value.toString(16), holdsNan: false, items: [] };
  // A whole float gets the key of the integer that it is exactly, so 1.0 == 1 but 1e23 != 10**23, as in Python.
  const key = Number.isInteger(value) ? BigInt(value).toString(16) : `float(${value})`;
  return { type: 'float', key, holdsNan: Number.isNaN(value), float: value, items: [] };
}

export function sequence(type: PlainValue['type'], items: PlainValue[]): PlainValue {
  const keys = items.map(({ key }) => key);
  const key = `${type}(${isUnordered(type) ? keys.sort() : keys})`;
  return { type, key, holdsNan: items.some(({ holdsNan }) => holdsNan), items };
}

export function set(members: PlainValue[]): PlainValue {
  return sequence('set', [...new Map(members.map((member) => [member.key, member])).values()]);
}

export function dictionary(entries: { key: PlainValue; value: PlainValue }[]): PlainValue {
  const byKey = new Map(entries.map(({ key, value }) => [key.key, sequence('tuple', [key, value])]));
  return sequence('dict', [...byKey.values()]);
}

/** Python's `==`, except that two floats need only be close. Where either number is an integer, they must be equal. */
export function matchesExpected(actual: PlainValue, expected: PlainValue): boolean {
  if (actual.key === expected.key) return !expected.holdsNan;
  if (actual.type !== expected.type || actual.type === 'exact') return false;
  if (actual.float !== undefined && expected.float !== undefined) return isClose(actual.float, expected.float);
  if (actual.items.length !== expected.items.length) return false;
  if (isUnordered(actual.type)) return matchesInAnyOrder(actual.items, expected.items);
  return expected.items.every((item, index) => matchesExpected(actual.items[index] as PlainValue, item));
}

export function isClose(actual: number, expected: number): boolean {
  const tolerance = expected === 0 ? toleranceAtZero : relativeTolerance * Math.abs(expected);
  return Number.isFinite(expected) && Math.abs(actual - expected) <= tolerance;
}

function isUnordered(type: PlainValue['type']): boolean {
  return type === 'set' || type === 'dict';
}

/** Equal items are paired first, which leaves only the inexact ones to be searched for. */
function matchesInAnyOrder(actual: PlainValue[], expected: PlainValue[]): boolean {
  const unpaired = new Map(actual.map((item) => [item.key, item]));
  const inexact = expected.filter((item) => item.holdsNan || !unpaired.delete(item.key));
  return inexact.every((item) => {
    for (const [key, candidate] of unpaired) if (matchesExpected(candidate, item)) return unpaired.delete(key);
    return false;
  });
}
