/** Days are `2019-03-02`. Their arithmetic runs in UTC, where no day is longer than another. */
const dayLength = 86_400_000;

export const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** A pattern's source for the name of a month, whole or short. */
export const monthName =
  '(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|ust|t?ember|ober)?\\b';

export function toMinutes(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

export function toTime(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}

/** A month may be 0 or 13, meaning one of the year before or after. The day is not checked. */
export function toDate(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1)).toISOString().slice(0, 8) + String(day).padStart(2, '0');
}

export function partsOf(date: string): { year: number; month: number; day: number } {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return { year, month, day };
}

export function exists(date: string): boolean {
  return !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayLength).toISOString().slice(0, 10);
}

/** Monday is 0. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}
