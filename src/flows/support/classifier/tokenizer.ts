import { toSimplified } from '../../../../machines/chinese-script.js';
import { readDataLines } from './data-files.js';

/** A word, a Chinese character, or a phrase from `word-classes.txt`. */
export interface Token {
  /** The words or characters that it is made of. */
  parts: string[];
  wordClass: string | undefined;
}

export type Tokenize = (text: string) => Token[];

const longestPhrase = 4;
const code = /(?:\b[a-z]{1,5}[-_]|\bord ?|#)\d[\d-]{2,}|\b(?=[a-z]*\d{5})[a-z\d-]+/g;
const piece = /[a-z\u00df-\u024f]+|\d+(?:[.,]\d+)*|[,.;!。\n]+|[\p{L}?$]/gu;

/** Splits English and Chinese alike, so mixed text needs no language detection. */
export function createTokenizer(): Tokenize {
  const split = (text: string): string[] => {
    const plain = text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’`\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
      .replace(code, ' 00000 ');
    return (toSimplified(plain).match(piece) ?? []).map(reduce);
  };

  const classOfPhrase = new Map<string, string>();
  for (const line of readDataLines('word-classes.txt')) {
    const [name = '', phrases = ''] = line.split(': ');
    for (const phrase of split(phrases).join(' ').split(' , ')) classOfPhrase.set(phrase, name);
  }

  return (text) => joinPhrases(split(text), classOfPhrase);
}

function joinPhrases(parts: string[], classOfPhrase: Map<string, string>): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < parts.length; ) {
    const phrase = parts.slice(start, start + longestPhrase);
    while (phrase.length > 1 && !classOfPhrase.has(phrase.join(' '))) phrase.pop();
    const wordClass = baseForms(phrase.join(' ')).map((form) => classOfPhrase.get(form));
    tokens.push({ parts: phrase, wordClass: wordClass.find(Boolean) });
    start += phrase.length;
  }
  return tokens;
}

/** A word, then what it may be a form of. The tense stays in the token: "shipped" asks after an order, "shipping" may not. */
function baseForms(word: string): string[] {
  const stem = /^(.{3,})(?:ing|ed)$/.exec(word)?.[1];
  return stem ? [word, `${stem}e`, stem, stem.replace(/(.)\1$/, '$1')] : [word];
}

/** Numbers keep only their rough length, clause endings become one mark, and words lose plurals and streeetching. */
function reduce(part: string): string {
  if (/^\d/.test(part)) return part.length > 4 ? '00000' : '0';
  if (/^[,.;!。\n]/.test(part)) return ',';
  if (part.length < 4) return part;
  return part
    .replace(/(.)\1{2,}/g, '$1')
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=ss|ch|sh|x)es$|(?<=..[^siu])s$/, '');
}
