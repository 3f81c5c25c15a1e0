import { supportFlow } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { openEngine } from '../helpers/engines.js';

export const day = 24 * 60 * 60 * 1000;

export const decide = (intent, rest = {}) => ({
  intent,
  confidence: 0.95,
  orderId: null,
  needsClarification: false,
  clarificationQuestion: null,
  evidence: 'scripted',
  ...rest,
});
export const refund = decide('refund');

export const said = ({ replies }) => replies.map(({ text }) => text).join('\n');

/** The customer owns every order but ORD-7777, and ORD-9999 cannot be refunded. */
export const openShop = {
  findOrder: async ({ orderId }) =>
    orderId === 'ORD-7777' ? null : { id: orderId, status: 'delivered', refundable: orderId !== 'ORD-9999' },
  requestRefund: async () => ({ reference: 'REF-42' }),
  searchProducts: async () => [{ name: 'Daypack', price: 1500 }],
};

/**
 * A support conversation on a clock that stands still. `say(text, next)` scripts the classifier from then on, with a
 * decision, an Error or a function. `adapt` may change the flow before the engine gets it.
 */
export async function supportChat({
  shop = {},
  database = ':memory:',
  engine: engineOptions = {},
  adapt = (flow) => flow,
  ...options
} = {}) {
  const seen = { classified: [], refunds: [], handoffs: [] };
  const { requestRefund, ...rest } = { ...openShop, ...shop };
  let next = refund;
  const flow = supportFlow({
    async classify(input) {
      seen.classified.push(input);
      if (next instanceof Error) throw next;
      return typeof next === 'function' ? next(input) : next;
    },
    shop: {
      ...rest,
      requestRefund(call) {
        seen.refunds.push(call);
        return requestRefund(call);
      },
    },
    onHandoff: (handoff) => seen.handoffs.push(handoff),
    ...options,
  });
  const clock = manualClock();
  const engine = await openEngine({ database, clock, flows: [adapt(flow)], ...engineOptions });

  return {
    ...seen,
    engine,
    say(text, scripted = next, fields = {}) {
      next = scripted;
      return engine.say(text, fields);
    },
    /** A message written before the open question was seen. */
    sayStale(text, scripted = next) {
      return this.say(text, scripted, { replyTo: 'p0' });
    },
    operator: (type, fields = {}) =>
      engine.dispatch({ conversationId: 'c', event: { type: `operator.${type}`, ...fields } }),
    refunded: () => seen.refunds.map(({ orderId }) => orderId),
    view: async () => (await engine.get('c')).view,
    latest: async () => (await engine.history('c')).at(-1),
    async wait(ms) {
      clock.advance(ms);
      await engine.runDue();
    },
  };
}
