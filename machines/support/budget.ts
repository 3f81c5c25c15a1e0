import { amountPattern, readAmount } from './amount.js';
import { additionMarker } from './decision.js';

const sign = String.raw`(?:(?:nt|us|hk|[acs])?\$|[€£¥₹]|\b(?:usd|twd|ntd?|rmb|cny|eur|gbp|inr|rs\.?)|台幣|臺幣|人民币)`;
const currency = String.raw`(?:[$€£元圓]|[塊块][錢钱]?|台幣|美金|美元|人民币|(?:dollars?|bucks?|euros?|pounds|quid|rupees|yuan|usd|twd|ntd?|rmb|cny|eur|gbp|inr|rs)\b)`;

/** An amount or a range, with its currency. It never starts inside a word or a code such as `ORD-1234`. */
const mention = new RegExp(
  String.raw`(?:(?<sign>${sign}) ?|(?<![a-z\d#.]|[a-z\d][-_/,]|# ))` +
    `(?:(?<low>${amountPattern}) ?${currency}? ?(?:[-–—~〜到至]|to|(?<!hundred )and) ?${sign}? ?)?` +
    `(?<amount>${amountPattern})[多來来]?(?: ?(?<currency>${currency}))?`,
  'g',
);

const limitBefore =
  /(?:\b(?:under|below|within|max(?:imum)?|up ?to|at most|(?:less|cheaper|lower) than|(?:no|not|nothing) (?:more than|over|above)|around|about|roughly|approx(?:imately)?|between)|[<≤~]=?|不(?:要|能|想)?超[過过]|[別别]超[過过]|最多|頂多|顶多|[低少小][於于]|不到|大概|大?[約约]|上限)[ .:]*$/;
const budgetBefore =
  /(?:\b(?:budget|spend|afford|price range|limit)\b[a-z' :]{0,20}|(?:預算|预算|[價价][位格錢钱])[^\d,.。;!?]{0,6})$/;
const limitAfter =
  /^ ?(?:[以之]?[內内]|以下|左右|上下|之[間间]|封[頂顶]|為限|为限|有找|的?(?:預算|预算|[價价]位)|(?:or (?:less|under|below|so)|max(?:imum)?|tops|at most|budget|-?ish)\b)/;

const floorBefore =
  /(?:(?<!(?:no|not|nothing) )\b(?:over|above|more than|at least)|至少|最少|(?<![不別别][要能想]?)超[過过]) ?$/;
const floorAfter = /^ ?(?:以上|起|\+|or more|and up)/;
const otherNumberBefore =
  /(?:\b(?:size|order|ord|model|number|ages?|aged|paid|weighs?|weight|weighing|height|(?:kids?|child|children|babies|toddlers?)(?: under)?)|身高|[體体]重|尺[寸碼码]|[單单型編编][號号]|[腰胸][圍围])(?: is| about| around|是|大概|大?[約约])?[ :]*$/;
const unitAfter =
  /^(?:[a-z%"]|-\d|[ -]?(?:kgs?|kilos?|g|grams?|lbs?|oz|[cmk]m|m|inch(?:es)?|ft|feet|l|lit(?:re|er)s?|ml|[gt]b|mah|w|watts?|hz|years?|yrs?|months?|weeks?|days?|hours?|min(?:ute)?s?|people|persons?|pieces?|pcs|miles?|degrees?|stars?|calories|percent)\b| ?(?:公[斤分升克里尺]|[厘毫]|[斤克吋寸升米歲岁天週周年月日人個个件雙双條条張张台款號号碼码度瓦坪點点次瓶盒包折]|小[時时]|分[鐘钟]))/;

const hedges =
  /\b(?:maybe|say|like|just|only|please|thanks|um+|ok|i guess|i think)\b|[就吧喔哦啦了的呢]|好|差不多|[\p{P}\s]/gu;

/**
 * The most that the customer will pay, or null if the text names no limit. A range gives its top, and a later figure
 * replaces an earlier one. Order IDs, sizes, weights and model numbers are not budgets; a bare number is one only as a
 * whole message.
 *
 * @example readBudget('a 30L backpack, 兩千以內') // 2000
 */
export function readBudget(text: string): number | null {
  for (const message of text.split(additionMarker).reverse()) {
    const budget = budgetIn(message.normalize('NFKC').toLowerCase().replace(/\s+/g, ' '));
    if (budget !== null) return budget;
  }
  return null;
}

function budgetIn(message: string): number | null {
  let limit: number | null = null;
  let price: number | null = null;
  for (const match of message.matchAll(mention)) {
    const { sign, currency, low = '0', amount: written = '' } = match.groups ?? {};
    const end = match.index + match[0].length;
    const before = message.slice(Math.max(0, match.index - 40), match.index);
    const after = message.slice(end, end + 40);
    const amount = Math.max(readAmount(low), readAmount(written));
    // Small numbers in words are mostly counts: "about one", 一塊手錶.
    const isCount = amount < 10 && !/\d/.test(written);
    const isMoney = Boolean(sign ?? currency);

    if (amount === 0 || !Number.isFinite(amount) || isCount) continue;
    if (floorBefore.test(before) || floorAfter.test(after) || otherNumberBefore.test(before)) continue;
    if (!isMoney && unitAfter.test(after) && !limitAfter.test(after)) continue;

    if (limitBefore.test(before) || budgetBefore.test(before) || limitAfter.test(after)) limit = amount;
    else if (isMoney || (!before.includes('#') && (before + after).replace(hedges, '') === '')) price = amount;
  }
  return limit ?? price;
}
