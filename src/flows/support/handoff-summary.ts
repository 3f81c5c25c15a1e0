import { noticeSchema } from '../../../machines/support/notice.js';
import type { Notice } from '../../dialogue/handoff.js';
import type { HistoryEntry } from '../../runtime/history-entry.js';

/** Completes the machine's notice with what was asked and what was tried, which the history holds as it was typed. */
export function withSummary(input: unknown, history: HistoryEntry[]): Notice {
  const { known = {}, messages = 1, ...notice } = noticeSchema.parse(input);
  const handedOff = (entry: HistoryEntry | undefined): boolean => statusAfter(entry) === 'handed_off';
  // The effect may run late, when the customer has already written more to the queue.
  const end = history.findLastIndex((entry, at) => handedOff(entry) && !handedOff(history[at - 1]));
  const turns = history.slice(0, end + 1);
  const start = turns.findLastIndex((_, at) => opensMatter(turns, at, messages));
  const matter = turns.slice(Math.max(0, start));
  const asked = matter.flatMap(({ text }) => (text?.trim() ? text : []));
  // The last reply is the one that announces the hand-off.
  const tried = matter.flatMap(({ replies }) => replies.map(({ text }) => text)).slice(0, -1);
  return { ...notice, summary: { asked, known, tried } };
}

/** The matter starts where a request does, and reaches back far enough, but never into an earlier hand-off. */
function opensMatter(turns: HistoryEntry[], at: number, messages: number): boolean {
  const before = statusAfter(turns[at - 1]);
  if (before === 'idle' || before === 'expired') return true;
  const isEnough = turns.slice(at).filter(({ text }) => text !== null).length >= messages;
  return isEnough && (before === 'answered' || before === 'cancelled');
}

function statusAfter(entry: HistoryEntry | undefined): unknown {
  return Object(entry?.view).status;
}
