import { splitWords } from './words.js';

/** The documents that have a query's words or their synonyms, best first. A word counts most near the start. */
export function searchTexts(query: string, documents: readonly string[]): { index: number; score: number }[] {
  const keysOf = (text: string): string[] =>
    splitWords(text).flatMap(({ parts, meaning, weight }) => (weight < 1 ? [] : (meaning ?? parts.join(' '))));
  const wanted = keysOf(query);
  return documents
    .map((document, index) => {
      const keys = keysOf(document);
      const found = wanted.map((key) => keys.indexOf(key)).filter((place) => place >= 0);
      return { index, score: found.reduce((sum, place) => sum + 1 / (1 + place / 8), 0) / wanted.length };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
