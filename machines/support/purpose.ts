/** What a request comes to, from the classifier's decision, the customer's wording and the shop's facts together. */
import { topicsFrom } from '../dialogue/proposal.js';
import type { Plan, SupportContext } from './context.js';
import type { Intent } from './decision.js';
import { withoutInvisibles } from './order-id.js';
import { leavesDoubt } from './reading/doubt.js';
import { describedOrder, numberedOrders } from './reading/order-references.js';
import { itemsMeant, namesUnknownThing } from './reading/refund-scope.js';
import { emptyRequest } from './request.js';
import type { Settings } from './settings.js';
import type { ListedOrder } from './shop-facts.js';

export type Purpose = Intent | 'cancel_order' | 'refund_progress';

/** A classifier has six intents. Code reads the finer ones, so that they work with any classifier. */
export function purposeOf({ decision, request }: SupportContext, settings: Settings): Purpose | undefined {
  const intent = decision?.intent;
  if (intent === undefined || intent === 'human') return intent;
  switch (request?.wish) {
    case 'cancelOrder':
      // A shop that cannot cancel may have taught its classifier to treat this as a refund.
      return settings.canCancel || intent !== 'refund' ? 'cancel_order' : intent;
    case 'refundProgress':
      return intent === 'cancel' ? intent : 'refund_progress';
    case 'refundable':
      return 'refund';
    case 'policy':
      return settings.dialogue.faqIds.length > 0 && needsOrder(intent) ? 'other' : intent;
    default:
      return intent;
  }
}

export function needsOrder(purpose: Purpose | undefined): boolean {
  return ['order_status', 'refund', 'refund_progress', 'cancel_order'].includes(purpose ?? '');
}

/** The customer's orders, less those that they have ruled out. */
export function ordersToOffer({ orders = [], request, declined, decision }: SupportContext): ListedOrder[] {
  const onlyAsks = decision?.intent === 'order_status' && !request?.wish;
  return orders.filter(({ id }) => !request?.denied?.includes(id) && (onlyAsks || id !== declined));
}

/** The listed order that the latest message describes, as "refund the head torch" does. */
export function orderDescribed(context: SupportContext, { search, format }: Settings): string | undefined {
  if (!context.orders) return undefined;
  const text = context.request?.parts.at(-1)?.text ?? '';
  const offered = ordersToOffer(context).map(({ id }) => id);
  const numbered = numberedOrders(text, format, true).filter((id) => offered.includes(id));
  const described = numbered.length === 1 ? numbered[0] : describedOrder(text, context.orders, search);
  return offered.find((id) => id === described);
}

/** What would be done to the order that was found. */
export function planOf(context: SupportContext, settings: Settings): Plan {
  const { parts, pickedBy, scope, inferred } = context.request ?? emptyRequest;
  const orderId = context.orderId ?? '';
  const contents = context.order?.items ?? [];
  const messages = parts.map(({ text }) => (text === orderId && pickedBy) || text);
  const meant = itemsMeant(messages, scope, contents, settings.search);
  const isWhole = meant?.length === contents.length;
  return {
    kind: 'confirmation',
    orderId,
    ...(purposeOf(context, settings) === 'cancel_order' && { cancels: true }),
    ...(!isWhole && { items: [...(meant ?? [])] }),
    ...(contents.length > 0 && { contents }),
    ...(inferred && { inferred: true }),
  };
}

/** Whether the customer gave this order's whole ID and plainly asked for all of it to be refunded. */
export function isBeyondDoubt({ request, order, orderId }: SupportContext, { format, search }: Settings): boolean {
  const messages = (request ?? emptyRequest).parts.map(({ text }) => withoutInvisibles(text));
  const items = order?.items ?? [];
  return (
    // A number within a sentence may be an amount.
    messages.some((text) => text === orderId || format.find(text).some(({ id }) => id === orderId)) &&
    // Part of a long request may have been cut, and with it the name of an item.
    !(items.length > 1 && messages.some((text) => text.includes('…'))) &&
    !messages.some((text) => namesUnknownThing(text, items, search)) &&
    !leavesDoubt(messages)
  );
}

export function isSamePlan(one: Plan, other: Plan): boolean {
  return one.orderId === other.orderId && one.cancels === other.cancels && `${one.items}` === `${other.items}`;
}

export type AnswerKind = 'faq' | 'order' | 'products' | 'status' | 'nothing';

/** Equal for two answers that say the same. A status has no name, since one report answers many different questions. */
export function answerName(kind: AnswerKind, context: SupportContext): string | undefined {
  const { heard, products = [], orderId, request } = context;
  if (kind === 'faq') return `faq ${topicsFrom(heard?.proposals ?? [], 0)[0]?.id}`;
  if (kind === 'products') return `products ${products.map(({ name }) => name)}`;
  return kind === 'order' ? `${request?.wish ?? 'refund'} ${orderId}` : undefined;
}
