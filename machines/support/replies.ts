/** Code, not a model, writes questions, order facts and prices. */

import type { ConfirmationInput } from '../dialogue/confirmation.js';
import { offerOf } from '../dialogue/side-answers.js';
import { fill } from '../placeholders.js';
import type { Locale, ReplyOptions } from '../protocol.js';
import type { Plan, Question, SupportContext } from './context.js';
import { searchOf } from './request.js';
import type { Settings } from './settings.js';
import type { ListedOrder, OrderFacts, Picks, ProductFacts } from './shop-facts.js';
import type { Texts } from './texts.js';

export const mostRecommended = 3;
const mostItemsShown = 10;
const mostItemsListed = 3;

const statusTexts = new Map<string, keyof Texts>([
  ['pending', 'statusPending'],
  ['processing', 'statusProcessing'],
  ['shipped', 'statusShipped'],
  ['delivered', 'statusDelivered'],
  ['cancelled', 'statusCancelled'],
  ['canceled', 'statusCancelled'],
  ['returned', 'statusReturned'],
  ['refunded', 'statusRefunded'],
]);

/** Whether an order has the status that this text names, however the shop spells it. */
export function hasStatus(order: ListedOrder | undefined, text: keyof Texts): boolean {
  return statusTexts.get(order?.status.toLowerCase() ?? '') === text;
}

export function wordQuestion(question: Question, language: string, settings: Settings): [string, ReplyOptions?] {
  const texts = settings.textsIn(language);
  const person = settings.dialogue.word('person', language);
  switch (question.kind) {
    case 'orderId':
    case 'orderIdAgain': {
      const { kind, orders } = question;
      const { example } = settings.format;
      if (!orders) return [fill(kind === 'orderId' ? texts.askOrderId : texts.askOrderIdAgain, { example })];
      const lines = orders.map((order, at) => listOrder(order, at + 1, texts));
      const opening = kind === 'orderId' ? texts.askPickOrder : texts.askPickOrderAgain;
      return [[opening, ...lines].join('\n'), { choices: orders.map(({ id }) => id) }];
    }
    case 'whichOrder': {
      const { orderIds } = question;
      return [fill(texts.askWhichOrder, { orderIds: orderIds.join(texts.listSeparator) }), { choices: orderIds }];
    }
    case 'whichItems': {
      const choices = [...question.items.slice(0, mostItemsShown), texts.allItems];
      return [fill(texts.askWhichItems, { items: listOf(question.items, texts) }), { choices }];
    }
    case 'rephrase':
      return [texts.askRephrase, { choices: [person] }];
    case 'didYouMean': {
      const { text, choices } = offerOf(question.topics, language, settings.dialogue);
      return [text, { choices: [...choices, person] }];
    }
    case 'detail':
      return [question.text];
    case 'confirmation':
      return [wordPlan(question, texts), { choices: [texts.yes, texts.no] }];
  }
}

/** The buttons of a confirmation, and the words that people repeat in their answer: "yes, refund it". */
export function answersTo(
  plan: Plan | undefined,
  { yes, no }: Texts,
): Pick<ConfirmationInput, 'yes' | 'no' | 'subject'> {
  return { yes, no, subject: plan?.cancels ? ['cancel order'] : ['refund', 'money back'] };
}

export function wordPlan({ orderId, cancels, items, contents = [], inferred }: Plan, texts: Texts): string {
  // Every item that the yes will cover is shown, however many there are.
  if (items) return fill(texts.confirmPartialRefund, { orderId, items: items.join(texts.listSeparator) });
  const question = fill(cancels ? texts.confirmCancel : texts.confirmRefund, { orderId });
  // The items show that it is the whole order, and which one if the customer never saw its ID.
  if (contents.length < (inferred ? 1 : 2)) return question;
  return `${fill(texts.confirmContents, { orderId, items: listOf(contents, texts) })}\n${question}`;
}

function listOrder(order: ListedOrder, position: number, texts: Texts): string {
  const { id: orderId, items = [] } = order;
  const values = { position, orderId, items: listOf(items, texts, mostItemsListed), status: statusOf(order, texts) };
  return fill(items.length > 0 ? texts.listedOrder : texts.listedOrderNoItems, values);
}

function listOf(items: readonly string[], texts: Texts, most = mostItemsShown): string {
  return (items.length > most ? [...items.slice(0, most), '…'] : items).join(texts.listSeparator);
}

/** What can be said of an order that was found. */
export const orderReports = {
  status(orderId, order, texts) {
    const { items, placedAt, expectedAt, deliveredAt, carrier, trackingNumber, refundReference: reference } = order;
    return [
      fill(texts.orderStatus, { orderId, status: statusOf(order, texts) }),
      items?.length && fill(texts.orderItems, { items: listOf(items, texts) }),
      placedAt && fill(texts.orderPlaced, { date: placedAt }),
      deliveredAt && fill(texts.orderDelivered, { date: deliveredAt }),
      !deliveredAt && expectedAt && fill(texts.orderExpected, { date: expectedAt }),
      carrier && fill(texts.orderCarrier, { carrier }),
      trackingNumber && fill(texts.orderTracking, { trackingNumber }),
      reference && fill(texts.orderRefund, { reference }),
    ]
      .filter(Boolean)
      .join('\n');
  },

  notRefundable(orderId, order, texts) {
    const { refundReference: reference, items = [] } = order;
    if (reference)
      return withHint(fill(texts.refundAlreadyOpen, { orderId, reference }), items.length > 1 && texts.mayNotCoverAll);
    const reason =
      order.notRefundableReason?.replace(/[.。]$/, '') ??
      fill(texts.notRefundableInStatus, { status: statusOf(order, texts) });
    return withHint(fill(texts.notRefundable, { orderId, reason }), order.cancellable && texts.couldCancel);
  },

  refundable: (orderId, order, texts) =>
    withHint(fill(texts.orderStatus, { orderId, status: statusOf(order, texts) }), texts.couldRefund),

  refundProgress(orderId, order, texts) {
    const { refundReference: reference } = order;
    if (hasStatus(order, 'statusRefunded')) return fill(texts.refundMade, { orderId });
    if (reference) return fill(texts.refundInProgress, { orderId, reference });
    const none = fill(texts.noRefundOpen, { orderId, status: statusOf(order, texts) });
    return withHint(none, order.refundable && texts.couldRefund);
  },

  notCancellable(orderId, order, texts) {
    if (hasStatus(order, 'statusCancelled')) return fill(texts.alreadyCancelled, { orderId });
    const refusal = fill(texts.notCancellable, { orderId, status: statusOf(order, texts) });
    return withHint(refusal, order.refundable && texts.couldRefund);
  },
} satisfies Record<string, (orderId: string, order: OrderFacts, texts: Texts) => string>;

function withHint(text: string, hint: string | false | undefined): string {
  return hint ? `${text}\n${hint}` : text;
}

/** Lists the model's picks among the products found; with none, the shop's first products. */
export function recommend({ request, products = [], locale }: SupportContext, picks: Picks, texts: Texts): string {
  const hasBudget = searchOf(request).maxPrice !== null;
  if (products.length === 0) return hasBudget ? texts.noProductsInBudget : texts.noProducts;
  const picked = picks.flatMap(({ index, reason }) => {
    const product = products[index];
    return product ? { ...product, description: reason ?? product.description } : [];
  });
  const lines = (picked.length ? picked : products).slice(0, mostRecommended).map((product) => {
    const { name, description: reason, url } = product;
    const price = priceOf(product, locale);
    const line = reason ? fill(texts.productWithReason, { name, price, reason }) : fill(texts.product, { name, price });
    return url ? `${line} ${url}` : line;
  });
  return [hasBudget ? texts.recommendationInBudget : texts.recommendation, ...lines].join('\n');
}

/** A status of the shop's own is shown as the shop wrote it. */
function statusOf({ status }: ListedOrder, texts: Texts): string {
  const known = statusTexts.get(status.toLowerCase());
  return known ? texts[known] : status.replaceAll('_', ' ');
}

function priceOf({ price, currency }: ProductFacts, locale: Locale): string {
  const digits = Number.isInteger(price) ? 0 : 2;
  if (!currency) return price.toFixed(digits);
  if (!/^[a-z]{3}$/i.test(currency)) return `${price.toFixed(digits)} ${currency}`;
  // Taiwan's own format writes a bare $, where its shops write NT$.
  const format = locale === 'zh-TW' ? 'en' : locale;
  return price.toLocaleString(format, { style: 'currency', currency, minimumFractionDigits: digits });
}
