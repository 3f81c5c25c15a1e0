import type { Flow } from '../runtime/flow.js';
import type { MachineState } from '../runtime/snapshot.js';

/** In characters of JSON. It leaves room for a dozen messages of the greatest default length. */
const largeSnapshot = 250_000;

const warned = new WeakSet<Flow>();

/**
 * Every turn stores the whole snapshot, so a large value in the context costs its size again on each turn. This warns
 * once for each flow. It is not an error, since such a flow works.
 */
export function warnIfLarge(flow: Flow, machine: MachineState, size: number): void {
  if (size <= largeSnapshot || warned.has(flow)) return;
  warned.add(flow);
  process.emitWarning(
    `The flow "${flow.id}" stores about ${Math.round(size / 1000)} kB of state again with every turn. The largest part ` +
      `is ${largestPart(machine).join('.')}. Keep that in a table of your own, and only its id in the context.`,
    { code: 'TURNSTATE_LARGE_STATE' },
  );
}

/** The path to the largest field of a context, and on into it for as long as one field is most of its object. */
function largestPart(value: unknown, path: string[] = []): string[] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return path;
  const sizes = Object.entries(value).map(([key, part]) => ({ key, part, size: JSON.stringify(part).length }));
  const [largest] = sizes.sort((a, b) => b.size - a.size);
  const isInsideField = path.slice(0, -1).includes('context');
  if (!largest || (isInsideField && largest.size < JSON.stringify(value).length / 2)) return path;
  return largestPart(largest.part, [...path, largest.key]);
}
