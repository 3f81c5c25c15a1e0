/** What stands in for the model and the shop. Every contestant calls these same functions, which answer at once. */

export const rightAnswer = 'It changes the list in place and returns None.';
export const wrongAnswer = 'It returns a new list and leaves the old one alone.';

const methods = ['append', 'extend', 'insert', 'sort', 'reverse'];

export async function classify({ message }) {
  return {
    intent: 'refund',
    confidence: 0.95,
    orderId: message.match(/ORD-\d{4}/)?.[0] ?? null,
    needsClarification: false,
    clarificationQuestion: null,
    evidence: 'asks for money back',
  };
}

/** A model writes each learner different questions, so no two learners may share stored ones. */
export function questionsFor(userId) {
  return methods.map((method) => ({
    question: `A list is named "${userId}". What does its ${method} method do to it, and what does the call return?`,
    rubric: `Says that ${method} changes the list in place, and that the call returns None.`,
    hints: ['Print the list before and after the call.', 'Print what the call itself gives back.'],
  }));
}

export async function makeQuestions({ userId }) {
  return questionsFor(userId);
}

export const feedback = {
  right: 'The list itself changes, and nothing comes back.',
  wrong: 'Look at the list again after the call.',
};

export async function gradeAnswer({ answer }) {
  const correct = answer === rightAnswer;
  return { correct, feedback: correct ? feedback.right : feedback.wrong };
}

export async function suggestTopic() {
  return 'tuples';
}

export const referenceFor = (userId) => `RF-${userId.slice(-8)}`;

export const shop = {
  findOrder: async ({ orderId }) => ({ id: orderId, status: 'delivered', refundable: true }),
  requestRefund: async ({ userId }) => ({ reference: referenceFor(userId) }),
  searchProducts: async () => [],
};
