import { readShortReply, type ShortReply } from '../yes-no.js';
import type { Texts } from './texts.js';

/** People repeat the question's subject in their answer: "yes, refund it", 確認退款, 不要退. */
const subject = /\b(?:(?:a|the) refund|refund(?: it)?|open it)\b|(?:[幫帮]我)?(?:申[請请])?退(?!不)[款貨货掉]?/gi;
/** These say yes by themselves. */
const goAhead = /\b(?:refund|open) it\b|[幫帮]我(?:申[請请])?退[款貨货掉]?|退(?=吧)/gi;
/** The wish said once more. Beside a yes it adds nothing; by itself it answers nothing. */
const restated = /\bi(?: (?:do )?want|(?: would|['’]?d) like) (?:(?:a|the|my) refund|my money back|to return it)\b/gi;

/** Reads the answer to "Shall I open a refund request?". A button's text counts, whatever the shop has made it. */
export function readConfirmation(message: string, texts: Texts): ShortReply | null {
  const text = message.trim();
  if (text === texts.yes) return 'yes';
  if (text === texts.no) return 'no';
  if (readShortReply(text.replace(restated, ' ')) === 'yes') return 'yes';
  const reply = readShortReply(text.replace(subject, ' '));
  return reply === 'yes' || reply === 'no' ? reply : readShortReply(text.replace(goAhead, ' ok '));
}
