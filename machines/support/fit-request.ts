import type { Request } from './context.js';
import { additionMarker } from './decision.js';
import { type OrderIdFormat, withoutInvisibles } from './order-id.js';

type Part = Request['parts'][number];

export const longestRequest = 500;
/** The opening usually says what the customer wants, so this much of it outlasts the messages in between. */
const keptOfOpening = 120;
const shortestUseful = 10;

/**
 * Shortens a request to `longestRequest` code points, markers included. The oldest text goes first, the newest message
 * is cut only if it is too long by itself, and each of `orderIds` is still there afterwards, whole.
 */
export function fitRequest({ parts, orderIds }: Pick<Request, 'parts' | 'orderIds'>, format: OrderIdFormat): Part[] {
  const [opening, ...later] = parts;
  if (!opening || fits(parts.map(({ text }) => text).join(additionMarker), longestRequest)) return parts;

  const idsIn = (text: string): string[] => format.find(withoutInvisibles(text)).map(({ id }) => id);
  const newest = later.at(-1)?.text ?? opening.text;
  const inNewest = idsIn(newest);
  const roomBesideNewest = longestRequest - roomFor(orderIds.filter((id) => !inNewest.includes(id)));
  const newestFits = later.length > 0 && fits(additionMarker + newest, roomBesideNewest);

  let room = newestFits ? roomBesideNewest : longestRequest - roomFor(orderIds);
  const reserved = Math.min(lengthOf(opening.text), keptOfOpening);
  const kept: { original: Part; text: string }[] = [];
  for (const original of later.toReversed()) {
    const allowed = room - additionMarker.length - (newestFits && kept.length === 0 ? 0 : reserved);
    if (allowed < shortestUseful && !fits(original.text, allowed)) break;
    const text = shorten(original.text, allowed, format);
    room -= additionMarker.length + lengthOf(text);
    kept.unshift({ original, text });
  }
  const first = { original: opening, text: shorten(opening.text, room, format) };
  const all = [first, ...kept];

  const stillThere = all.flatMap(({ text }) => idsIn(text));
  const typedIn = all.map(({ original }) => idsIn(original.text));
  for (const id of orderIds.filter((typed) => !stillThere.includes(typed))) {
    const home = all.findLast((_, at) => typedIn[at]?.includes(id)) ?? first;
    home.text += ` ${id}`;
  }
  return all.map(({ original, text }) => ({ ...original, text }));
}

/** Keeps the start and the end, where people say what they want. IDs are taken out first, so that none is cut. */
function shorten(text: string, room: number, format: OrderIdFormat): string {
  if (fits(text, room)) return text;
  if (room < shortestUseful) return '';
  const visible = withoutInvisibles(text);
  const mentions = format.find(visible);
  const prose = [0, ...mentions.map(({ end }) => end)]
    .map((from, at) => visible.slice(from, mentions[at]?.start))
    .join('…')
    .replace(/…[…\s,]*/g, '…');
  if (fits(prose, room)) return prose;

  const tailRoom = Math.floor(room / 3);
  const head = [...prose.slice(0, 2 * room)].slice(0, room - tailRoom - 1).join('');
  const tail = [...prose.slice(-2 * room)].slice(-tailRoom).join('');
  // What is left of a longer number could pass for an ID.
  return `${head.replace(/\p{Nd}+$/u, '')}…${tail.replace(/^\p{Nd}+/u, '')}`;
}

function roomFor(orderIds: string[]): number {
  return orderIds.reduce((room, id) => room + id.length + 1, 0);
}

/** A code point is one or two units, so most texts need no counting. */
function fits(text: string, room: number): boolean {
  return text.length <= room || (text.length <= 2 * room && lengthOf(text) <= room);
}

function lengthOf(text: string): number {
  return [...text].length;
}
