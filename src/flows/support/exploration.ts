import { matchesState, type StateValue } from 'xstate';
import { asksForOrder, type Request, type SupportContext } from '../../../machines/support/context.js';
import type { Decision } from '../../../machines/support/decision.js';
import type { OrderIdFormat } from '../../../machines/support/order-id.js';
import type { Settings } from '../../../machines/support/settings.js';
import type { Exploration } from '../../runtime/exploration.js';

/** The classes that `verify` tries on the support flow. They follow its threshold, its ID format and its texts. */
export function supportExploration(settings: Settings): Exploration<SupportContext> {
  const { confidenceThreshold, format, texts } = settings;
  const orderId = format.example;
  const otherId = anotherOrderId(format);
  const order = { id: orderId, status: 'delivered' };
  const typedBoth = (parts: Request['parts']): boolean => parts.some(({ text }) => otherId && text.includes(otherId));

  /** Every intent, below and at the threshold, with and without a question; for an order, with and without an ID. */
  const isDistinct = (decision: Decision): boolean =>
    decision.confidence <= confidenceThreshold &&
    (decision.orderId === null || decision.intent === 'refund' || decision.intent === 'order_status') &&
    (decision.needsClarification === (decision.clarificationQuestion !== null) ||
      (decision.intent === 'other' && decision.confidence === confidenceThreshold));

  /** A second ID multiplies the states, and changes only which order is meant. A sure refund goes furthest with it. */
  const isSureRefund = ({ intent, confidence, needsClarification }: Decision): boolean =>
    intent === 'refund' && confidence === confidenceThreshold && !needsClarification;

  return {
    // The buttons add a yes and a no to a confirmation, and each ID to the question of which order is meant.
    messages: (state = 'closed') => [
      'I need help',
      orderId,
      '',
      ...(matchesState('closed', state) ? [`${orderId} or ${otherId ?? 'another'}`, 'thanks', texts.en.yes] : []),
    ],
    outcomes: {
      classify: {
        thresholds: { confidence: [confidenceThreshold] },
        values: { orderId: [null, orderId], clarificationQuestion: [null, 'Which one?'] },
        outputs(parts: Request['parts'], derived: Decision[]) {
          const decisions = derived.filter(isDistinct);
          return typedBoth(parts) ? decisions.filter(isSureRefund) : decisions;
        },
      },
      findOrder: { outputs: [null, { ...order, refundable: true }, { ...order, refundable: false }] },
      searchProducts: { outputs: [[], [{ name: 'Backpack', price: 40 }]] },
      pickProducts: { outputs: [[], [{ index: 0, reason: 'It is light.' }], [{ index: 1, reason: null }]] },
    },
    key({ request, question, clarificationCount, answerUnread, failedBefore }: SupportContext, state: StateValue) {
      // What is left of a request that has ended is there for the view, and decides nothing.
      if (!request || !matchesState('waiting', state)) return null;
      const { orderIds, picked, parts } = request;
      const lastAnswered = parts.findLast(({ answers }) => answers)?.answers;
      return {
        clarificationCount,
        answerUnread,
        failedBefore,
        orderIds: orderIds.toSorted(),
        confirming: question?.kind === 'confirmation' && question.orderId,
        typedBoth: typedBoth(parts),
        picked: orderIds.length > 1 && picked,
        // Whether the next ID would settle which order is meant, as an answer or as a stale message.
        canPick: orderIds.some((id) => id !== orderId) && [asksForOrder(question), asksForOrder(lastAnswered)],
      };
    },
    switchedOff: [
      ...(settings.modelAdvises ? [] : ['advising.picking']),
      ...(settings.confirmRefunds ? [] : ['waiting.confirming']),
      ...(settings.maxClarifications > 0 ? [] : ['waiting.asking']),
      ...(settings.maxClarifications > 0 || settings.confirmRefunds ? [] : ['waiting.resuming']),
      ...(Number.isFinite(settings.expireAfter) ? [] : ['closed.expired']),
    ],
  };
}

/** An ID that differs from the example in one character, if the format has one. */
function anotherOrderId({ example, find }: OrderIdFormat): string | undefined {
  return [...example]
    .flatMap((_, at) => [...'AB12'].map((other) => example.slice(0, at) + other + example.slice(at + 1)))
    .findLast((id) => id !== example && find(id)[0]?.id === id);
}
