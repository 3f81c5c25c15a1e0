import type { EmbeddingModelOption } from './embeddings.js';
import { reversals } from './vocabulary.js';
import { normalize, splitWords } from './words.js';

export type { EmbeddingModelOption };

export interface Match {
  id: string;
  /** From 0 to 1. From 0.7 the match is sure enough to answer, and from 0.4 it is worth offering as a choice. */
  score: number;
}

export interface Matcher {
  /** The entries that fit the message, best first, and at most eight. */
  match(message: string, options?: { signal?: AbortSignal }): Promise<Match[]>;
}

/** Finds the entries whose examples say what a message says. */
export function createMatcher(
  entries: readonly { id: string; examples: readonly string[] }[],
  _options: { embeddingModel?: EmbeddingModelOption } = {},
): Matcher {
  let vectors: Map<string, number>[][] | undefined;
  return {
    async match(message) {
      vectors ??= entries.map(({ examples }) => examples.map(vectorOf));
      const asked = vectorOf(message);
      const fits = vectors.map((examples, index) => {
        if (entries[index]?.examples.some((example) => letters(example) === letters(message))) return 1;
        const isReversed = [...reversals].some((name) => asked.has(name) && !examples.some((one) => one.has(name)));
        const nearest = Math.max(0, ...examples.map((example) => cosine(asked, example)));
        return Math.min(0.99, nearest ** 0.8 * (isReversed ? 0.7 : 1));
      });
      const [best = 0, second = 0] = fits.toSorted((a, b) => b - a);
      const isClear = second < (best === 1 ? 1 : best - 0.08);
      return entries
        .map(({ id }, index) => ({ id, fit: fits[index] ?? 0 }))
        .filter(({ fit }) => fit > 0.1)
        .sort((a, b) => b.fit - a.fit)
        .slice(0, 8)
        .map(({ id, fit }) => ({ id, score: isClear && fit === best ? fit : Math.min(fit, 0.69) }));
    },
  };
}

function letters(text: string): string {
  return normalize(text).replace(/[\p{P}\s]/gu, '');
}

function vectorOf(text: string): Map<string, number> {
  return new Map(splitWords(text).map(({ parts, meaning, weight }) => [meaning ?? parts.join(' '), weight]));
}

function cosine(a: Map<string, number>, b: Map<string, number>): number {
  let sum = 0;
  for (const [key, value] of a) sum += value * (b.get(key) ?? 0);
  return sum / Math.max(1, Math.hypot(...a.values()) * Math.hypot(...b.values()));
}
