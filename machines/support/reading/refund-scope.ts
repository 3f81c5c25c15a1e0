/** Reads how much of an order a customer wants refunded. In doubt it never answers "all of it". */
import { anyOf, plainText, refund } from './plain-text.js';

/** Finds the texts that have a query's words, best first. The flow passes in the FAQ's matcher. */
export type Search = (query: string, texts: readonly string[]) => { index: number; score: number }[];

/** `money` is a fee or a sum, `units` some of several alike, and `items` some of the things ordered. */
export const scopes = ['whole', 'items', 'units', 'money'] as const;
export type Scope = (typeof scopes)[number];

const fee =
  '(?:(?:shipping|delivery|postage|handling|service|customs|express)(?: (?:fee|cost|charge)s?)?|(?:import )?dut(?:y|ies)|tax|vat|tip|discount|coupon|voucher)';
const sum = '(?:[$€£¥₹] ?\\d[\\d.,]*|\\d[\\d.,]* ?(?:%|percent|dollars?|bucks|euros?|pounds|rupees|rs))';
/** With no currency, only the words around a number tell a sum from an order's number. */
const bareSum =
  '(?:\\d[\\d.,]{0,9}|(?:(?:a|one|two|three|four|five|six|seven|eight|nine) )?(?:hundred|thousand)|ten|fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)';
const chineseSum = '(?:\\d{1,9}|[一二两三四五六七八九]?[十百千万][一二两三四五六七八九十百千]{0,6})';
const anId = '(?:[a-z]{1,5}-|#)\\d{3,12}';
const noItem =
  'order|money|refund|other day|day|week|month|use|wash|wear|time|question|thing|moment|sec|min|hour|more|last|latest|first|second|wrong|same|luck|one (?:i|that|with|from)';
const back = `(?:${refund}|back|credit(?:ed)?|compensat(?:e|ion))`;

const wordings: Record<Scope, RegExp> = {
  whole: anyOf(
    '(?:whole|entire|full|complete) (?:order|refund|amount|thing|lot|purchase)|in full|everything|all of (?:it|them)|(?:return|refund) (?:it |them )?(?:all|both)|all (?:the |my )?(?:items|money)|^(?:all|both)(?: of them)?(?: please)?[.!]*$',
    '整[笔张个]?[订]?单|整笔|全部|全额|全都|全退|都[要想]?退|^都要$',
  ),
  money: anyOf(
    `(?:${refund}|credit)(?: me)?(?: (?:of|for|on|just|only))* (?:the |my )?(?:extra )?${fee}(?! (?:that|which|i |was|is|never|number))(?<!(?:for|on) (?:the|my) delivery)`,
    `${fee} (?:\\w+ ){0,2}?(?:refunded|reimbursed|back)(?<!(?:delivery|shipping) (?:\\w+ ){0,2}back)|(?:my|the) (?:shipping|delivery) (?:money )?back|${fee} refund`,
    `(?:shipping|delivery|postage|handling) (?:fee|cost|charge)s?\\b.{0,60}\\b${back}|${back}\\b.{0,60}\\b(?:shipping|delivery|postage|handling) (?:fee|cost|charge)s?`,
    `price (?:difference|adjustment|match|protection)|difference in price|${back} ~the difference|the difference ~${back}|(?:price (?:has )?(?:dropped|went down|fell)|cheaper now|on sale now|now on sale)\\b.{0,80}\\b${back}`,
    `partial(?:ly)? ${refund}|${refund} partially|(?:part|some|half|portion|bit) of (?:the|my) (?:money|price|amount|payment|cost)|half (?:my |the |a )?(?:money|price|refund|back)|${refund}(?: me)? half`,
    `${refund}(?: me| of)?(?: just| only)? ${sum}|\\d{1,9} ?(?:%|percent) ${back}|\\d{1,9} dollars? back|(?<=[$€£¥₹] ?)\\d[\\d.,]{0,9} (?:back|refund)`,
    `${refund}(?: me| of)?(?: just| only)? ${bareSum} (?:on|for|from|of|off) (?:${anId}|(?:(?:my|the|this|that) )?order|it)|${refund} me(?: just| only)? ${bareSum}(?![\\d-])`,
    `${anId}\\W{1,3}(?:please )?${refund} ${bareSum}(?![\\d-])|${refund} ${anId},?(?: but)? (?:for|just|only) ${bareSum}\\W*$|(?:want|like|need|me|get|just|only) ${bareSum} (?:back|refunded)`,
    `${back} ~(?:paid|spent|charged(?: me)?) (?:for|on|in) (?:the )?${fee}`,
    `退[款给]?我? ?${chineseSum} ?(?:[元块]|就[好行可够]|即可)|退给?我 ?${chineseSum}(?![\\d-]| ?[的这那分])|退款?[一二两三四五六七八九][十百千万]`,
    '[退补赔还]~(?:运费|邮费|快递费|差价|价差|差额|手续费|税)|(?:运费|邮费|快递费|差价|价差|差额|手续费)~[退补赔]|价保|保价|部分退款|退~一半|退一?部分的?[钱款]|退我?\\d+ ?[元块%]|降价.{0,12}[退补]',
  ),
  units: anyOf(
    '(?:one|two|three|four|[1-9]|some|a few|a couple) (?:out )?of (?:the |my |these |those )?(?:two|three|four|five|six|\\d{1,2})',
    '(?:one|two|three|[1-9]) (?:pair |pack |box |bottle )?of (?:the|my|these|those) (?!items|things|products|orders)\\w+s',
    'send (?:one|two|three|[1-9]) back',
    '[两二三四五六2-9][个件双瓶盒包条].{0,12}(?:退|坏了?|其中)[一1两][个件双瓶盒包条]',
  ),
  items: anyOf(
    // "I just want to return the tent" is only polite, where "just the tent" is a limit.
    `(?:only (?:want |need |like )?(?:to )?(?:(?:return|${refund}|${refund} for|send back|cancel) )?|just )(?:the|one|my|a single) (?!${noItem})\\w+`,
    `(?:one|some|two|part) of (?:the |my |these |those )?(?:items|things|products|them|order|it)|(?:one|an|a single|this|that) item (?:from|in|of)|(?:return|${refund}) one item`,
    'except|apart from|other than|all but|everything but|keep(?:ing)? the (?:rest|others?)|not the (?:whole|entire|rest)',
    '(?:只|仅)[想要需]{0,2}(?:退(?!款)|取消)|其中|部分商品|退一部分|除了|[其别][他它余的]{1,2}~(?:留|不退|不用退)|退[一1][个件双样](?!订单)',
  ),
};
/** A fee that is asked for on top of the goods. */
const onTop = anyOf(
  'including|incl|plus|as well|too|along with|together with|and (?:the )?(?:shipping|delivery|postage)',
  '[包连]?含运费|连同?运费|运费也|和运费',
);

/** What the wording alone says, before the order's items are known. */
export function readScope(text: string): Scope | undefined {
  const plain = plainText(text);
  if (wordings.money.test(plain) && !(onTop.test(plain) && wordings.whole.test(plain))) return 'money';
  return (['units', 'items', 'whole'] as const).find((scope) => wordings[scope].test(plain));
}

const onlyMoney = anyOf(
  `(?:only|just)(?: (?:want|need|for|the|my))* (?:${fee}|half|${bareSum}(?![\\d-]| (?:of|items?|pairs?|days?|weeks?|sec|min))(?<!\\b\\d))|(?:only|just) ${sum}`,
  `(?:${fee}|half) (?:only|is (?:enough|fine)|will do)|(?:^|make it )half`,
  `[只仅][想要需退]{0,3}(?:运费|邮费|快递费|差价|手续费|一半|${chineseSum})|(?:运费|邮费|快递费|一半|${chineseSum}[元块]?)(?:就[好行可够]|即可)`,
);

/** Once a refund is on offer, "only half" and "just the shipping" need no verb to ask for part of the money. */
export function narrowsToMoney(text: string): boolean {
  return onlyMoney.test(plainText(text));
}

const clauseBreak =
  /[,.;!?。\n]| but | while |但是?|不过|(?=\b(?:except|apart from|other than|not|keep(?:ing)?)\b|除了)|(?<=以外|之外)/;
const anItem = anyOf('(?:one|an|a single|this|that) item', '退[一1][个件双样]');
const everything = 'whole|entire|purchase|parcel|package|delivery|stuff|things|items|goods|products|recent|other';
const chineseThing = '的(?!东西|商品|订?单|这|那|退|钱|款|货|包裹|全|所有|整|话)';
const someThing = anyOf(
  `(?:return|${refund}(?: for| on)?|send back|cancel) (?:the|my) (?!${noItem}|${everything}|\\w+ order)[a-z]+`,
  `[单\\d] ?[里中]面?${chineseThing}|退[^,。]{0,16}\\d ?${chineseThing}|\\d ?${chineseThing}[^,。]{1,8}退`,
  '[要想我]退(?![款货钱费掉回了吧啊呀一这那单订我给还换的吗嘛它整全东商多到不就怎得个下])[一-鿿]{2}',
);
/** A thing that is named as being in an order is a part of it, even if the shop does not list the order's items. */
const thingInOrder = anyOf(
  `(?:return|${refund}(?: for| on)?|send back) (?:the|my) (?!${noItem}|${everything})(?:[a-z]+ ){1,3}(?:from|in|out of) (?:${anId}|(?:(?:my|the|this|that) )?order)`,
  `退[^,。]{0,16}\\d ?(?:[里中]面?)?${chineseThing}`,
);
const oneMore = anyOf('also|too\\W*$|as well|^(?:yes,? )?(?:and|plus|add)', '也[要退一]|还有|还要|加上');
const listBreak = / and | & | plus |[、和跟与及]|还有/;
const kept = anyOf(
  'keep(?:ing)?|except|apart from|other than|^ ?not (?:the|my)|(?:is|are|was|were|fits?|works?) (?:fine|ok|okay|great|good|perfect|well)|(?:love|(?<!dont |not |d )like) the|dont (?:want to )?(?:return|refund)',
  '留[着下]|保留|除了|不[用要]?退|没问题|很好|还好|(?<!不)喜欢|不是',
);
const allBut = anyOf(
  'except|apart from|other than|(?:all|everything) but|the rest|the others?|everything else',
  '除了|其[他它余]|剩下',
);
/** An item that only says which order is meant. */
const identifying =
  /\b(?:one|order) (?:with|containing|that has|that had) [^,.;!?]{1,60}|\bthe (?:\w+ ){1,3}(?:one|order)\b|[^,。退]{1,12}(?:那一?[笔单张]|的订单)(?![里中的])/g;
const returned = anyOf(`return|${refund}|send ~back|money back`, '退');

/** A product may be called "Order book" or "Return tray". */
const aboutTheRequest =
  /\b(?:refund|return|cancel|order|money|ord|track|parcel|package)s?\b|退[款货掉]?|取消|订单|包裹/g;

/** The texts that a phrase fits best. More than one means that it does not tell them apart. */
export function bestFits(phrase: string, texts: readonly string[], search: Search): number[] {
  const found = search(phrase.replace(aboutTheRequest, ' '), texts);
  return found.filter(({ score }) => score >= 0.75 * (found[0]?.score ?? 0)).map(({ index }) => index);
}

/**
 * The items to refund: all of `items` for the whole order, or null if it is a part and the words do not say which.
 * Of several messages, the latest that names an item decides, unless it adds one: "and the backpack too".
 *
 * @example itemsMeant(['keep the backpack, return the rest'], 'items', ['Backpack', 'Socks'], search) // ['Socks']
 */
export function itemsMeant(
  messages: readonly string[],
  scope: Scope | undefined,
  items: readonly string[],
  search: Search,
): readonly string[] | null {
  if (scope === 'units' || scope === 'money') return null;
  if (items.length === 0 && messages.some((message) => thingInOrder.test(plainText(message)))) return null;
  if (items.length < 2 && scope !== 'items') return items;
  if (items.length === 1 && messages.some((message) => anItem.test(plainText(message)))) return items;
  const names = [...new Set(items)];
  for (const [at, message] of [...messages.entries()].reverse()) {
    if (readScope(message) === 'whole') return items;
    const text = plainText(message).replace(identifying, ' ');
    const named = names.includes(message) ? [message] : itemsNamed(text, names, search);
    // A name that was cut short is not one that the shop would know.
    if (named === null || named?.some((name) => name.endsWith('…'))) return null;
    const limits = readScope(message) === 'items';
    // "Just the strap" takes back the item named before it, whatever a strap may be.
    if (!named && limits) return null;
    if (!named) continue;
    const before = oneMore.test(text) && !limits ? itemsMeant(messages.slice(0, at), 'items', items, search) : null;
    return items.filter((item) => named.includes(item) || before?.includes(item));
  }
  // A thing that is named, and that the list has under another name, is still only a part.
  const namesPart = messages.some((message) => someThing.test(plainText(message).replace(identifying, ' ')));
  return scope === 'items' || namesPart ? null : items;
}

/** Whether a message asks to return a thing by a name that none of `items` has. */
export function namesUnknownThing(message: string, items: readonly string[], search: Search): boolean {
  const text = plainText(message).replace(identifying, ' ');
  return items.length > 0 && someThing.test(text) && bestFits(text, items, search).length === 0;
}

function itemsNamed(message: string, items: readonly string[], search: Search): string[] | null | undefined {
  const [asked, mentioned, spared] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const clause of message.replace(/\b(all|everything) but\b/g, '$1 except').split(clauseBreak)) {
    // "Keep the tent and return the pegs" has two verbs, and "return the tent and the pegs" one for both.
    let into = mentioned;
    for (const phrase of clause.split(listBreak)) {
      if (kept.test(phrase)) into = spared;
      else if (returned.test(phrase)) into = asked;
      const fits = bestFits(phrase, items, search);
      if (fits.length > 1) return null;
      for (const index of fits) into.add(index);
    }
  }
  const meant = asked.size > 0 ? asked : mentioned;
  if (meant.size === 0 && spared.size === 0) return undefined;
  const isRest = meant.size === 0 && (allBut.test(message) || items.length === spared.size + 1);
  const chosen = items.filter((_, index) => (isRest || meant.has(index)) && !spared.has(index));
  return chosen.length > 0 ? chosen : null;
}
