import { localClassifier, supportFlow } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { openEngine } from '../helpers/engines.js';

/** Run from source, each built-in classifier trains on its first call, so the tests share one. */
const classify = localClassifier();

const orders = [
  { id: 'ORD-4004', status: 'processing', refundable: false, cancellable: true, items: ['Kettle'] },
  { id: 'ORD-3003', status: 'shipped', refundable: false, items: ['Tent'], trackingNumber: 'TRK-1' },
  { id: 'ORD-2002', status: 'delivered', refundable: true, items: ['Backpack', 'Wool socks'] },
  { id: 'ORD-1001', status: 'delivered', refundable: true, items: ['Lantern'] },
];

export const faq = [
  {
    id: 'returns',
    questions: ['What is your return policy?', 'Do you take returns?', '退貨規定'],
    answer: 'Thirty days.',
  },
  { id: 'hours', questions: ['When are you open?', 'What are your opening hours?'], answer: 'From nine.' },
];

/** A conversation with the built-in classifier, for a customer with four orders at a shop that can do everything. */
export async function shopper({ shop = {}, engine: engineOptions = {}, ...options } = {}) {
  const [done, handoffs] = [[], []];
  const flow = supportFlow({
    classify,
    faq,
    shop: {
      partialRefunds: true,
      findOrder: ({ orderId }) => orders.find(({ id }) => id === orderId),
      listOrders: () => orders,
      requestRefund: ({ orderId, items = [] }) =>
        done.push(['refund', orderId, ...items].join(' ')) && { reference: 'R-1' },
      cancelOrder: ({ orderId }) => done.push(`cancel ${orderId}`) && { reference: 'C-1' },
      searchProducts: () => [],
      ...shop,
    },
    onHandoff: (handoff) => handoffs.push(handoff),
    ...options,
  });
  const clock = manualClock();
  const engine = await openEngine({ flows: [flow], clock, ...engineOptions });
  return {
    engine,
    clock,
    done,
    handoffs,
    /** Sends the messages, which are separated by bars, and gives the last turn. */
    async say(messages, fields = {}) {
      let turn;
      for (const text of messages.split(' | ')) turn = await engine.say(text, fields);
      return turn;
    },
  };
}
