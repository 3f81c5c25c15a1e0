const intents = {
  human: /person/,
  cancel: /never mind/,
  refund: /refund|退款/,
  order_status: /where/,
  product_advice: /bag/,
};

/** The options with which the database was written, and with which the tests open it. */
export const options = {
  async classify({ message }) {
    if (message.endsWith('crash')) throw new Error('The model is down.');
    const intent = Object.keys(intents).find((name) => intents[name].test(message));
    const asksBudget = intent === 'product_advice' && !/\d/.test(message);
    return {
      intent: intent ?? 'other',
      confidence: intent ? 0.9 : 0.3,
      orderId: null,
      needsClarification: asksBudget,
      clarificationQuestion: asksBudget ? 'What budget?' : null,
      evidence: message,
    };
  },
  shop: {
    findOrder: ({ orderId }) => ({ id: orderId, status: 'delivered', refundable: true }),
    requestRefund: () => ({ reference: 'REF-1' }),
    searchProducts: () => [{ name: 'Daypack', price: 40 }],
  },
};
