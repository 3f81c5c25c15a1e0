import { dayIn } from '../../../machines/dialogue/customer.js';
import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';
import { addDays, exists, partsOf, toDate, weekdayOf } from './calendar.js';
import { fieldsOfKind, type ValueRequest, valueBefore } from './request.js';
import { type Meaning, oneOf } from './scan.js';

/** What was said of a day. The rest follows from today, the field's range and the form's other dates. */
export interface SaidDate {
  year?: number;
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

export function dateMeaning(said: SaidDate, request: ValueRequest): Meaning {
  const { year, month, weekday, daysLater = 0 } = said;
  return {
    fields: fieldsOfKind(request, 'date'),
    withNumber: said.day === undefined ? undefined : (day) => dateMeaning({ year, month, day }, request),
    read(field, values) {
      const dates = (said.or ? [said, { ...said, ...said.or }] : [said])
        .filter(({ month = 1, year = 2000 }) => month >= 1 && month <= 12 && year >= 1000 && year < 9000)
        .map((reading) => resolve(reading, field, values, request))
        .filter(
          (date) => exists(date) && (said.day === undefined || weekday === undefined || weekdayOf(date) === weekday),
        )
        .map((date) => addDays(date, daysLater));
      return oneOf(dates.sort()) ?? { doubt: 'no_such_day' };
    },
  };
}

/** The day that is meant, which may not exist. */
function resolve(said: SaidDate, field: FieldShape, values: Values, request: ValueRequest): string {
  const today = dayIn(request.timeZone, request.now);
  const { year, month, day, weeks, fromToday } = said;
  if (year && month && day !== undefined) return toDate(year, month, day);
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
  const range = field.kind === 'date' ? field.range : 'any';
  const isInRange = (date: string) => (range === 'future' ? date >= today : range === 'any' || date <= today);
  return candidates.find(isInRange) ?? stepFrom(today, 0, said);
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
