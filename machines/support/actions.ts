import { assertEvent, assign, emit, enqueueActions } from 'xstate';
import { fill } from '../placeholders.js';
import { ask, closePrompt, type Outcome, say } from '../protocol.js';
import {
  asksForOrder,
  freshContext,
  type Handler,
  type HandoffReason,
  noOpenRequest,
  type Question,
  type RefundState,
  type SupportContext,
} from './context.js';
import type { Decision } from './decision.js';
import { withGuards } from './guards.js';
import { describeOrder, explainNoRefund, recommend, wordQuestion } from './replies.js';
import { emptyRequest, orderIdOf, withMessage, withoutOrderId } from './request.js';
import type { Settings } from './settings.js';
import {
  type OrderFacts,
  type Picks,
  type ProductFacts,
  type Receipt,
  receiptSchema,
  refundOrderSchema,
} from './shop-facts.js';
import type { Texts } from './texts.js';

const handoffTexts: Record<HandoffReason, keyof Texts> = {
  customer_request: 'handoffRequested',
  clarifications_exhausted: 'handoffUnclear',
  classification_failed: 'handoffFailed',
  shop_failed: 'handoffFailed',
  refund_failed: 'handoffRefundUnknown',
};

const mostChoices = 5;

const questionFor = {
  orderId: ({ request: { orderIds, parts } = emptyRequest }) => {
    if (orderIds.length > 1) return { kind: 'whichOrder', orderIds: orderIds.slice(-mostChoices) };
    return { kind: asksForOrder(parts.at(-1)?.answers) ? 'orderIdAgain' : 'orderId' };
  },
  rephrase: () => ({ kind: 'rephrase' }),
  detail: ({ decision }) => {
    const text = decision?.clarificationQuestion?.trim();
    return text ? { kind: 'detail', text } : { kind: 'rephrase' };
  },
  confirmation: ({ orderId }) => ({ kind: 'confirmation', orderId: orderId ?? '' }),
} satisfies Record<string, (context: SupportContext) => Question>;

/** What the machine remembers and says once its guards have decided. */
export function withActions(settings: Settings) {
  const textsFor = ({ locale }: SupportContext): Texts => settings.texts[locale];
  const word = (context: SupportContext, name: keyof Texts): string => {
    const { orderId = context.orderId ?? '', reference = '' } = context.refund ?? {};
    return fill(textsFor(context)[name], { orderId, reference });
  };

  return withGuards(settings).extend({
    delays: { expiry: settings.expireAfter },
    actions: {
      say: emit(({ context }, name: keyof Texts) => say(word(context, name))),
      noteLocale: assign(({ event }) => (event.type === 'message' ? { locale: event.locale } : {})),

      openRequest: assign(({ event }) => {
        assertEvent(event, 'message');
        const request = withMessage(emptyRequest, event.text, settings);
        return { ...freshContext(event.locale), refund: undefined, closedRefunds: undefined, request };
      }),
      joinRequest: assign(({ context: { request = emptyRequest }, event }) => {
        assertEvent(event, 'message');
        return { locale: event.locale, request: withMessage(request, event.text, settings) };
      }),
      takeAnswer: assign(({ context: { request = emptyRequest, question }, event }) => {
        assertEvent(event, 'message');
        const answered = withMessage(request, event.text, settings, question);
        return { locale: event.locale, request: answered, question: undefined };
      }),
      markUnread: assign({ answerUnread: true }),
      countAnswer: assign(({ context: { clarificationCount, answerUnread } }) => ({
        clarificationCount: clarificationCount + (answerUnread ? 1 : 0),
        answerUnread: undefined,
      })),
      endRequest: assign(noOpenRequest),

      clearDecision: assign({ decision: undefined, handledBy: null, orderId: null }),
      noteDecision: assign(({ context }, { orderId, evidence: _, ...decision }: Decision) => ({
        decision,
        orderId: orderIdOf(context.request ?? emptyRequest, orderId, settings),
      })),
      noteFailure: assign({ failedBefore: true, question: undefined, decision: undefined }),
      takenBy: assign((_, handledBy: Handler) => ({ handledBy })),
      takeOrderRequest: assign({
        handledBy: ({ context }) => (context.decision?.intent === 'refund' ? 'refund' : 'order_status'),
      }),

      ask: enqueueActions(({ context, enqueue }, kind: keyof typeof questionFor) => {
        const question = questionFor[kind](context);
        enqueue.assign({ question });
        enqueue.emit(ask(...wordQuestion(question, context.locale, settings)));
      }),
      repeatQuestion: emit(({ context: { question, locale } }) =>
        say(...wordQuestion(question ?? { kind: 'rephrase' }, locale, settings)),
      ),
      awaitAnswer: assign(({ context: { question } }) => ({
        failedBefore: undefined,
        decision: undefined,
        ...(question?.kind === 'confirmation' && { handledBy: 'refund', orderId: question.orderId }),
      })),
      closePrompt: emit(closePrompt()),

      forgetOrderId: assign(({ context: { request = emptyRequest, orderId } }) => ({
        request: withoutOrderId(request, orderId),
        orderId: null,
        handledBy: null,
      })),
      reportOrder: emit(({ context }, order: OrderFacts | null) =>
        say(describeOrder(context.orderId ?? '', order, textsFor(context))),
      ),
      explainNoRefund: emit(({ context }, order: OrderFacts | null) =>
        say(explainNoRefund(context.orderId ?? '', order, textsFor(context))),
      ),
      noteProducts: assign((_, products: ProductFacts[]) => ({ products })),
      listProducts: emit(({ context }) => say(recommend(context, [], textsFor(context)))),
      recommend: emit(({ context }, picks: Picks) => say(recommend(context, picks, textsFor(context)))),

      noteRefundable: assign((_, order: OrderFacts | null) => ({ closedRefunds: order?.closedRefunds })),
      noteRefund: assign(({ context }, status: RefundState['status']) => ({
        refund: { orderId: context.orderId ?? '', status },
      })),
      reportRefund: enqueueActions(({ context, enqueue }, { reference }: Receipt) => {
        enqueue.assign({ refund: undefined });
        enqueue.emit(say(fill(textsFor(context).refundOpened, { orderId: context.orderId ?? '', reference })));
      }),
      noteLateRefund: assign(({ event }) => {
        assertEvent(event, 'effect.late');
        return { refund: endedRefund(event.input, event.outcome) };
      }),

      handOff: enqueueActions(({ context, enqueue }, handoffReason: HandoffReason) => {
        enqueue.assign({ handoffReason });
        enqueue.emit(say(word(context, handoffTexts[handoffReason])));
      }),
      forgetHandoffReason: assign({ handoffReason: undefined }),
      relayReply: emit(({ event }) => {
        assertEvent(event, 'operator.reply');
        return say(event.text, { from: 'operator' });
      }),
    },
  });
}

function endedRefund(input: unknown, outcome: Outcome): RefundState {
  const { orderId } = refundOrderSchema.parse(input);
  return outcome.ok
    ? { orderId, status: 'opened', ...receiptSchema.parse(outcome.output) }
    : { orderId, status: 'unknown' };
}
