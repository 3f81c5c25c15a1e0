/** The built-in flows' English replies: what every contestant must say. */
export const replies = {
  askOrderId: () => ['What is your order number? It is on your order confirmation, for example ORD-1234.'],
  refunded: (orderId, reference) => [
    `Opening a refund request for order ${orderId}…`,
    `Your refund request for order ${orderId} is open. Its reference is ${reference}.`,
  ],
  roundStarts: (topic) => `Topic: ${topic}. Pass five questions to finish it. /help lists the commands.`,
  question: (position, question) => `Question ${position + 1} of 5\n${question}`,
  right: (feedback) => `Correct. ${feedback}`,
  wrong: (feedback) => [`Not yet. ${feedback}`, 'Try again.'],
  finished: (nextTopic) => [
    'That makes five: you have finished this topic. Well done!',
    `Shall we go on with ${nextTopic}? You can also name another topic.`,
  ],
};
