import {
  asksAfterRefund,
  asksToCancelOrder,
  asksWhetherRefundable,
  reportsFault,
  saysNotHelped,
} from '../../../../machines/support/reading/matters.js';
import { readScope } from '../../../../machines/support/reading/refund-scope.js';
import type { Classification, Read } from './reading.js';

const sure = 0.7;
/** Bounds the cost of a message. People say what they want at its start or its end. */
const longestMessage = 1000;
const fewestSentencesOfAStory = 3;

/** The wording of a new wish, as against a remark on the old one such as "it never came" or "the hiking boots". */
const newWish =
  /\b(?:actually|instead|rather|just|only|want|need|like to|can|could|please|where|when|recommend|suggest|track)\b|[?？]|其[實实]|[還还]是|改|只是|[幫帮]我|我[想要]|[請请]|查|推[薦荐]|哪|[時时]候|[嗎吗]/i;
const changeOfMind = /\b(?:actually|instead|rather)\b|其[實实]|我[想要]改/i;
/** Beside a refund, these ask about the refund and not about the parcel. */
const howLong = /\bhow (?:long|soon|many days)\b|多久|[幾几]天|多[長长][時时][間间]/i;
const orderCode = /(?:\b[a-z]{1,5}[-_]|\bord(?:er)? ?|#)\d[\d-]{2,}/i;
/** Asks the shop to look. "Let me check" and 我查一下 are the customer looking. */
const lookingUp =
  /\b(?:wheres?|news|update|happen(?:ed|ing)|(?<!\b(?:me|i|ll|will) )(?:check|look))\b|(?<!(?<![幫帮替給给])我[先去再來来]?)查|哪/i;

/** Questions that make sense only about an order which has just been named. */
const followUp =
  /^(?:and |so |ok,? )?(?:(?:which|what|who['’]?s the) (?:carrier|courier)(?: is it)?|(?:what['’]?s |what is )?(?:the )?(?:tracking (?:number|no|link)|eta)|(?:is|has|was) it (?:been )?(?:cancell?ed|shipped|sent|delivered|dispatched|on (?:its|the) way)(?: yet| now)?)\W*$|^那?(?:是?哪家(?:快[遞递]|物流)|(?:快[遞递]|物流|[貨货][運运])?[單单][號号](?:是多少|呢)|取消(?:成功)?了[嗎吗沒没])[?？]?$/i;
const whereIsIt = /^(?:(?:and |so |ok,? )?where(?: is|['’]?s) it(?: now)?|那?它?(?:現在|现在)?到哪[裡里]?了)[?？!.]*$/i;

/**
 * Reads a request of one or more messages, oldest first. A later change of mind wins; a greeting, an order ID or a
 * detail changes nothing.
 */
export function readRequest(messages: string[], read: Read): Classification {
  const [opening = ''] = messages;
  // Later in a request, "where is it?" may be asking where to find the order number.
  if (messages.length === 1 && whereIsIt.test(opening))
    return { text: opening, intent: 'order_status', label: 'order-status', confidence: 0.95 };
  const hasOrder = messages.some((message) => orderCode.test(message.normalize('NFKC')));
  const readings = messages
    .map((message) => withKnownWording(readMessage(shorten(message), read)))
    .map((reading) => (hasOrder ? withRefundImplied(withOrderSpeltOut(reading, read)) : reading));
  const wishes = readings.filter(({ label }) => label !== 'aside');
  if (wishes.length === 0) return withoutWish(readings.at(-1) ?? read(''));

  const latest = wishes.reduce((current, later) => (replaces(later, current) ? later : current));
  if (latest.confidence >= sure || wishes.length === 1) return latest;
  // Fragments that say little alone may say enough together.
  const together = read(shorten(wishes.map(({ text }) => text).join(' ')));
  return together.confidence > latest.confidence ? together : latest;
}

/** Where the flow's own readers know the wording, the model's doubt would only cost the customer a question. */
function withKnownWording(reading: Classification): Classification {
  const { text, intent, confidence } = reading;
  const known = { text, confidence: 0.95 };
  if (intent === 'human' && confidence >= sure) return reading;
  // A shop may have taught the model that cancelling an order is a refund.
  if (asksToCancelOrder(text)) return intent === 'refund' ? reading : { ...known, intent: 'other', label: 'other' };
  if (followUp.test(text)) return { ...known, intent: 'order_status', label: 'order-status' };
  if (confidence >= sure) return reading;
  if (asksAfterRefund(text) || asksWhetherRefundable(text) || readScope(text) === 'money')
    return { ...known, intent: 'refund', label: 'refund' };
  return saysNotHelped(text) ? { ...known, intent: 'other', label: 'other' } : reading;
}

/** "Where is ORD-1234?" and "where is it?" ask after an order without the word, and so look like a bare ID. */
function withOrderSpeltOut(reading: Classification, read: Read): Classification {
  const { text, label, confidence } = reading;
  if ((label !== 'aside' && confidence >= sure) || !lookingUp.test(text)) return reading;
  const order = /\p{Script=Han}/u.test(text) ? '我的訂單' : 'my order';
  const spelt = read(
    text
      .normalize('NFKC')
      .replace(orderCode, order)
      .replace(/(?<=\bwhere(?: is|['’]?s) )it\b/i, order),
  );
  return spelt.intent === 'order_status' && spelt.confidence >= sure ? { ...spelt, text } : reading;
}

/** "ORD-1234 arrived broken" and "is ORD-1234 refundable?" ask for no refund, yet its handler is the nearest help. */
function withRefundImplied(reading: Classification): Classification {
  const { text, intent, confidence } = reading;
  const isUnserved = intent === 'other' || confidence < sure;
  return isUnserved && (reportsFault(text) || asksWhetherRefundable(text)) && !asksToCancelOrder(text)
    ? { text, intent: 'refund', label: 'refund', confidence: 0.95 }
    : reading;
}

/** An order ID alone says which order and not what is wanted, so the request should stay open, and keep the ID. */
function withoutWish(aside: Classification): Classification {
  return /\d{3}/.test(aside.text.normalize('NFKC')) ? { ...aside, confidence: Math.min(aside.confidence, 0.5) } : aside;
}

function replaces(later: Classification, current: Classification): boolean {
  if (current.confidence < sure) return later.confidence > current.confidence;
  if (later.confidence < sure || later.intent === current.intent) return false;
  // "I don't want a refund" withdraws a refund, and no other request.
  if (later.intent === 'cancel' && /refund|return|退[款貨货錢钱費费]/i.test(later.text))
    return current.intent === 'refund';
  if (current.intent === 'other' || ['refund', 'human', 'cancel'].includes(later.intent)) return true;
  // A side question such as "do I pay the postage?" must not drop the request that it is about.
  if (later.intent === 'other') return changeOfMind.test(later.text);
  if (current.intent === 'refund' && howLong.test(later.text))
    return changeOfMind.test(later.text) || lookingUp.test(later.text);
  return newWish.test(later.text);
}

/** In a long complaint the story drowns the one sentence that asks for something, so that is looked for by itself. */
function readMessage(message: string, read: Read): Classification {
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
