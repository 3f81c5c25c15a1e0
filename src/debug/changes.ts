/** One value that differs. `before` is absent if it was added, `after` if it was removed. */
export interface Change {
  /** Keys and indexes joined by dots; empty for the whole value. */
  path: string;
  before?: unknown;
  after?: unknown;
}

/** The innermost values that differ between two pieces of JSON. The order of keys does not count. */
export function changesBetween(before: unknown, after: unknown, path = ''): Change[] {
  if (isSameJson(before, after)) return [];
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) {
    return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
  }
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => changesBetween(own(before, key), own(after, key), path ? `${path}.${key}` : key));
}

/** Unlike Node's deep equality, it treats `-0` as `0`, as JSON does. */
export function isSameJson(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!isContainer(left) || !isContainer(right) || Array.isArray(left) !== Array.isArray(right)) return false;
  for (const key in left) if (!isSameJson(left[key], own(right, key))) return false;
  for (const key in right) if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return true;
}

export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function own(container: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(container, key) ? container[key] : undefined;
}
