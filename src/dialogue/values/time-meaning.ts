import { dayIn, timeIn } from '../../../machines/dialogue/customer.js';
import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';
import { toMinutes, toTime } from './calendar.js';
import { toNumber, toNumbers } from './numerals.js';
import { everywhere, pattern } from './patterns.js';
import { fieldsOfKind, type ValueRequest, valueBefore } from './request.js';
import { type Meaning, nothing, oneOf, type Scan, type Span } from './scan.js';

/** What was said of a time, each part in the customer's words. */
export interface SaidTime {
  hour?: string;
  minute?: string;
  /** "Half", "quarter", 半 or 三刻, in place of the minute. */
  fraction?: string;
  /** "Past", "to" or 差. */
  direction?: string;
  /** "Noon" or "midnight", in place of the hour. */
  named?: string;
  /** A part of the day, such as 晚上 before the time or "pm" after it. */
  before?: string;
  after?: string;
}

/** A part of the day puts a time into the twelve hours that begin at `firstHour`, so "2 at night" is 02:00. */
const dayParts = [
  {
    firstHour: 0,
    words:
      /(?<!\bi )\ba\.?m\b(?! i\b)|(?<!good )morning|breakfast|凌晨|清晨|早上(?!好)|早晨|上午|[今明]早|早[餐饭]|^[a早]$/,
  },
  { firstHour: 9, words: /\b(?:noon|midday|lunch|brunch)|中午|午[餐饭]/ },
  { firstHour: 12, words: /\bp\.?m\b|(?<!good )afternoon|下午(?!好)|午后|傍晚|^[p晚]$/ },
  { firstHour: 13, words: /(?<!good )evening|dinner|supper|晚[餐饭]/ },
  { firstHour: 16, words: /(?<!good |mid|fort)night\b|tonite|晚上(?!好)|晚间|[今明昨]晚|夜里|半夜|深夜|[宵消]夜/ },
];

/** The time that was said, or both if it may be morning or evening. The rest of the message may tell. */
export function timeMeaning(said: SaidTime, scan: Scan, span: Span, request: ValueRequest): Meaning {
  const hours = said.named ? [/midnight|午夜/.test(said.named) ? 0 : 12] : toNumbers(said.hour ?? '');
  const minutes = minutesPast(said);
  if (hours.some((hour) => hour > 24) || !(Math.abs(minutes) < 60)) return nothing;
  const part = said.after ?? said.before;
  const firstHour = part ? firstHourOf(part) : (dayPartBefore(scan, span) ?? firstHourOf(wishesIn(scan.text)));

  const times = (field: FieldShape, values: Values): number[] =>
    hours.flatMap((hour) => {
      const time = hour * 60 + minutes;
      if (said.named || hour > 12 || hour === 0 || (!part && said.hour?.startsWith('0'))) return [time];
      // People say 上午12點 of noon, while a clock writes 上午12:00 for midnight.
      if (hour === 12 && /上午 ?(?:12|十二) ?点/.test(scan.text)) return [time];
      // A morning that is mentioned elsewhere in the message does not make 2:30 a time of the night.
      if (firstHour === undefined || (!part && firstHour === 0 && hour % 12 < 5))
        return likelyTimes(hour, said, field, values, request);
      return [(firstHour + ((hour + 24 - firstHour) % 12)) * 60 + minutes];
    });

  const fields = fieldsOfKind(request, 'time');
  return {
    fields,
    read: (field, values) => oneOf(times(field, values).map(toTime)),
    withNumber(hour, place) {
      if (!Number.isInteger(hour) || hour < 0 || hour > 24) return nothing;
      const neighbour = (time: number): number => {
        const ahead = (hour * 60 - time + 1440) % 720;
        return place === 'after' || (place === 'near' && ahead <= 360) ? time + ahead : time + ahead - 720;
      };
      return {
        fields,
        read: (field, values) => oneOf((hour > 12 ? [hour * 60] : times(field, values).map(neighbour)).map(toTime)),
      };
    },
  };
}

/** Parts of the day that say nothing of the time wanted: a greeting, a length of stay, the past, and what is ruled out. */
const otherDayParts =
  everywhere(pattern`^(?:morning|afternoon|evening)(?=!)|\b(?:all|last|every|per|an?|one|1) night\b|昨[天晚]?[早晚]上?|昨晚|
  (?:\bnot|n't|\bcannot|\bcant|\bno) (?:(?:do|make|come|in|at|the) )*(?:morning|afternoon|evening|night)s?|
  (?:morning|afternoon|evening|night)s? (?:is no good|is bad|(?:does|do|wo)n't work)|
  不[要是能](?:[上下]午|[早晚]上)|(?:[上下]午|[早晚]上)(?:不行|没空|有事|要上[班课])`);

const wishesIn = (text: string) => text.replace(otherDayParts, (words) => ' '.repeat(words.length));

/** The first hour of the last part of the day that is named before a time. Another time's "am" or "pm" is not one. */
export function dayPartBefore(scan: Scan, { start }: Span): number | undefined {
  const text = wishesIn(scan.text)
    .slice(0, start)
    .replace(/\b[ap]\.?m\b/g, '');
  const named = dayParts.flatMap(({ firstHour, words }) =>
    [...text.matchAll(everywhere(words))].map(({ index }) => ({ index, firstHour })),
  );
  return named.sort((a, b) => a.index - b.index).at(-1)?.firstHour;
}

/** Undefined unless the words name a part of the day, and not both a morning and a later one. */
function firstHourOf(text: string): number | undefined {
  const named = dayParts.filter(({ words }) => words.test(text));
  return named.length > 1 && named[0]?.firstHour === 0 ? undefined : named.at(-1)?.firstHour;
}

/** For an hour from 1 to 12 with no am or pm. People really differ only about 7, 8 and 9. */
function likelyTimes(hour: number, said: SaidTime, field: FieldShape, values: Values, request: ValueRequest): number[] {
  const am = (hour % 12) * 60 + minutesPast(said);
  const pm = am + 720;
  const isEither = hour >= 7 && hour <= 9;
  const current = toMinutes(String(request.values[field.name]));
  // Beside 19:00, "10" is at night, but "10:00" may as well come from a 24-hour clock.
  const reach = isEither ? 360 : hour === 10 && said.minute === undefined ? 240 : 120;
  const nearCurrent = [am, pm].filter((time) => Math.abs(time - current) < reach);
  if (nearCurrent.length > 0) return nearCurrent;
  if (hour < 7 || hour === 12 || am < earliestTime(field, values, request)) return [pm];
  return isEither ? [am, pm] : [am];
}

/** An end comes after its start, and a time today after now. */
function earliestTime(field: FieldShape, values: Values, request: ValueRequest): number {
  const start = valueBefore(field, values, request);
  if (start !== undefined) return toMinutes(start);
  const today = dayIn(request.timeZone, request.now);
  const isToday = fieldsOfKind(request, 'date').some(({ name, range }) => range === 'future' && values[name] === today);
  return isToday ? toMinutes(timeIn(request.timeZone, request.now)) : 0;
}

function minutesPast({ fraction, minute = '0', direction = 'past' }: SaidTime): number {
  const minutes = fraction ? (/half|半/.test(fraction) ? 30 : fraction === '三刻' ? 45 : 15) : toNumber(minute);
  return /past|after/.test(direction) ? minutes : -minutes;
}
