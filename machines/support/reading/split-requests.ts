import type { OrderIdFormat } from '../order-id.js';
import { asksToCancelOrder, saysCancel } from './matters.js';
import { anyOf, plainText, refund } from './plain-text.js';

export const mostRequests = 4;
/** A longer message tells one story, in which "and" and "also" add details. */
const longestSplit = 500;

const also = String.raw`(?:and also|also|additionally|plus|by the way|btw|one more thing|secondly)\b|另外|還有|还有|順便|顺便|此外|然[後后]|再[來来]`;
const joint = new RegExp(
  String.raw`((?:[,.;!?，。；！？\n]\s*|\s+(?=and |also )|(?=另外|順便|顺便))(?:and\b\s*)?(?:(?:${also})[,:，\s]*)?)`,
  'i',
);
const addsRequest = new RegExp(`${also}|\\band\\b`, 'i');

const kinds = {
  status: anyOf(
    'where(?: is|s| are)|track|status|when (?:will|does|is) ~(?:arrive|come|ship|coming|arriving)|check(?: on)? (?:my|the|order|ord)',
    '到哪|在哪|查|什么时候[会能]?[到发出]|[发出]货了[吗没]',
  ),
  refund: anyOf(
    `(?:want|need|like|get|have|open|request) ~(?:${refund}|return|money back)|^(?:i |please |can you |can i )?(?:${refund}|return)`,
    '[要想我请]退|申请退|^退|把[^,。]{1,20}退',
  ),
  advice: anyOf('recommend|suggest|looking for|do you (?:have|sell|stock)', '推荐|有没有卖|想买'),
  question: anyOf(
    '^(?:what|whats|which|when|how|do you|does|are you|can i|is there)',
    '[吗呢]\\??$|什么|几点|怎么|多少|多久',
  ),
};
/** A sentence that leans on the one before it: "and when will it come?", "and how long does that take?". */
const leansBack = anyOf('it|that|this|them|they|so|if so|if not|how long|my money|the money', '它|那|这|要多久|钱');
const actsOnThing = anyOf(
  `(?:cancel|return|${refund}) (?:the|my) (?!order|money|payment|amount|purchase|item|full|whole|cost|price|charge|card)[a-z]+`,
);

/**
 * The requests in a message, in order. It is split only where each piece asks for something itself, so "it never
 * came and I want a refund" stays whole.
 *
 * @example splitRequests('Where is ORD-2002? Also, refund ORD-1000', format) // ['Where is ORD-2002?', 'refund ORD-1000']
 */
export function splitRequests(message: string, format: OrderIdFormat): string[] {
  if (message.length > longestSplit) return [message];
  const [first = '', ...rest] = message.split(joint);
  const requests = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const [link = '', piece = ''] = rest.slice(at, at + 2);
    const current = requests.pop() ?? '';
    if (areTwo(current, link, piece, format)) requests.push(current + (/^[?？]/.exec(link)?.[0] ?? ''), piece);
    else requests.push(current + link + piece);
  }
  const all = requests.flatMap((request) => oneForEachOrder(request, format));
  return all.length <= mostRequests ? all : [message];
}

function areTwo(one: string, link: string, other: string, format: OrderIdFormat): boolean {
  const [oneKind, otherKind] = [kindOf(one), kindOf(other)];
  if (!oneKind || !otherKind) return false;
  const [oneId, otherId] = [format.find(one)[0]?.id, format.find(other)[0]?.id];
  if (oneId && otherId) return oneId !== otherId;
  // "Cancel it and give me my money back" is one request.
  const namesTwoThings = [one, other].every((piece) => actsOnThing.test(plainText(piece)));
  if ([oneKind, otherKind].sort().join() === 'cancel,refund' && !namesTwoThings) return false;
  const isAdded = addsRequest.test(link) || /^i also\b|^我?[也還还][要想]/i.test(other);
  const plain = plainText(other);
  const actsOnIt =
    oneKind === 'status' && (otherKind === 'refund' || saysCancel(other)) && !/\bif\b|如果|不然/.test(plain);
  return isAdded && (oneKind !== otherKind || oneKind === 'question') && (actsOnIt || !leansBack.test(plain));
}

/** What a sentence asks for, by its wording alone. */
export function kindOf(text: string): string | undefined {
  if (asksToCancelOrder(text)) return 'cancel';
  const plain = plainText(text);
  return Object.entries(kinds).find(([, wording]) => wording.test(plain))?.[0];
}

/** "Refund ORD-1000 and ORD-1001" is the same request for each. */
function oneForEachOrder(request: string, format: OrderIdFormat): string[] {
  const mentions = format.find(request);
  const [before, after] = [request.slice(0, mentions[0]?.start), request.slice(mentions.at(-1)?.end)];
  const links = mentions.slice(1).map(({ start }, at) => request.slice(mentions[at]?.end, start));
  const isList = links.length > 0 && links.every((link) => /^(?:[\s,，、&和跟與与及]|and|還有|还有)+$/i.test(link));
  const choosesAmong = /\b(?:one|which|either|first|second|former|latter|only)\b|其中|哪[一個个筆笔]|第|只/i.test(
    before + after,
  );
  if (!isList || !/[^\s,]/.test(links.join('')) || choosesAmong) return [request];
  const each = mentions.map(({ id }) => before + id + after);
  return kindOf(each[0] ?? '') ? each : [request];
}
