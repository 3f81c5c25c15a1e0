/** The ways in which customers name an order other than by its whole ID. */
import type { Mention, OrderIdFormat } from '../order-id.js';
import type { ListedOrder } from '../shop-facts.js';
import { anyOf, plainText, refund } from './plain-text.js';
import { bestFits, type Search } from './refund-scope.js';

const nearby = 40;
const number = /(?<![a-z\d]|[a-z\d][-_/:]|\d[.,])\d+(?:[-_/.:,]\d+)*(?![a-z\d%]|-[a-z])/g;

const month = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const labelled =
  /(?:(?<!\b(?:to|i|we|will|please|can|you|minimum|bulk) )\border(?: (?:number|no|num|id|ref|reference))?|(?<!快递|物流|货运|运)(?:订单[编号码]{0,2}|单号))(?: is| was|是|为)?[ :.#]*$/;
const otherNumberBefore = new RegExp(
  `(?:[$€£¥₹+]|\\d\\)?[ -]|\\b(?:paid|pay|spent|owes?|owed|(?:im|am) (?:out|down)|lost|roughly|costs?|price|total|amount|worth|charged|refund(?:ed)?(?= )(?: me| of)|rs|usd|ntd?|rmb|inr|about|around|under|over|` +
    `${month}(?: \\d+(?:st|nd|rd|th)?,?)?|year|at|on|phone|mobile|cell|tel|call|ext|extension|ending|ends|card|digits|pin|zip|postcode|code|tracking|room|flat|apt|model|size|otp)` +
    `(?: (?:number|no|is|was|me|on|at|in|with|of|about|like))*|` +
    '(?:付|花|收|扣|欠我?|亏|损失|大[概约]|差不多|退我|[价金总][格钱额共]|一共|台币|人民币|电话|手机|分机|[末后][四4][码位]|尾号|邮[编递]区?号?|验证码|快递单号|物流单号|型号)(?:号码?|是|了|为|大概)*)[ :.]*$',
);
const otherNumberAfter = new RegExp(
  `^(?:\\)?[ -]\\d{2}| ?(?:[$€£元块圆年月日点]|号(?![订单])|左右|上下|多块|台币|美金|(?:dollars?|bucks|euros?|pounds|quid|rupees|rs|yuan|usd|twd|ntd?|rmb|eur|gbp|inr|am|pm|hrs|ml|mah|g|kg|points|${month})\\b)| \\w+ (?:st|street|road|rd|avenue|ave)\\b| (?:is|was) (?:what|how much|the (?:price|amount|total|cost))| or so\\b| is my (?:phone|mobile|zip|pin|post))`,
);

/**
 * The IDs that a message gives by their number alone. `asked` says that the order question is open; otherwise a number
 * needs "order" before it. An amount, a date or a phone number is never taken.
 *
 * @example numberedOrders('I paid 1500, the number is 2002', format, true) // ['ORD-2002']
 */
export function numberedOrders(message: string, format: OrderIdFormat, asked: boolean): string[] {
  const text = plainText(message);
  const typedWhole = format.find(text);
  const ids = [...text.matchAll(number)].flatMap(({ 0: digits, index }) => {
    const id = format.fromNumber(digits);
    if (!id || typedWhole.some(({ start, end }) => start <= index && index < end)) return [];
    const before = text.slice(Math.max(0, index - nearby), index);
    if (otherNumberAfter.test(text.slice(index + digits.length, index + digits.length + nearby))) return [];
    if (/^(?:19|20)\d\d$/.test(digits) && /\b(?:in|since|from|of) $/.test(before)) return [];
    return labelled.test(before) || (asked && !otherNumberBefore.test(before) && !deniedBefore.test(before)) ? id : [];
  });
  return [...new Set(ids)];
}

const deniedBefore =
  /(?:\b(?:not|isnt|wasnt|instead of|rather than|forget|ignore|(?:dont|do not) (?:refund|cancel|return|mean)|didnt mean)(?: (?:for|the|order|number))*|不是要?退?|[别不]要?(?:退|取消))[ :#]*$/;
const deniedAfter = /^ ?(?:(?:is|was) (?:the )?(?:wrong|a mistake|a typo)|[打写给]错|不对)/;
const praise =
  '(?:is|are|was|were|fits?|works?) (?:just |all |really )?(?:fine|ok|okay|great|good|perfect|well)\\b|没有?问题|很好|不错';
const praisedAfter = new RegExp(`^ ?(?:${praise})`);
/** "Don't cancel ORD-3003, just tell me when it ships" rules out the deed, and goes on about the order. */
const deedBefore = /(?:refund|cancel|return|退|取消)[a-z #]*$/;
const asksAfterIt = /\b(?:where|when|track|status)\b[a-z ]{0,20}\bits?\b|^[^\d另别]*(?:到哪|在哪|什么时候|进度)[^\d]*$/;

/** Whether the words beside an ID rule it out: "not ORD-1001". `text` is the one that it was found in. */
export function isRuledOut(text: string, { start, end }: Mention): boolean {
  const before = plainText(text.slice(Math.max(0, start - nearby), start));
  const after = plainText(text.slice(end, end + 3 * nearby));
  if (deniedBefore.test(before)) return !(deedBefore.test(before) && asksAfterIt.test(after));
  return deniedAfter.test(after) || (praisedAfter.test(after) && another.test(after));
}

const correction = anyOf(
  '^(?:no|nope|sorry|oops|wait)|i meant?|instead|actually|make it|should be|typo|my mistake',
  '^不|打错|说错|给错|改成|应该是|抱歉|更正',
);
const addition = anyOf('also|too|as well|^and', '也|还有|另外|顺便');
const another = anyOf(
  `(?:an)?other (?:one|order|parcel|package|purchase|item|${refund}|return)s?|another|different (?:one|order)|second (?:order|${refund})|one more|wrong (?:one|order)|(?:not|isnt) (?:my order|mine)|not (?:that|this|the right)(?: one| order|$|[,.!])`,
  '另一|另外[一的那]|别的|其[他它]的?订?单|再退|还要退|还有一[笔个单张]|不是[这那]|不是我的|[搞弄选]错',
);

/** Replaces the order named before: "sorry, I meant ORD-1000". */
export function corrects(text: string): boolean {
  return correction.test(plainText(text));
}

/** Comes on top of the order named before: "and ORD-1000 too". */
export function adds(text: string): boolean {
  return addition.test(plainText(text));
}

/** Means an order other than the one under discussion: "another refund", "not that one". */
export function meansAnotherOrder(text: string): boolean {
  return another.test(plainText(text));
}

const same = anyOf(
  '(?:that|this|same) (?:one|order)|the same|just (?:talked|spoke|asked|mentioned)',
  '就是?[这那]|同一|刚[才刚]',
);

/** In answer to the order question, means the order that was discussed before it. */
export function meansSameOrder(text: string): boolean {
  return same.test(plainText(text)) && !meansAnotherOrder(text);
}

const pointsBack = anyOf(
  'it|its|them|they|(?:that|this|same) (?:one|order|parcel|package|item)|(?:return|refund|cancel|track) (?:that|this)',
  `(?:the|my) (?:${refund}|return|money)|the (?:order|parcel|package|delivery)|tracking|carrier|courier|eta|any (?:update|news)|^when\\W*$`,
  '它|[这那该][一]?[笔单个张件]|^那|刚[才刚]|什么时候|何时|几时|几天|多久|哪天|到哪|哪家|单号|进度|退[掉了吧]|取消|不想?要了|还没|帮我退|退款~[到了呢]',
);
const namesOwnThing = anyOf(
  `(?:the|my) (?!order|parcel|package|delivery|${refund}|return|money|tracking|carrier|courier|status|same|whole|rest|shipping|door|address|house|mind|eta)[a-z]+`,
  'my (?:\\w+ )?order|i (?:ordered|bought)',
  '我的(?!退款|钱)|[买订]的',
);

/**
 * Whether a message with no ID goes on about the order just discussed: "when will it come?", "return the socks".
 * "I want a refund" and "where is my order?" could be about any order, so they do not.
 */
export function refersBack(message: string, items: readonly string[], search: Search): boolean {
  const text = plainText(message);
  if (another.test(text)) return false;
  return bestFits(text, items, search).length > 0 || (pointsBack.test(text) && !namesOwnThing.test(text));
}

const namesInstead =
  /^(?:no|nope|i meant?)\b[,.! ]*(?:i meant? |its |make it )?(?:the|my) (?!order|whole|same|rest)[a-z]|^不[是对]?[, ]+(?:是|要?退)/;

/** At a confirmation, "no, the boots" means another order, unless this one has boots among its `items`. */
export function namesOtherItem(message: string, items: readonly string[], search: Search): boolean {
  const text = plainText(message);
  return items.length > 0 && namesInstead.test(text) && bestFits(text, items, search).length === 0;
}

const secondThoughts = anyOf('actually|after all|second thoughts?|changed my mind', '还是|想了想');

/** Takes back a no: "actually, do refund it". */
export function reconsiders(text: string): boolean {
  return secondThoughts.test(plainText(text));
}

const latest = anyOf(
  'latest|newest|most recent|(?:my|the) (?:last|recent) (?:order|purchase|parcel|package)|my last one|(?:just|last) (?:ordered|placed|bought)',
  '最新|最近|上一[笔单张]|刚刚?[下买订]',
);
const oldest = anyOf('oldest|earliest', '最[早旧久]');
/** An item that is praised, or asked after as a product, does not point to an order. */
const besideThePoint = new RegExp(`${praise}|\\bdo you (?:sell|stock)\\b|有没?有?卖`);

/** The one of the customer's orders, which are newest first, that a message describes by an item or by its age. */
export function describedOrder(message: string, orders: readonly ListedOrder[], search: Search): string | undefined {
  const text = plainText(message)
    .split(/[,.;!?。]| but |但是?/)
    .filter((clause) => !besideThePoint.test(clause))
    .join(', ');
  if (/\bnot (?:the|my)\b|不是(?![, ])/.test(text)) return undefined;
  const items = orders.flatMap(({ id, items = [] }) => items.map((name) => ({ id, name })));
  const names = items.map(({ name }) => name);
  const having = new Set(bestFits(text, names, search).map((index) => items[index]?.id));
  const fitting = having.size > 0 ? orders.filter(({ id }) => having.has(id)) : orders;
  if (latest.test(text)) return fitting[0]?.id;
  if (oldest.test(text)) return fitting.at(-1)?.id;
  return having.size === 1 ? fitting[0]?.id : undefined;
}
