import { createRespell, isSyllable, keyOf, longestRead, type Respell, splitWords, type Word } from './words.js';

/** A word that tells of the subject, in its place. */
interface Term {
  word: Word;
  /** The neighbours that make one name with it, as "laptop" and "sleeve" do. */
  before: Word | undefined;
  after: Word | undefined;
}

/** What a word counts for, beside the last word of a document's name, which says what the thing is. */
const worth = { inDescription: 0.5, modifier: 0.6, synonym: 0.9, partOfPhrase: 0.7 };
const leastScore = 0.2;

const endOfName = /[\n。：（(]|[.:]\s|\s[-–—|]\s|\s(?:with|for)\s/;
const endOfClause = /[\n,.;:!?()/|、，。；：！？（）]/;

/**
 * The documents that have a query's words or their synonyms, best first, with scores up to 1. A document starts with
 * the name of a thing, and a description may follow after a line break, a full stop, a colon or a dash.
 *
 * @example searchTexts('a rucksack', ['Tent', 'City backpack. Has a laptop sleeve']) // [{ index: 1, score: 0.9 }]
 */
export function searchTexts(query: string, documents: readonly string[]): { index: number; score: number }[] {
  const wanted = termsOf(query, createRespell(documents)).map((term) => ({
    keys: keysOf(term, 'query'),
    weight: weightOf(term),
  }));
  const total = wanted.reduce((sum, { weight }) => sum + weight, 0);
  return documents
    .flatMap((document, index) => {
      const offered = indexDocument(document);
      const found = wanted.map(({ keys, weight }) => ({
        weight,
        strength: Math.max(...keys.map(([key, closeness]) => closeness * (offered.get(key) ?? 0))),
      }));
      const score = found.reduce((sum, { weight, strength }) => sum + weight * strength, 0) / total;
      // Two side words that meet are not enough: a red backpack is no "red sofa".
      const hasMainWord = found.some(({ weight, strength }) => strength > (weight === 1 ? 0 : worth.modifier));
      // One word of a long query has to be prominent: "machine washable" socks are no "coffee machine".
      const isEnough = score > leastScore || found.some(({ strength }) => strength >= worth.inDescription);
      return hasMainWord && isEnough ? { index, score } : [];
    })
    .sort((a, b) => b.score - a.score);
}

/** How much a document is about each of its keys. */
function indexDocument(document: string): Map<string, number> {
  const split = endOfName.exec(document)?.index ?? document.length;
  const offered = new Map<string, number>();
  for (const [text, share] of [
    [document.slice(0, split), 1],
    [document.slice(split), worth.inDescription],
  ] as const) {
    for (const term of termsOf(text)) {
      for (const [key] of keysOf(term, 'document'))
        offered.set(key, Math.max(offered.get(key) ?? 0, share * weightOf(term)));
    }
  }
  return offered;
}

function termsOf(text: string, respell?: Respell): Term[] {
  const telling = (word: Word | undefined): Word | undefined => (word?.kind === 'content' ? word : undefined);
  return text
    .slice(0, longestRead)
    .split(endOfClause)
    .flatMap((clause) =>
      splitWords(clause, respell).flatMap((word, at, words) =>
        word.kind === 'content' || isNumber(word)
          ? { word, before: telling(words[at - 1]), after: telling(words[at + 1]) }
          : [],
      ),
    );
}

/** A number tells one model from another, but finds nothing by itself. */
function isNumber({ parts }: Word): boolean {
  return /^\d/.test(parts[0] ?? '');
}

function weightOf({ word, after }: Term): number {
  return after || isNumber(word) ? worth.modifier : 1;
}

/** The keys under which a term is found, each with how close a match it makes. */
function keysOf({ word, before, after }: Term, side: 'query' | 'document'): [string, number][] {
  const { parts, meaning } = word;
  const synonyms: [string, number][] = meaning ? [[keyOf(word), worth.synonym]] : [];
  const last = parts.at(-1) ?? '';
  if (!isSyllable(last)) return [...synonyms, [parts.join(' '), 1], [last, worth.partOfPhrase]];

  // Two Chinese words that share one character are mostly unrelated, as 麵包 and 背包 are, so pairs are compared.
  const run = [before?.parts.at(-1), ...parts, after?.parts[0]].filter((part) => part !== undefined).filter(isSyllable);
  const pairs = run.slice(1).map((character, at): [string, number] => [`${run[at]}${character}`, 1]);
  // A character that stands alone is a word, and is found at the end of a longer one: 鞋 in 登山鞋.
  const isAlone =
    parts.length === 1 && [before, after].every((next) => !next || next.meaning || !isSyllable(next.parts[0] ?? ''));
  const other = side === 'query' ? 'document' : 'query';
  const alone: [string, number][] = isAlone ? [[`${last} alone in the ${side}`, 1]] : [];
  const within: [string, number][] = side === 'query' || !after ? [[`${last} alone in the ${other}`, 1]] : [];
  return [...synonyms, ...pairs, ...alone, ...within];
}
