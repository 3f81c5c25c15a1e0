import { readBudget } from './budget.js';
import { asksForOrder, type Question, type Request } from './context.js';
import { additionMarker } from './decision.js';
import { fitRequest, longestRequest } from './fit-request.js';
import { withoutInvisibles } from './order-id.js';
import type { Settings } from './settings.js';
import { ownMentions, typedOrderIds } from './typed-order-ids.js';

export const emptyRequest: Request = { parts: [], orderIds: [] };

/** IDs may take up half of a request. Beyond that the oldest give way, so that a pasted list cannot grow the context. */
const roomForIds = longestRequest / 2;
const denial = /\bnot\b|n['’]t\b|不是|不要|[別别]退/i;

/** The request with one more message. `answers` is the question that the message answers, if it is an answer. */
export function withMessage(request: Request, message: string, settings: Settings, answers?: Question): Request {
  const { format } = settings;
  // The next bubble of a burst was written to the same question as the one before it.
  const seen = answers ?? request.parts.findLast((part) => part.answers)?.answers;
  const aboutOrder = asksForOrder(seen);
  const text = (aboutOrder && format.fromNumber(withoutInvisibles(message))) || message.trim();

  const own = seen?.kind === 'detail' ? [...settings.examples, ...ownMentions(seen.text, format)] : settings.examples;
  const typed = typedOrderIds(text, format, own);
  const orderIds = newestThatFit([...request.orderIds.filter((id) => !typed.includes(id)), ...typed]);
  const picks = aboutOrder && typed.length === 1 && !denial.test(text);
  return {
    parts: fitRequest({ parts: [...request.parts, answers ? { text, answers } : { text }], orderIds }, format),
    orderIds,
    picked: typed.length === 0 ? request.picked : picks ? typed[0] : undefined,
  };
}

export function withoutOrderId(request: Request, orderId: string | null): Request {
  return { parts: request.parts, orderIds: request.orderIds.filter((id) => id !== orderId) };
}

/** The order that a request is about. The classifier may choose among the IDs that were typed, and add none. */
export function orderIdOf({ orderIds, picked }: Request, choice: string | null, { format }: Settings): string | null {
  if (orderIds.length < 2) return orderIds[0] ?? null;
  const chosen = choice ? typedOrderIds(format.fromNumber(choice) ?? choice, format, []) : [];
  return [chosen.length === 1 ? chosen[0] : undefined, picked].find((id) => id && orderIds.includes(id)) ?? null;
}

/** The opening text, then each later message after a marker. */
export function textOf(parts: Request['parts']): string {
  return parts.map(({ text }) => text).join(additionMarker);
}

/** What to search the catalogue for. */
export function wishOf({ parts }: Request = emptyRequest): { query: string; maxPrice: number | null } {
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
