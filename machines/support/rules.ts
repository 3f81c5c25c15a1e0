import { callsTo, type RuledTurn } from '../ruled-turn.js';
import { isBlank } from '../yes-no.js';
import type { SupportSnapshot } from './machine.js';
import { withoutInvisibles } from './order-id.js';
import type { Settings } from './settings.js';
import { statusOf } from './view.js';

type Turn = RuledTurn<SupportSnapshot>;
type RuleName = 'order-id-required' | 'confidence-threshold' | 'max-clarifications';

export function supportRules(settings: Settings): Record<RuleName, (turn: Turn) => boolean> {
  const { confidenceThreshold, maxClarifications, format } = settings;

  function customerTyped(orderId: unknown, { before: { context }, event }: Turn): boolean {
    if (typeof orderId !== 'string') return false;
    if (context.request?.orderIds.includes(orderId)) return true;
    if (context.question?.kind === 'confirmation' && context.question.orderId === orderId) return true;
    const text = withoutInvisibles(event.text ?? '');
    return format.fromNumber(text) === orderId || format.find(text).some(({ id }) => id === orderId);
  }

  return {
    /** The shop is asked about an order, or told to refund it, only by an ID that was typed in this request. */
    'order-id-required': (turn) =>
      callsTo(turn, 'findOrder', 'requestRefund').every(({ input }) => customerTyped(field(input, 'orderId'), turn)),

    /** A decision below the threshold leads to a question, or to a person once the questions have run out. */
    'confidence-threshold': (turn) => {
      const confidence = field(callsTo(turn, 'classify').at(-1)?.outcome?.output, 'confidence');
      if (typeof confidence !== 'number' || confidence >= confidenceThreshold) return true;
      if (callsTo(turn, 'findOrder', 'searchProducts', 'requestRefund').length > 0) return false;
      const [notice] = callsTo(turn, 'notifyOperators');
      if (notice) return field(notice.input, 'reason') === 'clarifications_exhausted';
      return ['asking', 'confirming'].includes(statusOf(turn.after));
    },

    /** Every answer is counted once it is classified, and no new question is asked once the count has reached the limit. */
    'max-clarifications': (turn) => {
      const { before, after, event } = turn;
      const wasAsking = statusOf(before) === 'asking';
      const count = after.context.clarificationCount;
      const counted = count - before.context.clarificationCount;
      const classified = callsTo(turn, 'classify').at(-1)?.outcome?.ok;
      const answers = wasAsking && event.stale === false && !isBlank(event.text ?? '');
      const mustCount = answers ? classified !== false : before.context.answerUnread && classified;
      if (mustCount && counted !== 1) return false;
      // A question that stands may be older than the limit, if a deploy has lowered it.
      const asksAnew = statusOf(after) === 'asking' && !(wasAsking && counted === 0);
      return !asksAnew || count < maxClarifications;
    },
  };
}

function field(value: unknown, name: string): unknown {
  return Object(value)[name];
}
