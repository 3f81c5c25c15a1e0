import type { Locale } from '../../../machines/protocol.js';
import type { Bank } from './bank/bank.js';
import type { Mastery } from './options.js';

const longestKey = 60;

/** Below this share of right answers, a finished topic is worth another round before a new one. */
const shaky = 0.5;

/** The one key for all the names of a topic: the bank's, or else the name without its case, width and spacing. */
export function topicKey(bank: Bank, name: string): string {
  const known = bank.topics.find(({ key }) => key === name) ?? bank.topicNamed(name);
  if (known) return known.key;
  const plain = name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
  return [...plain.trim()].slice(0, longestKey).join('').trim();
}

export function topicName(bank: Bank, topic: string, locale: Locale): string {
  return bank.topics.find(({ key }) => key === topic)?.name[locale] ?? topic;
}

/**
 * The key of the topic to practise after `finished`: one that went badly, or else the next unfinished one in teaching
 * order, or else the weakest. Undefined if the bank has no other.
 */
export function nextTopic(bank: Bank, finished: string, mastery: Mastery[]): string | undefined {
  const keys = bank.topics.map(({ key }) => key);
  const place = keys.indexOf(finished);
  const others = [...keys.slice(place + 1), ...keys.slice(0, Math.max(place, 0))];
  const done = mastery.filter(({ topic, roundsFinished }) => roundsFinished > 0 && others.includes(topic));
  // Among equals, the one practised longest ago: mastery comes latest first.
  const [weakest] = done.toReversed().sort((a, b) => accuracy(a) - accuracy(b));
  if (weakest && accuracy(weakest) < shaky) return weakest.topic;
  return others.find((key) => !done.some(({ topic }) => topic === key)) ?? weakest?.topic;
}

function accuracy({ passed, attempts }: Mastery): number {
  return passed / attempts;
}
