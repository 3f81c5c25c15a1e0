import { stemmer } from 'stemmer';
import { toSimplified } from '../../../machines/chinese-script.js';
import { isMisspellingOf } from '../../../machines/misspelling.js';
import { details, functionWords, synonyms, unstemmed, weakWords } from './vocabulary.js';

/** A word, a Chinese character, or a phrase of the vocabulary. */
export interface Word {
  /** The stems or characters that it is made of. */
  parts: string[];
  /** The name of its group of synonyms. */
  meaning?: string | undefined;
  kind: 'function' | 'weak' | 'detail' | 'content';
}

/** Gives the word that a typed word was meant to be. */
export type Respell = (typed: string) => string;

const longestPhrase = 5;
/** A question is put in far fewer characters, and the cost of a match must not grow with a pasted document. */
export const longestRead = 2000;

const piece =
  /\p{sc=Latin}+|\p{N}+|[\p{sc=Han}\p{sc=Hangul}]|(?:(?![\p{sc=Latin}\p{sc=Han}\p{sc=Hangul}])[\p{L}\p{M}])+/gu;

/** A text without the differences that do not matter: case, accents, width, apostrophes and the Chinese script. */
export function normalize(text: string): string {
  const plain = text
    .slice(0, longestRead)
    .replace(/['’`´\p{Cf}\p{Variation_Selector}]/gu, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+/gu, '');
  // One ligature can expand into eighteen letters.
  return toSimplified(plain.normalize('NFC').slice(0, longestRead));
}

/** Splits any language alike, so mixed text needs no language detection. The longest phrase of the vocabulary wins. */
export function splitWords(text: string, respell: Respell = (typed) => typed): Word[] {
  const typed = splitPieces(text).map(respell);
  const stems = typed.map(stem);
  const words: Word[] = [];
  for (let start = 0; start < typed.length; ) {
    const parts = stems.slice(start, start + 1);
    let word: Word = { parts, kind: kindOfUnlisted(typed[start] ?? '') };
    const last = vocabulary().starts.has(parts[0] ?? '') ? Math.min(start + longestPhrase, typed.length) : start;
    for (let end = start + 1; end <= last; end++)
      word = lookUp(typed.slice(start, end), stems.slice(start, end)) ?? word;
    words.push(word);
    start += word.parts.length;
  }
  return words;
}

/** What two words share if they are the same word or synonyms. */
export function keyOf({ meaning, parts }: Word): string {
  return meaning ? `=${meaning}` : parts.join(' ');
}

/** Whether a part is one character of a script whose words are not told apart here: Chinese, or Korean with its endings. */
export function isSyllable(part: string): boolean {
  return part > '\u2e00' && /^[\p{sc=Han}\p{sc=Hangul}]/u.test(part);
}

/** Corrects an unknown word that is one slip away from a word of `texts` or of the vocabulary. */
export function createRespell(texts: readonly string[]): Respell {
  // A search makes a new one for each list of documents, so the vocabulary's share is built only once.
  builtInSpellings ??= spellingsOf([synonyms, weakWords, details, functionWords]);
  const known = [spellingsOf(texts.map(normalize)), builtInSpellings];
  return (typed) => {
    const typedStem = stem(typed);
    if (known.some(({ stems }) => stems.has(typedStem))) return typed;
    return (
      known.flatMap(({ byInitial }) => byInitial.get(typed.charAt(0)) ?? []).find((word) => isSlip(word, typed)) ??
      typed
    );
  };
}

let builtInSpellings: ReturnType<typeof spellingsOf> | undefined;

function spellingsOf(texts: readonly string[]): { stems: Set<string>; byInitial: Map<string, string[]> } {
  const spellings = new Set(texts.flatMap((text) => text.match(/[a-z]+/g) ?? []));
  const byInitial = new Map<string, string[]>();
  for (const word of spellings) {
    const words = byInitial.get(word.charAt(0)) ?? [];
    byInitial.set(word.charAt(0), words);
    words.push(word);
  }
  return { stems: new Set([...spellings].map(stem)), byInitial };
}

/** In a short word one wrong letter too often makes another word: "sneaker" and "speaker", "parking" and "packing". */
function isSlip(word: string, typed: string): boolean {
  if (Math.abs(word.length - typed.length) > 1 || !isMisspellingOf(word, typed)) return false;
  const isOneWrong =
    word.length === typed.length && [...word].filter((letter, at) => letter !== typed[at]).length === 1;
  return !isOneWrong || word.replace(/s$/, '').length >= 8;
}

function lookUp(typed: string[], parts: string[]): Word | undefined {
  const { functional, kinds, meanings } = vocabulary();
  if (functional.has(typed.join(' '))) return { parts, kind: 'function' };
  const phrase = parts.join(' ');
  const [meaning, kind] = [meanings.get(phrase), kinds.get(phrase)];
  return meaning || kind ? { parts, meaning, kind: kind ?? 'content' } : undefined;
}

function kindOfUnlisted(typed: string): Word['kind'] {
  if (/^(?:\p{N}|[a-z]$)/u.test(typed)) return 'detail';
  // Japanese writes its particles and endings this way.
  return /^\p{sc=Hiragana}{1,2}$/u.test(typed) ? 'function' : 'content';
}

let segmenter: Intl.Segmenter | undefined;

function splitPieces(text: string): string[] {
  return (normalize(text).match(piece) ?? []).flatMap((run) => {
    if (/^[\p{sc=Latin}\p{N}]/u.test(run) || isSyllable(run)) return run;
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    return Array.from(segmenter.segment(run), ({ segment }) => segment);
  });
}

function stem(word: string): string {
  const whole = [word, word.replace(/s$/, '')].find((form) => unstemmed.has(form));
  if (whole) return whole;
  return /^[a-z]{3,30}$/.test(word) ? stemmer(word) : word;
}

interface Vocabulary {
  functional: Set<string>;
  kinds: Map<string, Word['kind']>;
  meanings: Map<string, string>;
  /** The first stem of every phrase. Most words start none, and are spared the look-ups. */
  starts: Set<string>;
}

let loaded: Vocabulary | undefined;

function vocabulary(): Vocabulary {
  loaded ??= readVocabulary();
  return loaded;
}

function readVocabulary(): Vocabulary {
  const starts = new Set<string>();
  const phrases = (list: string): string[][] => {
    const split = list.trim().split(/[,\n]/).map(splitPieces);
    for (const [first = ''] of split) starts.add(stem(first));
    return split;
  };
  const marked = <T>(list: string, mark: T): [string, T][] =>
    phrases(list).map((parts) => [parts.map(stem).join(' '), mark]);
  const groups = synonyms
    .trim()
    .split('\n')
    .map((line) => line.split(': '));
  return {
    functional: new Set(phrases(functionWords).map((parts) => parts.join(' '))),
    kinds: new Map([...marked(weakWords, 'weak' as const), ...marked(details, 'detail' as const)]),
    meanings: new Map(groups.flatMap(([name = '', list = '']) => marked(list, name))),
    starts,
  };
}
