/** Code, not a model, writes questions, order facts and prices. */

import { fill } from '../placeholders.js';
import type { Locale, ReplyOptions } from '../protocol.js';
import type { Question, SupportContext } from './context.js';
import { wishOf } from './request.js';
import type { Settings } from './settings.js';
import type { OrderFacts, Picks, ProductFacts } from './shop-facts.js';
import type { Texts } from './texts.js';

export const mostRecommended = 3;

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

export function wordQuestion(question: Question, locale: Locale, settings: Settings): [string, ReplyOptions?] {
  const texts = settings.texts[locale];
  switch (question.kind) {
    case 'orderId':
      return [fill(texts.askOrderId, { example: settings.format.example })];
    case 'orderIdAgain':
      return [fill(texts.askOrderIdAgain, { example: settings.format.example })];
    case 'whichOrder': {
      const { orderIds } = question;
      return [fill(texts.askWhichOrder, { orderIds: orderIds.join(texts.listSeparator) }), { choices: orderIds }];
    }
    case 'rephrase':
      return [texts.askRephrase];
    case 'detail':
      return [question.text];
    case 'confirmation':
      return [fill(texts.confirmRefund, { orderId: question.orderId }), { choices: [texts.yes, texts.no] }];
  }
}

export function describeOrder(orderId: string, order: OrderFacts | null, texts: Texts): string {
  if (!order) return texts.orderNotFound;
  const { items, placedAt, expectedAt, deliveredAt, carrier, trackingNumber, refundReference: reference } = order;
  return [
    fill(texts.orderStatus, { orderId, status: statusOf(order, texts) }),
    items?.length && fill(texts.orderItems, { items: items.join(texts.listSeparator) }),
    placedAt && fill(texts.orderPlaced, { date: placedAt }),
    deliveredAt && fill(texts.orderDelivered, { date: deliveredAt }),
    !deliveredAt && expectedAt && fill(texts.orderExpected, { date: expectedAt }),
    carrier && fill(texts.orderCarrier, { carrier }),
    trackingNumber && fill(texts.orderTracking, { trackingNumber }),
    reference && fill(texts.orderRefund, { reference }),
  ]
    .filter(Boolean)
    .join('\n');
}

export function explainNoRefund(orderId: string, order: OrderFacts | null, texts: Texts): string {
  if (!order) return texts.orderNotFound;
  if (order.refundReference) return fill(texts.refundAlreadyOpen, { orderId, reference: order.refundReference });
  const reason =
    order.notRefundableReason?.replace(/[.。]$/, '') ??
    fill(texts.notRefundableInStatus, { status: statusOf(order, texts) });
  return fill(texts.notRefundable, { orderId, reason });
}

/** Lists the model's picks among the products found; with none, the shop's first products. */
export function recommend({ request, products = [], locale }: SupportContext, picks: Picks, texts: Texts): string {
  const hasBudget = wishOf(request).maxPrice !== null;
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
function statusOf({ status }: OrderFacts, texts: Texts): string {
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
