import { z } from 'zod';
import { languageOfText } from '../chinese-script.js';
import { type Message, readLocale } from '../protocol.js';

/** What a dialogue remembers about whom it is talking to. */
export const customerSchema = z.object({
  language: z.string(),
  /** The last valid `data.timeZone` that the customer sent. Without one, the flow's zone applies. */
  timeZone: z.string().optional(),
});
export type Customer = z.infer<typeof customerSchema>;

/**
 * The customer after this message. If the caller gave no language, the message's script decides. Its data is untrusted,
 * so an unknown time zone is ignored.
 */
export function customerAfter(before: Customer, { language, data, text }: Message): Customer {
  const timeZone: unknown = Object(data).timeZone;
  return {
    language: language ?? languageOfText(text, readLocale(before.language)),
    timeZone: isTimeZone(timeZone) ? timeZone : before.timeZone,
  };
}

export function isTimeZone(name: unknown): name is string {
  try {
    return typeof name === 'string' && Boolean(calendarIn(name));
  } catch {
    return false;
  }
}

/** The day that it is in a time zone, as `2019-03-01`. */
export function dayIn(timeZone: string, now: number): string {
  return partsIn(timeZone, now, ['year', 'month', 'day']).join('-');
}

/** The time that it is there, as `19:00`. */
export function timeIn(timeZone: string, now: number): string {
  return partsIn(timeZone, now, ['hour', 'minute']).join(':');
}

function partsIn(timeZone: string, now: number, names: Intl.DateTimeFormatPartTypes[]): (string | undefined)[] {
  const parts = calendarIn(timeZone).formatToParts(now);
  return names.map((name) => parts.find(({ type }) => type === name)?.value);
}

/** Making a format costs more than the rest of a turn. Only real zones get in here, so it stays small. */
const calendars = new Map<string, Intl.DateTimeFormat>();

function calendarIn(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  const calendar =
    calendars.get(key) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  calendars.set(key, calendar);
  return calendar;
}
