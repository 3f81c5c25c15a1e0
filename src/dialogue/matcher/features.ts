import { isSyllable, keyOf, type Word } from './words.js';

/** Named features of a text, and how strongly it has each. */
export type Features = Map<string, number>;

/** The shares of a word's squared weight. What they leave goes to the word itself. */
const share = { meaning: 0.85, spelling: 0.6, character: 0.5, characterPair: 0.15, wordPair: 0.3 };

type Weights = Record<Word['kind'], number>;

const subjectWeights: Weights = { function: 0.18, weak: 0.42, detail: 0.42, content: 1 };
const wordingWeights: Weights = { function: 0.42, weak: 0.65, detail: 0.65, content: 1 };

/** What a text is about: its words, their meanings, and pieces of their spelling, which survive typos and endings. */
export function subjectFeatures(words: readonly Word[]): Features {
  return wordFeatures(words, subjectWeights);
}

function wordFeatures(words: readonly Word[], weights: Weights): Features {
  const features: Features = new Map();
  const add = (name: string, square: number): void =>
    void features.set(name, Math.max(features.get(name) ?? 0, Math.sqrt(square)));

  let before: { character: string; square: number } | undefined;
  for (const { parts, meaning, kind } of words) {
    const weight = weights[kind];
    if (meaning) add(`=${meaning}`, weight ** 2 * share.meaning);
    const square = weight ** 2 * (meaning ? 1 - share.meaning : 1);
    for (const part of parts) {
      const own = square / parts.length;
      if (isSyllable(part)) {
        // Outside the vocabulary a character is taken for half a word.
        add(part, meaning || weight < 1 ? own : own * share.character);
        if (before) add(before.character + part, Math.min(square, before.square) * share.characterPair);
      } else {
        const pieces = weight === 1 ? spellingOf(part) : [];
        for (const piece of pieces) add(`#${piece}`, (own * share.spelling) / pieces.length);
        add(part, pieces.length > 0 ? own * (1 - share.spelling) : own);
      }
      before = isSyllable(part) ? { character: part, square } : undefined;
    }
  }
  return features;
}

/** How a text is worded: small words count for more, and so does their order. "How do I" and "where is" differ here. */
export function wordingFeatures(words: readonly Word[]): Features {
  const features = wordFeatures(words, wordingWeights);
  for (const [index, word] of words.entries()) {
    const next = words[index + 1];
    if (!next) break;
    const square = share.wordPair * wordingWeights[word.kind] * wordingWeights[next.kind];
    features.set(`${keyOf(word)}>${keyOf(next)}`, Math.sqrt(square));
  }
  return features;
}

function spellingOf(word: string): string[] {
  if (word.length < 4 || word.length > 30) return [];
  const padded = `<${word}>`;
  return Array.from({ length: word.length }, (_, start) => padded.slice(start, start + 3));
}
