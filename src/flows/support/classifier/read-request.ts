import type { Read, Reading } from './reading.js';

const sure = 0.7;
/** Bounds the cost of a message. People say what they want at its start or its end. */
const longestMessage = 1000;
const fewestSentencesOfAStory = 3;

/** The wording of a new wish, as against a remark on the old one such as "it never came" or "the hiking boots". */
const newWish =
  /\b(?:actually|instead|rather|just|only|want|need|like to|can|could|please|where|when|recommend|suggest|track)\b|[?？]|其[實实]|[還还]是|改|只是|[幫帮]我|我[想要]|[請请]|查|推[薦荐]|哪|[時时]候|[嗎吗]/i;

/**
 * Reads a request of one or more messages, oldest first. A later change of mind wins; a greeting, an order ID or a
 * detail changes nothing.
 */
export function readRequest(messages: string[], read: Read): Reading {
  const readings = messages.map((message) => readMessage(shorten(message), read));
  const wishes = readings.filter(({ label }) => label !== 'aside');
  if (wishes.length === 0) return withoutWish(readings.at(-1) ?? read(''));

  const latest = wishes.reduce((current, later) => (replaces(later, current) ? later : current));
  if (latest.confidence >= sure || wishes.length === 1) return latest;
  // Fragments that say little alone may say enough together.
  const together = read(shorten(wishes.map(({ text }) => text).join(' ')));
  return together.confidence > latest.confidence ? together : latest;
}

/** An order ID alone says which order and not what is wanted, so the request should stay open, and keep the ID. */
function withoutWish(aside: Reading): Reading {
  return /\d{3}/.test(aside.text.normalize('NFKC')) ? { ...aside, confidence: Math.min(aside.confidence, 0.5) } : aside;
}

function replaces(later: Reading, current: Reading): boolean {
  if (current.confidence < sure) return later.confidence > current.confidence;
  if (later.confidence < sure || later.intent === current.intent) return false;
  // "I don't want a refund" withdraws a refund, and no other request.
  if (later.intent === 'cancel' && /refund|return|退[款貨货錢钱費费]/i.test(later.text))
    return current.intent === 'refund';
  if (current.intent === 'other' || ['refund', 'human', 'cancel'].includes(later.intent)) return true;
  // A side question such as "do I pay the postage?" must not drop the request that it is about.
  if (later.intent === 'other') return /\b(?:actually|instead|rather)\b|其[實实]|我[想要]改/i.test(later.text);
  return newWish.test(later.text);
}

/** In a long complaint the story drowns the one sentence that asks for something, so that is looked for by itself. */
function readMessage(message: string, read: Read): Reading {
  const whole = read(message);
  const sentences = [...new Set(message.split(/(?<=[。！？\n])|(?<=[.!?])\s/).filter((sentence) => sentence.trim()))];
  if (sentences.length < fewestSentencesOfAStory || (whole.intent !== 'other' && whole.confidence >= sure))
    return whole;

  const wishes = sentences.map(read).filter(({ intent }) => ['refund', 'order_status', 'human'].includes(intent));
  return wishes.findLast(({ confidence }) => confidence >= Math.max(0.9, whole.confidence)) ?? whole;
}

function shorten(message: string): string {
  if (message.length <= longestMessage) return message;
  return `${message.slice(0, longestMessage / 2)}\n${message.slice(-longestMessage / 2)}`.toWellFormed();
}
