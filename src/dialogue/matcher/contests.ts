import type { FeatureSpace, Vector } from './feature-space.js';

/**
 * A text against its nearest entries, laid out for the regression's inner loops. A cell is one feature of one entry.
 * The terms of `entries[n]` end at `ends[n]`, and each is a cell that the text shares, with the text's value for it.
 */
export interface Contest {
  entries: number[];
  ends: number[];
  cells: Int32Array;
  values: Float32Array;
}

export interface Contests {
  /** The number of cells. */
  size: number;
  /** `first` is put first, however near the others are. */
  contestOf(text: Vector, first?: number): Contest;
}

/** Finds a text's nearest entries, at most `count`, by the mean of each entry's examples. */
export function createContests({ entriesWith, examples }: FeatureSpace, count: number): Contests {
  const means = examples.map(meanOf);
  const postings = entriesWith.map((entries, id) => ({
    entries: new Int32Array(entries),
    values: new Float32Array(entries.map((entry) => means[entry]?.get(id) ?? 0)),
  }));
  const layout: { start: number; features: Int32Array }[] = [];
  let size = 0;
  for (const mean of means) {
    layout.push({ start: size, features: new Int32Array(mean.keys()) });
    size += mean.size;
  }

  // Training makes a contest for every example, so these are allocated once.
  const closeness = new Float64Array(examples.length);
  const spread = new Float32Array(entriesWith.length);
  const [cells, values] = [new Int32Array(size), new Float32Array(size)];

  function nearest(text: Vector, first: number | undefined): number[] {
    closeness.fill(0);
    for (const id of text.ids) addTo(closeness, postings[id], spread[id] ?? 0);
    if (first !== undefined) closeness[first] = Infinity;
    return highest(closeness, count);
  }

  function contestOf(text: Vector, first?: number): Contest {
    for (const [at, id] of text.ids.entries()) spread[id] = text.values[at] ?? 0;
    const entries = nearest(text, first);
    const ends: number[] = [];
    let terms = 0;
    for (const entry of entries) {
      const { start = 0, features = [] } = layout[entry] ?? {};
      for (let at = 0; at < features.length; at++) {
        const value = spread[features[at] ?? 0];
        if (!value) continue;
        cells[terms] = start + at;
        values[terms++] = value;
      }
      ends.push(terms);
    }
    for (const id of text.ids) spread[id] = 0;
    return { entries, ends, cells: cells.slice(0, terms), values: values.slice(0, terms) };
  }

  return { size, contestOf };
}

function addTo(
  sums: Float64Array,
  posting: { entries: Int32Array; values: Float32Array } | undefined,
  factor: number,
): void {
  if (!posting) return;
  const { entries, values } = posting;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at] ?? 0;
    sums[entry] = (sums[entry] ?? 0) + factor * (values[at] ?? 0);
  }
}

/** The direction of the vectors' sum, with length one. */
function meanOf(vectors: readonly Vector[]): Map<number, number> {
  const mean = new Map<number, number>();
  for (const { ids, values } of vectors)
    ids.forEach((id, at) => void mean.set(id, (mean.get(id) ?? 0) + (values[at] ?? 0)));
  const length = Math.sqrt([...mean.values()].reduce((sum, value) => sum + value ** 2, 0));
  mean.forEach((value, id) => void mean.set(id, value / length));
  return mean;
}

/** The positions of the `count` highest values above 0, highest first. Sorting them all would take most of the training. */
export function highest(values: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  let least = 0;
  for (let position = 0; position < values.length; position++) {
    const value = values[position] ?? 0;
    if (value <= least) continue;
    best.splice(best.findLastIndex((other) => (values[other] ?? 0) >= value) + 1, 0, position);
    if (best.length > count) best.pop();
    if (best.length === count) least = values[best[count - 1] ?? 0] ?? 0;
  }
  return best;
}
