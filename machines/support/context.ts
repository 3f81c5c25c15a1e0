import { z } from 'zod';
import { type Locale, locales } from '../protocol.js';
import { intents } from './decision.js';
import { productSchema } from './shop-facts.js';

export const handlers = [
  'order_status',
  'refund',
  'product_advice',
  'out_of_scope',
  'human_handoff',
  'classification_fallback',
] as const;
export type Handler = (typeof handlers)[number];

export const handoffReasons = [
  'customer_request',
  'clarifications_exhausted',
  'classification_failed',
  'shop_failed',
  'refund_failed',
] as const;
export type HandoffReason = (typeof handoffReasons)[number];

/** What is asked, not its wording: that comes from the texts, in the customer's language of the moment. */
const questionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['orderId', 'orderIdAgain', 'rephrase']) }),
  z.object({ kind: z.literal('whichOrder'), orderIds: z.array(z.string()) }),
  z.object({ kind: z.literal('detail'), text: z.string() }),
  z.object({ kind: z.literal('confirmation'), orderId: z.string() }),
]);
export type Question = z.infer<typeof questionSchema>;

export function asksForOrder(question: Question | undefined): boolean {
  return question?.kind === 'orderId' || question?.kind === 'orderIdAgain' || question?.kind === 'whichOrder';
}

const requestSchema = z.object({
  /** The customer's messages, oldest first, each with the question that it answered. */
  parts: z.array(z.object({ text: z.string(), answers: questionSchema.optional() })),
  /** The order IDs that the customer typed, less those that the shop does not know. */
  orderIds: z.array(z.string()),
  /** The ID given in answer to the order question. It settles which of several is meant. */
  picked: z.string().optional(),
});
export type Request = z.infer<typeof requestSchema>;

const refundSchema = z.object({
  orderId: z.string(),
  status: z.enum(['pending', 'opened', 'unknown']),
  reference: z.string().optional(),
});
export type RefundState = z.infer<typeof refundSchema>;

/** The first four fields outlive a request, for the view. The others exist only while they are needed. */
export const contextSchema = z.object({
  locale: z.enum(locales),
  handledBy: z.enum(handlers).nullable(),
  orderId: z.string().nullable(),
  /** The answers so far in this request. */
  clarificationCount: z.int().min(0),
  request: requestSchema.optional(),
  /** The question that is open. An answer closes it; a stale message does not. */
  question: questionSchema.optional(),
  /** The request has an answer that is not counted yet, since the classifier has yet to read it. */
  answerUnread: z.literal(true).optional(),
  /** The classifier's latest decision, from its arrival to the end of the turn. */
  decision: z
    .object({
      intent: z.enum(intents),
      confidence: z.number(),
      needsClarification: z.boolean(),
      clarificationQuestion: z.string().nullable(),
    })
    .optional(),
  /** The previous turn ended in an apology. */
  failedBefore: z.literal(true).optional(),
  /** Of the order about to be refunded: see `Order.closedRefunds`. */
  closedRefunds: z.int().optional(),
  products: z.array(productSchema).optional(),
  /** A refund that is under way, or that did not end in the state that waits for it. */
  refund: refundSchema.optional(),
  handoffReason: z.enum(handoffReasons).optional(),
});
export type SupportContext = z.infer<typeof contextSchema>;

export function freshContext(locale: Locale): SupportContext {
  return { locale, handledBy: null, orderId: null, clarificationCount: 0 };
}

/** Assigning this drops all that belongs to an open request. */
export const noOpenRequest = {
  request: undefined,
  question: undefined,
  answerUnread: undefined,
  decision: undefined,
  failedBefore: undefined,
  products: undefined,
} satisfies Partial<SupportContext>;
