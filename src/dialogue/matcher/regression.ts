import { setImmediate as breathe } from 'node:timers/promises';
import type { FeatureSpace, Vector } from './feature-space.js';

/** The likeliest entries for a text, each with its probability. The rest of the probability is that none fits. */
export type Predict = (text: Vector) => Map<number, number>;

/**
 * Every text is judged among this many outcomes: its nearest entries, and blanks that stand for "none of them". So a
 * probability means the same with one entry as with a thousand, and the cost of training grows with the examples alone.
 */
export const outcomes = 20;
const rounds = 12;
const weightDecay = 0.06;
/** How many examples are prepared before other work in the process gets a turn. */
const batchSize = 250;

/** A text against its nearest entries. Term `n` adds `values[n]` times weight `cells[n]` to entry `entries[slots[n]]`. */
interface Contest {
  entries: number[];
  slots: Uint8Array;
  cells: Int32Array;
  values: Float32Array;
}

/**
 * Fits a multinomial logistic regression by AdaGrad. An entry has weights only for its own features. Each round sees
 * all the examples at once, so their order does not matter and two entries with the same examples come out equal.
 */
export async function trainRegression(space: FeatureSpace): Promise<Predict> {
  const { size, contestOf } = createIndex(space);
  const usual = space.examples.flat().length / space.examples.length;
  const lessons: { contest: Contest; importance: number }[] = [];
  for (const [entry, examples] of space.examples.entries()) {
    // An entry should not win a close call merely by having more examples.
    const importance = Math.sqrt(usual / examples.length);
    for (const example of examples) {
      if (lessons.push({ contest: contestOf(example, entry), importance }) % batchSize === 0) await breathe();
    }
  }

  const weights = new Float64Array(size);
  const history = new Float64Array(size).fill(0.01);
  for (let round = 0; round < rounds; round++) {
    const gradient = weights.map((weight) => weight * weightDecay);
    for (const { contest, importance } of lessons) addGradient(gradient, contest, weights, importance);
    gradient.forEach((slope, cell) => {
      const seen = (history[cell] ?? 0) + slope ** 2;
      history[cell] = seen;
      weights[cell] = (weights[cell] ?? 0) - slope / Math.sqrt(seen);
    });
    await breathe();
  }

  return (text) => {
    const contest = contestOf(text);
    const chances = probabilities(contest, weights);
    return new Map(contest.entries.map((entry, slot) => [entry, chances[slot] ?? 0]));
  };
}

/** The right entry is the contest's first. */
function addGradient(gradient: Float64Array, contest: Contest, weights: Float64Array, importance: number): void {
  const { slots, cells, values } = contest;
  const errors = probabilities(contest, weights);
  errors[0] = (errors[0] ?? 0) - 1;
  for (let term = 0; term < cells.length; term++) {
    const cell = cells[term] ?? 0;
    gradient[cell] = (gradient[cell] ?? 0) + importance * (errors[slots[term] ?? 0] ?? 0) * (values[term] ?? 0);
  }
}

function probabilities({ entries, slots, cells, values }: Contest, weights: Float64Array): number[] {
  const scores = entries.map(() => 0);
  for (let term = 0; term < cells.length; term++) {
    const slot = slots[term] ?? 0;
    scores[slot] = (scores[slot] ?? 0) + (weights[cells[term] ?? 0] ?? 0) * (values[term] ?? 0);
  }
  return amongOutcomes(scores);
}

/** The softmax of `scores` together with the blanks, which score 0. */
export function amongOutcomes(scores: readonly number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, value) => sum + value, Math.max(1, outcomes - scores.length));
  return odds.map((value) => value / total);
}

/** Numbers a cell for each feature of each entry, and finds a text's nearest entries by the mean of their examples. */
function createIndex({ entriesWith, examples }: FeatureSpace): {
  size: number;
  contestOf(text: Vector, first?: number): Contest;
} {
  const starts: number[] = [];
  const cellsOfEntry = examples.map(() => new Map<number, number>());
  let size = 0;
  for (const [id, entries] of entriesWith.entries()) {
    starts.push(size);
    for (const entry of entries) cellsOfEntry[entry]?.set(id, size++);
  }
  const means = new Float32Array(size);
  cellsOfEntry.forEach((cells, entry) => {
    for (const { ids, values } of examples[entry] ?? []) {
      ids.forEach((id, at) => {
        const cell = cells.get(id) ?? 0;
        means[cell] = (means[cell] ?? 0) + (values[at] ?? 0);
      });
    }
    const length = Math.sqrt([...cells.values()].reduce((sum, cell) => sum + (means[cell] ?? 0) ** 2, 0));
    for (const cell of cells.values()) means[cell] = (means[cell] ?? 0) / length;
  });

  const closeness = new Float64Array(examples.length);
  function contestOf({ ids, values }: Vector, first?: number): Contest {
    closeness.fill(0);
    ids.forEach((id, at) => {
      const [entries = [], start = 0, value = 0] = [entriesWith[id], starts[id], values[at]];
      for (let n = 0; n < entries.length; n++) {
        const entry = entries[n] ?? 0;
        closeness[entry] = (closeness[entry] ?? 0) + value * (means[start + n] ?? 0);
      }
    });
    if (first !== undefined) closeness[first] = Infinity;
    const entries = highest(closeness, outcomes - 1);
    const terms = { slots: [] as number[], cells: [] as number[], values: [] as number[] };
    entries.forEach((entry, slot) => {
      const cells = cellsOfEntry[entry];
      ids.forEach((id, at) => {
        const cell = cells?.get(id);
        if (cell === undefined) return;
        terms.slots.push(slot);
        terms.cells.push(cell);
        terms.values.push(values[at] ?? 0);
      });
    });
    return {
      entries,
      slots: new Uint8Array(terms.slots),
      cells: new Int32Array(terms.cells),
      values: new Float32Array(terms.values),
    };
  }
  return { size, contestOf };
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
