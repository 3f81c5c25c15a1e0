import { dayIn } from '../../../machines/dialogue/customer.js';
import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';
import { addDays, exists, partsOf, toDate, weekdayOf } from './calendar.js';
import { fieldsOfKind, isBirthDate, rangeOf, type ValueRequest, valueBefore } from './request.js';
import { type Meaning, oneOf, type Place, type Span } from './scan.js';

/** What was said of a day. The rest follows from today, the field's range and the form's other dates. */
export interface SaidDate {
  year?: number;
  /** The year had two digits, so its century is a guess. */
  isShortYear?: boolean;
  /** The day was counted from today, as "tomorrow" is. */
  isRelative?: boolean;
  month?: number;
  day?: number;
  /** Monday is 0. */
  weekday?: number;
  /** Weeks from this one, for "Tuesday next week". Weeks begin on Monday. */
  weeks?: number;
  /** "This Friday" is counted from today, whatever date the form holds. "Last Friday" is counted backwards. */
  fromToday?: 'this' | 'last';
  /** For "a week from Friday". */
  daysLater?: number;
  /** Another day that the same words may mean: 03/04, "the weekend". */
  or?: SaidDate;
}

/** A date, or a piece of one, and where it stands in the message. */
export type Part = Span & { said: SaidDate };

/** Beside a field for a past date, "5 May 45" is no appointment in 2045. */
const mostDaysAhead = 5 * 365;

export function dateMeaning(said: SaidDate, request: ValueRequest): Meaning {
  const { year, weekday, daysLater = 0 } = said;
  const today = dayIn(request.timeZone, request.now);
  const mayBeBirth = said.day !== undefined && !said.isRelative;
  return {
    fields: fieldsOfKind(request, 'date').filter((field) => mayBeBirth || !isBirthDate(field)),
    withNumber: said.day === undefined ? undefined : (day, place) => dateMeaning(dayBeside(said, day, place), request),
    suits: (field, date) =>
      isInRange(field, String(date), today) &&
      date <= addDays(today, mostDaysAhead) &&
      (year !== undefined || !isBirthDate(field)),
    read(field, values) {
      // Nothing but an earlier answer can tell the year of a birth.
      if (isBirthDate(field) && year === undefined && !(field.name in request.values)) return null;
      const dates = (said.or ? [said, { ...said, ...said.or }] : [said])
        .filter(({ month = 1, year = 2000 }) => month >= 1 && month <= 12 && year >= 1000 && year < 9000)
        .map((reading) => resolve(reading, field, values, request, today))
        .filter(
          (date) => exists(date) && (said.day === undefined || weekday === undefined || weekdayOf(date) === weekday),
        )
        .map((date) => addDays(date, daysLater));
      return oneOf(dates.sort()) ?? { doubt: 'no_such_day' };
    },
  };
}

/** How many weeks, months or years away "next" or 下下 is. */
export function steps(word: string | undefined): number | undefined {
  if (word === undefined) return undefined;
  if (/^[下上]/.test(word)) return word.startsWith('下') ? word.length : -word.length;
  return /next|明/.test(word) ? 1 : /last|去/.test(word) ? -1 : 0;
}

/** A day that takes its month from another. In "28 to 2 April" that is the month before. */
export function dayBeside({ year, month, day: other = 0 }: SaidDate, day: number, place: Place): SaidDate {
  if (month === undefined) return { day };
  const step = place === 'before' && day > other ? -1 : place === 'after' && day < other ? 1 : 0;
  const first = partsOf(toDate(year ?? 2000, month + step, 1));
  return { year: year && first.year, month: step === 0 ? month : first.month, day };
}

/** The day that is meant, which may not exist. */
function resolve(said: SaidDate, field: FieldShape, values: Values, request: ValueRequest, today: string): string {
  const { year, month, day, weeks, fromToday } = said;
  if (year && month && day !== undefined) {
    const isLastCentury = said.isShortYear && rangeOf(field) === 'past' && year > partsOf(today).year;
    return toDate(isLastCentury ? year - 100 : year, month, day);
  }
  if (isBirthDate(field)) return stepFrom(String(request.values[field.name]), 0, said);
  if (day === undefined && weeks !== undefined) return stepFrom(today, weeks, said);
  if (day === undefined && fromToday === 'last')
    return stepFrom(today, stepFrom(today, 0, said) < today ? 0 : -1, said);

  const candidates = nearestTo(today, said);
  if (!fromToday && !month) {
    // A check-out follows its check-in.
    const start = valueBefore(field, values, request);
    if (start !== undefined) return stepFrom(start, stepFrom(start, 0, said) > start ? 0 : 1, said);
    // "Not Friday, Saturday" stays near that Friday, and "make it the 9th" stays in its month.
    const current = request.values[field.name];
    if (typeof current === 'string') {
      candidates.unshift(
        ...(day === undefined ? nearestTo(current, said).slice(0, 1) : []),
        stepFrom(current, 0, said),
      );
    }
  }
  return candidates.find((date) => isInRange(field, date, today)) ?? stepFrom(today, 0, said);
}

function isInRange(field: FieldShape, date: string, today: string): boolean {
  return rangeOf(field) === 'future' ? date >= today : rangeOf(field) === 'any' || date <= today;
}

/** The day that was said, in the week, month or year that is some steps from that of `date`. */
function stepFrom(date: string, steps: number, { month, day, weekday = 0 }: SaidDate): string {
  if (day === undefined) return addDays(date, steps * 7 + weekday - weekdayOf(date));
  const from = partsOf(date);
  return month ? toDate(from.year + steps, month, day) : toDate(from.year, from.month + steps, day);
}

function nearestTo(date: string, said: SaidDate): string[] {
  const distance = (other: string) => Math.abs(Date.parse(other) - Date.parse(date));
  return [0, 1, -1].map((steps) => stepFrom(date, steps, said)).sort((a, b) => distance(a) - distance(b));
}
