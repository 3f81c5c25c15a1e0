/**
 * Cross-validates the built-in classifier on its own sentences, and finds the factor on its scores that fits them best.
 * A best factor near 1 means that its confidence is calibrated. Run: npx tsx test/eval/classifier-calibration.ts
 */
import { builtInLessons } from '../../src/flows/support/classifier/built-in-model.js';
import { intentOfLabel } from '../../src/flows/support/classifier/labels.js';
import { createReader, type Reading } from '../../src/flows/support/classifier/reading.js';
import { createTokenizer } from '../../src/flows/support/classifier/tokenizer.js';
import { train } from '../../src/flows/support/classifier/train.js';

const folds = 5;
// Neighbouring sentences share a topic, so they are held out in runs: a sentence's twin seldom stays behind.
const runLength = 20;
const foldOf = (index: number) => Math.floor(index / runLength) % folds;

const tokenize = createTokenizer();
const lessons = builtInLessons();
const trials = [];
for (let fold = 0; fold < folds; fold++) {
  const model = await train(
    lessons.filter((_, index) => foldOf(index) !== fold),
    tokenize,
  );
  trials.push({ model, heldOut: lessons.filter((_, index) => foldOf(index) === fold) });
}

type Answer = Reading & { right: boolean };
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const accuracy = (answers: Answer[]) => mean(answers.map(({ right }) => Number(right)));

function answersAt(factor: number): Answer[] {
  return trials.flatMap(({ model, heldOut }) => {
    const read = createReader({ ...model, weights: model.weights.map((weight) => weight * factor) }, tokenize);
    return heldOut.map(({ text, label }) => {
      const reading = read(text);
      return { ...reading, right: reading.intent === intentOfLabel[label] };
    });
  });
}

for (const factor of [0.8, 0.9, 1, 1.1, 1.25]) {
  const loss = mean(answersAt(factor).map(({ right, confidence }) => -Math.log(right ? confidence : 1 - confidence)));
  console.log(`factor ${factor}: log loss of the confidence ${loss.toFixed(4)}`);
}

const answers = answersAt(1);
console.log(`${answers.length} sentences, ${accuracy(answers).toFixed(3)} right`);
for (const [low, high] of [
  [0, 0.5],
  [0.5, 0.7],
  [0.7, 0.9],
  [0.9, 1.01],
]) {
  const band = answers.filter(({ confidence }) => confidence >= low && confidence < high);
  const stated = mean(band.map(({ confidence }) => confidence));
  console.log(
    `confidence from ${low}: ${band.length} answers, mean ${stated.toFixed(3)}, ${accuracy(band).toFixed(3)} right`,
  );
}
