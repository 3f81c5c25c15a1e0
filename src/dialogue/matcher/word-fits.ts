import { setImmediate as breathe } from 'node:timers/promises';
import { createFeatureSpace, type Overlap, overlapWith } from './feature-space.js';
import { subjectFeatures, wordingFeatures } from './features.js';
import { amongOutcomes, trainRegression } from './regression.js';
import { aspects, reversals } from './vocabulary.js';
import { createRespell, isSyllable, keyOf, splitWords, type Word } from './words.js';

/** How well a message fits each entry that it resembles at all, from 0 to 1, by the entry's position. */
export type Fits = Map<number, number>;

export interface WordModel {
  fits(message: string): Fits;
  /** Tells, for an entry, whether the message asks its opposite or leaves out its subject, however many words they share. */
  missesPoint(message: string): (entry: number) => boolean;
}

/** Chinese is compared by characters, of which two wordings of one question share fewer than English ones share words. */
const syllableBonus = 0.48;
/** Turns likenesses into odds. */
const sharpness = 5;

/**
 * A fit is the geometric mean of two measures. A regression's probability says which entry is meant, and the likeness
 * to that entry's nearest example says whether any is.
 */
export async function learnWords(entries: readonly (readonly string[])[]): Promise<WordModel> {
  const words = entries.map((examples) => examples.map((example) => splitWords(example)));
  await breathe();
  const subjects = createFeatureSpace(words.map((examples) => examples.map(subjectFeatures)));
  await breathe();
  const wordings = createFeatureSpace(words.map((examples) => examples.map(wordingFeatures)));
  const predict = await trainRegression(wordings);
  const respell = createRespell(entries.flat());
  const known = new Set(words.flat(2).map(keyOf));

  /** "For four on Friday" makes a request no less a booking. A detail counts only where some example has it. */
  const read = (message: string): Word[] =>
    splitWords(message, respell).map((word) =>
      word.kind === 'detail' && !known.has(keyOf(word)) ? { ...word, kind: 'function' } : word,
    );

  return {
    fits(message) {
      const asked = read(message);
      const overlap = overlapWith(subjects.vectorOf(subjectFeatures(asked)));
      const parts = asked.flatMap((word) => word.parts);
      const bonus = 1 + (syllableBonus * parts.filter(isSyllable).length) / parts.length;
      const predicted = [...predict(wordings.vectorOf(wordingFeatures(asked)))];
      const likenesses = predicted.map(([entry]) => likenessOf((subjects.examples[entry] ?? []).map(overlap)));
      const byLikeness = amongOutcomes(likenesses.map((likeness) => sharpness * likeness));
      return new Map(
        predicted.map(([entry, byRegression], at) => {
          const doubt = doubtOf(entries[entry]?.length ?? 0);
          const probability = (1 - doubt) * byRegression + doubt * (byLikeness[at] ?? 0);
          return [entry, Math.min(1, bonus * Math.sqrt(probability * (likenesses[at] ?? 0)))];
        }),
      );
    },
    missesPoint(message) {
      const asked = read(message);
      return (entry) => {
        const examples = words[entry] ?? [];
        return isOpposite(asked, examples) || (!hasSubject(asked) && examples.every(hasSubject));
      };
    },
  };
}

/** How little a regression can learn from so many examples, from 1 for none towards 0. The plain likeness makes up for it. */
function doubtOf(examples: number): number {
  return 2 / (examples + 2);
}

/** A fragment of an example, or an example with more said, is safer than one with a word swapped: "privacy policy". */
function likenessOf(overlaps: readonly Overlap[]): number {
  const caution = doubtOf(overlaps.length) * 1.3;
  return overlaps.reduce((best, { cosine, containment }) => Math.max(best, cosine * containment ** caution), 0);
}

function hasSubject(words: readonly Word[]): boolean {
  return words.some(({ kind, meaning = '' }) => kind === 'content' && !aspects.includes(meaning));
}

/** Whether the message reverses what the examples ask, as "cancel my booking" does, or they all reverse what it asks. */
function isOpposite(message: readonly Word[], examples: readonly Word[][]): boolean {
  const [asked, known] = [reversalsIn(message), examples.map(reversalsIn)];
  if (asked.length === 0) return known.every((found) => found.length > 0);
  return !known.flat().some((found) => asked.includes(found));
}

function reversalsIn(words: readonly Word[]): string[] {
  return reversals.filter((name) => words.some(({ meaning }) => meaning === name));
}
