import { isQuestion } from '../../dialogue/control.js';
import { reportsFault } from './matters.js';
import { meansAnotherOrder } from './order-references.js';
import { anyOf, plainText, refund } from './plain-text.js';
import { narrowsToMoney } from './refund-scope.js';

const mentionsRefund = anyOf(`${refund}|return(?:ed|ing)?|back`, '退');
const politeRequest = anyOf(
  `(?:can|could|would|will) (?:you|u) (?:please )?(?:${refund}|return|open|give|issue|process)|(?:can|could|may) i (?:please )?(?:get|have)`,
  '[帮给]我~退|我[要想]退',
);
const refusal = anyOf(`(?:dont|do not|not|no) (?:want |need )?(?:a |to )?(?:${refund}|return)`, '[别不][要用想]?退');

/** Whether a request that was taken for a refund might be a question, a complaint, or about something else. */
export function leavesDoubt(messages: readonly string[]): boolean {
  const texts = messages.map(plainText);
  if (texts.some(reportsFault) && !texts.some((text) => mentionsRefund.test(text))) return true;
  return texts.some(
    (text) =>
      (isQuestion(text) && !politeRequest.test(text)) ||
      refusal.test(text) ||
      meansAnotherOrder(text) ||
      narrowsToMoney(text),
  );
}
