import { setImmediate as breathe } from 'node:timers/promises';
import { extractFeatures } from './features.js';
import { type Label, labels } from './labels.js';
import { addRow, findRow, type Model, softmax } from './model.js';
import type { Tokenize } from './tokenizer.js';

export interface Lesson {
  text: string;
  label: Label;
}

interface Sample {
  rows: number[];
  values: number[];
  label: number;
}

// Together these set how sure the model becomes. After a change, run test/eval/classifier-calibration.ts.
const epochs = 12;
const learningRate = 0.9;
/** The share of a sentence's features hidden at each step, so that no single word carries a decision. */
const dropout = 0.2;
/** `other` has the most sentences. At full weight it would claim, with confidence, any wording that is merely unfamiliar. */
const importanceOfOther = 0.5;
/** How many sentences are handled before other work in the process gets a turn. */
const batchSize = 500;

/** Fits the model by AdaGrad. The same lessons always give the same weights. */
export async function train(lessons: readonly Lesson[], tokenize: Tokenize): Promise<Model> {
  const { keys, samples } = await prepare(lessons, tokenize);
  const weights = new Float32Array(keys.length * labels.length);
  const squaredErrors = new Float32Array(keys.length).fill(0.01);
  const random = seededRandom();

  function learn({ rows, values, label }: Sample): void {
    const shown = values.map((value) => (random() < dropout ? 0 : value / (1 - dropout)));
    const scores = labels.map(() => 0);
    rows.forEach((row, index) => void addRow(scores, weights, row, shown[index] ?? 0));
    const importance = labels[label] === 'other' ? importanceOfOther : 1;
    const errors = softmax(scores).map((probability, index) => importance * (probability - (index === label ? 1 : 0)));
    const squaredError = errors.reduce((sum, error) => sum + error * error, 0);

    rows.forEach((row, index) => {
      const value = shown[index];
      if (!value) return;
      const history = (squaredErrors[row] ?? 0) + squaredError * value * value;
      squaredErrors[row] = history;
      const step = (learningRate * value) / Math.sqrt(history);
      for (let column = 0; column < errors.length; column++) {
        const cell = row * errors.length + column;
        weights[cell] = (weights[cell] ?? 0) - step * (errors[column] ?? 0);
      }
    });
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, sample] of shuffled(samples, random).entries()) {
      learn(sample);
      if (index % batchSize === 0) await breathe();
    }
  }
  return { keys, weights };
}

async function prepare(
  lessons: readonly Lesson[],
  tokenize: Tokenize,
): Promise<{ keys: Uint32Array; samples: Sample[] }> {
  const known = new Set<number>();
  const hashed = [];
  for (const [index, { text, label }] of lessons.entries()) {
    const features = extractFeatures(tokenize(text));
    for (const key of features.keys()) known.add(key);
    hashed.push({ hashes: [...features.keys()], values: [...features.values()], label: labels.indexOf(label) });
    if (index % batchSize === 0) await breathe();
  }
  const keys = Uint32Array.from(known).sort();
  const samples = hashed.map(({ hashes, values, label }) => ({
    rows: hashes.map((key) => findRow(keys, key)),
    values,
    label,
  }));
  return { keys, samples };
}

function shuffled<T>(items: T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** A linear congruential generator, which is random enough for shuffling. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}
