import { stemmer } from 'stemmer';
import { toSimplified } from '../../../machines/chinese-script.js';
import { functionWords, synonyms, weakWords } from './vocabulary.js';

/** A word, a Chinese character, or a phrase of the vocabulary. */
export interface Word {
  /** The stems or characters that it is made of. */
  parts: string[];
  /** The name of its group of synonyms. */
  meaning?: string | undefined;
  /** How much it tells of the subject, up to 1. */
  weight: number;
}

const weights = { function: 0.15, weak: 0.35, content: 1 };
const longestPhrase = 5;
/** A question is put in far fewer characters, and the cost of a match must not grow with a pasted document. */
const longestRead = 2000;

const piece = /[\p{sc=Latin}]+|\p{N}+|\p{sc=Han}|(?:(?![\p{sc=Latin}\p{sc=Han}])[\p{L}\p{M}])+/gu;

/** A text without the differences that do not matter: case, accents, width, apostrophes and the Chinese script. */
export function normalize(text: string): string {
  const plain = text
    .replace(/['’`´\p{Cf}]/gu, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+/gu, '');
  return toSimplified(plain.normalize('NFC'));
}

/** Splits any language alike, so mixed text needs no language detection. */
export function splitWords(text: string): Word[] {
  const { functional, weak, meanings } = vocabulary();
  const typed = splitPieces(text.slice(0, longestRead));
  const stems = typed.map(stem);
  const words: Word[] = [];
  for (let start = 0; start < typed.length; ) {
    for (let end = Math.min(start + longestPhrase, typed.length); ; end--) {
      const parts = stems.slice(start, end);
      const meaning = meanings.get(parts.join(' '));
      const isFunctional = functional.has(typed.slice(start, end).join(' '));
      const isWeak =
        weak.has(parts.join(' ')) || (parts.length === 1 && /^\p{N}|^[a-z]$|^\p{sc=Hira}{1,2}$/u.test(parts[0] ?? ''));
      if (!meaning && !isFunctional && !isWeak && parts.length > 1) continue;
      if (isFunctional) words.push({ parts, weight: weights.function });
      else words.push({ parts, meaning, weight: isWeak ? weights.weak : weights.content });
      start = end;
      break;
    }
  }
  return words;
}

let segmenter: Intl.Segmenter | undefined;

function splitPieces(text: string): string[] {
  return (normalize(text).match(piece) ?? []).flatMap((run) => {
    if (/^[\p{sc=Latin}\p{N}\p{sc=Han}]/u.test(run)) return run;
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    return Array.from(segmenter.segment(run), ({ segment }) => segment);
  });
}

function stem(word: string): string {
  return /^[a-z]{3,30}$/.test(word) ? stemmer(word) : word;
}

interface Vocabulary {
  functional: Set<string>;
  weak: Set<string>;
  meanings: Map<string, string>;
}

let loaded: Vocabulary | undefined;

function vocabulary(): Vocabulary {
  const phrases = (list: string): string[][] => list.trim().split(/[,\n]/).map(splitPieces);
  const stemmed = (list: string): string[] => phrases(list).map((parts) => parts.map(stem).join(' '));
  loaded ??= {
    functional: new Set(phrases(functionWords).map((parts) => parts.join(' '))),
    weak: new Set(stemmed(weakWords)),
    meanings: new Map(
      synonyms
        .trim()
        .split('\n')
        .flatMap((line) => {
          const [name = '', list = ''] = line.split(': ');
          return stemmed(list).map((phrase) => [phrase, name] as const);
        }),
    ),
  };
  return loaded;
}
