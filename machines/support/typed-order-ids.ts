import { type Mention, type OrderIdFormat, withoutInvisibles } from './order-id.js';
import { isRuledOut } from './reading/order-references.js';

/** An ID in one of the assistant's own questions, known by the words beside it. */
export interface OwnMention {
  id: string;
  before: string;
  after: string;
}

const nearby = 40;

/** The IDs that a customer typed, in order and once each. One inside a quoted copy of our own question is left out. */
export function typedOrderIds(
  message: string,
  format: OrderIdFormat,
  own: readonly OwnMention[],
): { wanted: string[]; ruledOut: string[] } {
  const text = withoutInvisibles(message);
  const typed = format.find(text).filter((mention) => !isQuote(text, mention, own));
  const ruledOut = new Set(typed.filter((mention) => isRuledOut(text, mention)).map(({ id }) => id));
  return { wanted: [...new Set(typed.map(({ id }) => id))].filter((id) => !ruledOut.has(id)), ruledOut: [...ruledOut] };
}

export function ownMentions(question: string, format: OrderIdFormat): OwnMention[] {
  const text = withoutInvisibles(question);
  return format.find(text).map((mention) => {
    const { before, after } = lettersBeside(text, mention);
    // About two words, in either script: a customer may quote only part of the question.
    return {
      id: mention.id,
      before: (/\p{Script=Han}{4}$/u.exec(before) ?? /.{0,10}$/u.exec(before))?.[0] ?? '',
      after: /^(?:\p{Script=Han}{4}|.{1,10})/u.exec(after)?.[0] ?? '',
    };
  });
}

function isQuote(text: string, mention: Mention, own: readonly OwnMention[]): boolean {
  const candidates = own.filter(({ id }) => id === mention.id);
  if (candidates.length === 0) return false;
  const { before, after } = lettersBeside(text, mention);
  return candidates.some((ours) =>
    ours.before ? before.endsWith(ours.before) : ours.after && after.startsWith(ours.after),
  );
}

/** Quoting adds marks and breaks lines, so only letters are compared. */
function lettersBeside(text: string, { start, end }: Mention): { before: string; after: string } {
  const letters = (part: string): string => part.toLowerCase().replace(/\P{L}/gu, '');
  return {
    before: letters(text.slice(Math.max(0, start - nearby), start)),
    after: letters(text.slice(end, end + nearby)),
  };
}
