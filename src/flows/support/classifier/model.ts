import type { Features } from './features.js';
import { labels } from './labels.js';

/** Multinomial logistic regression over hashed features. */
export interface Model {
  /** The known features, ascending. */
  keys: Uint32Array;
  /** One row for each key, with one weight for each label. */
  weights: Float32Array;
}

/** The probability of each label, in the order of `labels`. Features never seen add nothing, so they leave it unsure. */
export function predict({ keys, weights }: Model, features: Features): number[] {
  const scores = labels.map(() => 0);
  for (const [key, value] of features) {
    const row = findRow(keys, key);
    if (row >= 0) addRow(scores, weights, row, value);
  }
  return softmax(scores);
}

export function addRow(scores: number[], weights: Float32Array, row: number, factor: number): void {
  for (let label = 0; label < scores.length; label++) {
    scores[label] = (scores[label] ?? 0) + factor * (weights[row * scores.length + label] ?? 0);
  }
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** The index of `key`, or -1. A binary search needs no table to be built when the weights are loaded. */
export function findRow(keys: Uint32Array, key: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] ?? 0) < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? low : -1;
}
