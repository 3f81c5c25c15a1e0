import { setImmediate as breathe } from 'node:timers/promises';
import { type Contest, createContests } from './contests.js';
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

/**
 * Fits a multinomial logistic regression by AdaGrad. An entry has weights only for its own features. Each round sees
 * all the examples at once, so their order does not matter and two entries with the same examples come out equal.
 */
export async function trainRegression(space: FeatureSpace): Promise<Predict> {
  const { size, contestOf } = createContests(space, outcomes - 1);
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
    const gradient = new Float64Array(size);
    for (const { contest, importance } of lessons) addGradient(gradient, contest, weights, importance);
    descend(weights, gradient, history);
    await breathe();
  }

  return (text) => {
    const contest = contestOf(text);
    const chances = probabilities(contest, weights);
    return new Map(contest.entries.map((entry, slot) => [entry, chances[slot] ?? 0]));
  };
}

function descend(weights: Float64Array, gradient: Float64Array, history: Float64Array): void {
  for (let cell = 0; cell < weights.length; cell++) {
    const weight = weights[cell] ?? 0;
    const slope = (gradient[cell] ?? 0) + weight * weightDecay;
    const seen = (history[cell] ?? 0) + slope ** 2;
    history[cell] = seen;
    weights[cell] = weight - slope / Math.sqrt(seen);
  }
}

/** The right entry is the contest's first. */
function addGradient(gradient: Float64Array, contest: Contest, weights: Float64Array, importance: number): void {
  const { ends, cells, values } = contest;
  const chances = probabilities(contest, weights);
  for (let slot = 0, term = 0; slot < ends.length; slot++) {
    const error = importance * ((chances[slot] ?? 0) - (slot === 0 ? 1 : 0));
    for (const end = ends[slot] ?? 0; term < end; term++) {
      const cell = cells[term] ?? 0;
      gradient[cell] = (gradient[cell] ?? 0) + error * (values[term] ?? 0);
    }
  }
}

function probabilities({ ends, cells, values }: Contest, weights: Float64Array): number[] {
  const scores: number[] = [];
  let term = 0;
  for (const end of ends) {
    let score = 0;
    for (; term < end; term++) score += (weights[cells[term] ?? 0] ?? 0) * (values[term] ?? 0);
    scores.push(score);
  }
  return amongOutcomes(scores);
}

/** The softmax of `scores` together with the blanks, which score 0. */
export function amongOutcomes(scores: readonly number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, value) => sum + value, Math.max(1, outcomes - scores.length));
  return odds.map((value) => value / total);
}
