import type { Token } from './tokenizer.js';

/** Hashed features and their values. The values have length one, so a long message is no surer than a short one. */
export type Features = Map<number, number>;

const worth = { word: 1, wordClass: 1.5, pair: 0.7, classPair: 0.7, spelling: 0.3, constant: 0.5 };

/** What a customer can turn down: "I don't want a refund" must not look like "I want a refund". */
const declinable = new Set(['refund', 'return', 'exchange', 'person', 'cancel', 'recommend', 'track']);
const declineReach = 5;
/** After these the refusal has its object, as in "I don't want it, refund me". */
const endsDecline = new Set([',', '?', 'it', 'this', 'them', 'just', 'but', 'i', '了', '我', '只', '就']);

/** Words, their classes, neighbouring pairs, pairs of classes at any distance, and pieces of spelling for typos. */
export function extractFeatures(message: Token[]): Features {
  const features: Features = new Map();
  const add = (name: string, value: number): void => void features.set(hash(name), value);
  const tokens = markDeclined(message).filter(({ parts }) => parts[0] !== ',');

  const words = tokens.flatMap(({ parts }) => parts);
  for (const word of words) {
    add(`word ${word}`, worth.word);
    for (const piece of spellings(word)) add(`spelling ${piece}`, worth.spelling);
  }
  for (const pair of neighbours(words)) add(`pair ${pair}`, worth.pair);

  const shapes = tokens.map(({ parts, wordClass }) => (wordClass ? `<${wordClass}>` : parts.join(' ')));
  for (const pair of neighbours(shapes)) add(`pair ${pair}`, worth.pair);

  const classes = [...new Set(tokens.flatMap(({ wordClass }) => wordClass ?? []))].sort();
  for (const [index, first] of classes.entries()) {
    add(`class ${first}`, worth.wordClass);
    for (const second of classes.slice(index + 1)) add(`classes ${first} ${second}`, worth.classPair);
  }
  add('constant', worth.constant);

  const length = Math.hypot(...features.values());
  for (const [key, value] of features) features.set(key, value / length);
  return features;
}

function markDeclined(tokens: Token[]): Token[] {
  let reach = 0;
  return tokens.map((token) => {
    const { parts, wordClass = '' } = token;
    // A phrase such as 不退款 is a refusal by itself, and its parts would speak for a refund.
    if (wordClass === 'declined') return { parts: ['-refund'], wordClass };
    if (reach > 0 && declinable.has(wordClass)) {
      reach = 0;
      return { parts: [`-${wordClass}`], wordClass: 'declined' };
    }
    if (wordClass === 'decline' || wordClass === 'withdraw') reach = declineReach;
    else reach = wordClass === 'bot' || endsDecline.has(parts.join(' ')) ? 0 : reach - 1;
    return token;
  });
}

function neighbours(words: string[]): string[] {
  return [...words, '>'].map((word, index) => `${words[index - 1] ?? '<'} ${word}`);
}

/** Runs of four letters, and the consonants alone: most typos leave some of these intact. */
function spellings(word: string): string[] {
  if (!/^[a-z]{4,20}$/.test(word)) return [];
  const padded = `<${word}>`;
  const runs = Array.from({ length: padded.length - 3 }, (_, start) => padded.slice(start, start + 4));
  return [...runs, word.replace(/(?!^)[aeiou]/g, ''), [...word].sort().join('')];
}

/** FNV-1a, cut to 30 bits so that V8 keeps it as a small integer. */
function hash(name: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) value = Math.imul(value ^ name.charCodeAt(index), 0x01000193);
  return value >>> 2;
}
