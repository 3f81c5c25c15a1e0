import { readControl } from '../dialogue/control.js';
import { readShortReply } from '../yes-no.js';
import { readBudget } from './budget.js';
import { asksForOrder, followsUp, type Question, type Request, type SupportContext } from './context.js';
import { additionMarker } from './decision.js';
import { fitRequest, longestRequest } from './fit-request.js';
import { withoutInvisibles } from './order-id.js';
import {
  asksAboutPolicy,
  asksAfterRefund,
  asksToCancelOrder,
  asksWhetherRefundable,
  changesWish,
  givesUpOrder,
  isAboutOwnOrder,
  saysCancel,
} from './reading/matters.js';
import {
  adds,
  corrects,
  describedOrder,
  meansAnotherOrder,
  meansSameOrder,
  namesOtherItem,
  numberedOrders,
  refersBack,
} from './reading/order-references.js';
import { narrowsToMoney, readScope } from './reading/refund-scope.js';
import type { Settings } from './settings.js';
import { ownMentions, typedOrderIds } from './typed-order-ids.js';

export const emptyRequest: Request = { parts: [], orderIds: [] };

/** IDs may take up half of a request. Beyond that the oldest give way, so that a pasted list cannot grow the context. */
const roomForIds = longestRequest / 2;
const mostDenied = 10;
const longestPick = 200;

/** The request that a message opens. It may go on about the order that was just `discussed`. */
export function openRequest(message: string, discussed: SupportContext['discussed'], settings: Settings): Request {
  if (!discussed) return withMessage(emptyRequest, message, settings);
  const known = meansAnotherOrder(message) ? { denied: [discussed.orderId] } : { earlier: discussed };
  return withMessage({ ...emptyRequest, ...known }, message, settings);
}

/** The request with one more message. `answers` is the question that the message answers, if it is an answer. */
export function withMessage(request: Request, message: string, settings: Settings, answers?: Question): Request {
  // The next bubble of a burst was written to the same question as the one before it.
  const seen = answers ?? request.parts.findLast((part) => part.answers)?.answers;
  const { text, pickedBy } = inFull(message.trim(), seen, settings);
  const orders = ordersAfter(request, text, seen, settings);
  const isOnOffer = seen?.kind === 'confirmation' || seen?.kind === 'whichItems';
  const scope = isOnOffer && narrowsToMoney(message) ? 'money' : (readScope(message) ?? request.scope);
  // The list is needed only while its question is open, and would grow the context with every answer.
  const question = answers && 'orders' in answers ? { kind: answers.kind } : answers;
  const parts = [...request.parts, question ? { text, answers: question } : { text }];
  return {
    ...request,
    ...orders,
    parts: fitRequest({ parts, orderIds: orders.orderIds }, settings.format),
    pickedBy: pickedBy ?? (orders.orderIds.join() === request.orderIds.join() ? request.pickedBy : undefined),
    wish: wishAfter({ ...request, ...orders }, message, seen),
    scope: scope === 'whole' ? undefined : scope,
  };
}

/** Spells out what a short answer stands for, so that the classifier is not led astray by "the second one" or "the tent". */
function inFull(message: string, seen: Question | undefined, settings: Settings): { text: string; pickedBy?: string } {
  const { format, search, readPosition } = settings;
  if (seen?.kind === 'whichItems')
    return { text: seen.items[readPosition(message, seen.items.length) ?? -1] ?? message };
  const listed = (seen && 'orders' in seen && seen.orders) || [];
  const offered = seen?.kind === 'whichOrder' ? seen.orderIds : listed.map(({ id }) => id);
  const isYesToOnlyOne = offered.length === 1 && readShortReply(message) === 'yes';
  const id =
    offered.find((candidate) => candidate === message) ??
    (asksForOrder(seen) ? format.fromNumber(withoutInvisibles(message)) : null) ??
    offered[isYesToOnlyOne ? 0 : (readPosition(message, offered.length) ?? -1)];
  if (id) return { text: id };
  if (listed.length === 0 || message.length > longestPick || format.find(message).length > 0) return { text: message };
  const described = describedOrder(message, listed, search);
  if (!described) return { text: message };
  return { text: changesWish(message) ? `${message} ${described}` : described, pickedBy: message };
}

type Orders = Pick<Request, 'orderIds' | 'picked' | 'inferred' | 'denied'>;

function ordersAfter(request: Request, text: string, seen: Question | undefined, settings: Settings): Orders {
  const { format } = settings;
  const atOrder = seen?.kind === 'confirmation' ? seen.orderId : undefined;
  const own = seen?.kind === 'detail' ? [...settings.examples, ...ownMentions(seen.text, format)] : settings.examples;
  const { wanted, ruledOut } = typedOrderIds(text, format, own);
  const takesNumber = asksForOrder(seen) || (atOrder !== undefined && corrects(text));
  // A listed ID need not have the shop's usual format.
  const clicked = seen && 'orders' in seen ? seen.orders?.filter(({ id }) => id === text).map(({ id }) => id) : [];
  const named = [
    ...new Set([...wanted, ...(wanted.length ? [] : numberedOrders(text, format, takesNumber)), ...(clicked ?? [])]),
  ];

  const isOtherItem = seen?.kind === 'confirmation' && namesOtherItem(text, seen.contents ?? [], settings.search);
  const notThatOne = atOrder !== undefined && !named.includes(atOrder) && (isOtherItem || meansAnotherOrder(text));
  const denied = [...(request.denied ?? []), ...ruledOut, ...(notThatOne ? [atOrder] : [])]
    .filter((id) => !named.includes(id))
    .slice(-mostDenied);
  const replaces = named.length === 1 && !adds(text) && (atOrder !== undefined || corrects(text));
  const kept = replaces ? [] : request.orderIds.filter((id) => !named.includes(id) && !denied.includes(id));
  const { orderId: earlier, items = [] } = request.earlier ?? {};
  const goesOn = statesRequest(request, seen)
    ? earlier !== undefined && refersBack(text, items, settings.search)
    : asksForOrder(seen) && meansSameOrder(text);
  const inferred = goesOn ? earlier : request.inferred;
  return {
    orderIds: newestThatFit([...kept, ...named]),
    picked: named.length === 0 ? request.picked : asksForOrder(seen) && named.length === 1 ? named[0] : undefined,
    inferred: named.length === 0 && inferred && !denied.includes(inferred) ? inferred : undefined,
    denied: denied.length > 0 ? [...new Set(denied)] : undefined,
  };
}

/** Whether the message says what is wanted, as against adding to a request that was understood. */
function statesRequest({ parts }: Request, seen: Question | undefined): boolean {
  return parts.length === 0 || (seen !== undefined && !followsUp(seen));
}

function wishAfter(request: Request, text: string, seen: Question | undefined): Request['wish'] {
  const { wish, orderIds, inferred } = request;
  const opens = statesRequest(request, seen);
  if (opens && orderIds.length === 0 && asksAboutPolicy(text) && !isAboutOwnOrder(text)) return 'policy';
  const cancelsIt = wish === 'cancelOrder' ? saysCancel(text) : opens && inferred !== undefined && givesUpOrder(text);
  if (cancelsIt || asksToCancelOrder(text)) return 'cancelOrder';
  // At a confirmation, "when will I get my refund?" is about the one that is being offered.
  if (seen?.kind !== 'confirmation' && asksAfterRefund(text)) return 'refundProgress';
  if (opens && (orderIds.length > 0 || inferred) && asksWhetherRefundable(text)) return 'refundable';
  if (!wish || wish === 'policy' || changesWish(text) || readControl(text) === 'cancel') return undefined;
  return wish;
}

export function withoutOrderId(request: Request, orderId: string | null): Request {
  const orderIds = request.orderIds.filter((id) => id !== orderId);
  const denied = request.inferred ? [...(request.denied ?? []), request.inferred] : request.denied;
  return { ...request, orderIds, denied, picked: undefined, pickedBy: undefined, inferred: undefined };
}

/** The order that the customer named. The classifier may choose among the IDs that were typed, and add none. */
export function orderIdOf({ orderIds, picked }: Request, choice: string | null, { format }: Settings): string | null {
  if (orderIds.length < 2) return orderIds[0] ?? null;
  const chosen = choice ? typedOrderIds(format.fromNumber(choice) ?? choice, format, []).wanted : [];
  return [chosen.length === 1 ? chosen[0] : undefined, picked].find((id) => id && orderIds.includes(id)) ?? null;
}

/** The opening text, then each later message after a marker. */
export function textOf(parts: Request['parts']): string {
  return parts.map(({ text }) => text).join(additionMarker);
}

/** What to search the catalogue for. */
export function searchOf({ parts }: Request = emptyRequest): { query: string; maxPrice: number | null } {
  return { query: parts.map(({ text }) => text).join('\n'), maxPrice: readBudget(textOf(parts)) };
}

function newestThatFit(orderIds: string[]): string[] {
  let room = roomForIds;
  const lastTooMany = orderIds.findLastIndex((id) => {
    room -= id.length + 1;
    return room < 0;
  });
  return orderIds.slice(lastTooMany + 1);
}
