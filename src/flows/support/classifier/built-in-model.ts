import { locales } from '../../../../machines/protocol.js';
import { readDataLines } from './data-files.js';
import { labels } from './labels.js';
import type { Model } from './model.js';
import { createTokenizer, type Tokenize } from './tokenizer.js';
import { type Lesson, train } from './train.js';

/** A shop knows its customers best, so a few of its lessons are repeated until they can overrule the built-in ones. */
const mostRepeats = 5;
const plentyOfLessons = 1000;

export function builtInLessons(): Lesson[] {
  return locales.flatMap((locale) =>
    labels.flatMap((label) => readDataLines(`examples/${locale}/${label}.txt`).map((text) => ({ text, label }))),
  );
}

/** The weights that the build saved; with a shop's lessons, or with no build, a model trained now. */
export async function loadModel(shopLessons: readonly Lesson[], tokenize: Tokenize): Promise<Model> {
  // The weights are a megabyte of source, so only a process that uses them loads them.
  const saved = shopLessons.length > 0 ? '' : (await import('./embedded/weights.js')).weights;
  if (!saved) return train([...builtInLessons(), ...emphasised(shopLessons)], tokenize);

  const { buffer, byteOffset, byteLength } = Buffer.from(saved, 'base64');
  const rows = byteLength / (Uint32Array.BYTES_PER_ELEMENT + labels.length * Float32Array.BYTES_PER_ELEMENT);
  const keys = new Uint32Array(buffer, byteOffset, rows);
  return { keys, weights: new Float32Array(buffer, byteOffset + keys.byteLength, rows * labels.length) };
}

function emphasised(lessons: readonly Lesson[]): Lesson[] {
  const repeats = Math.min(mostRepeats, Math.ceil(plentyOfLessons / lessons.length));
  return lessons.flatMap((lesson) => Array<Lesson>(repeats).fill(lesson));
}

/** What the build saves in `embedded/weights.js`, so that no start has to train. */
export async function trainWeights(): Promise<string> {
  const { keys, weights } = await train(builtInLessons(), createTokenizer());
  return Buffer.concat([new Uint8Array(keys.buffer), new Uint8Array(weights.buffer)]).toString('base64');
}
