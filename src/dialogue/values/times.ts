import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';
import { toMinutes, toTime, wallClock } from './calendar.js';
import { toNumber, toNumbers, whole } from './numerals.js';
import {
  fieldsOfKind,
  type Groups,
  type Meaning,
  nothing,
  oneOf,
  pattern,
  type Scan,
  type ValueRequest,
} from './scan.js';

const halfDay = 12 * 60;

/** The twelve hours, from this one on, in which a part of the day puts a time: "2 at night" is 02:00. */
const dayParts: [words: RegExp, firstHour: number][] = [
  [/\ba\.?m\b|(?<!good )morning|breakfast|凌晨|清晨|早上(?!好)|早晨|上午|[今明]早|早[餐饭]/, 0],
  [/\bp\.?m\b|(?<!good )afternoon|下午(?!好)|午后|傍晚/, 12],
  [/\b(?:noon|midday|lunch|brunch)|中午|午[餐饭]/, 9],
  [/(?<!good )evening|dinner|supper|晚[餐饭]/, 13],
  [/(?<!good )night\b|tonite|晚上(?!好)|晚间|[今明昨]晚|夜里|半夜|深夜|[宵消]夜/, 16],
];

const partBefore = `(?<before>(?<!good )\\b(?:morning|afternoon|evening|night) |(?:凌晨|清晨|早上|早晨|上午|中午|下午|午后|傍晚|晚上|晚间|夜里|半夜|深夜) ?)`;
const partAfter = `(?: ?(?<after>[ap]\\.?m\\b(?:(?<=\\.m)\\.)?|(?:(?:in the|at) )?(?:morning|afternoon|evening|night|noon)\\b))`;
const oClock = `(?: ?o['" ]{0,2}clock\\b|[ -]?ish\\b| sharp\\b)`;
const hour = `(?<hour>${whole})`;

/** Each way to say a time that cannot be anything else. Longer ones come first. */
const clockTimes = [
  pattern`${partBefore}?(?:(?:\ba )?\b(?<fraction>half|quarter)|(?<minute>${whole})(?<unit> min(?:ute)?s?)?) 
    (?<direction>past|after|to|till?|before) (?:${hour}|(?<named>noon|midday|midnight))${oClock}?${partAfter}?`,
  pattern`\b(?<fraction>half) ${hour}${partAfter}?`,
  pattern`${partBefore}?(?<![\d:])(?<hour>\d{1,2}):(?<minute>\d\d)(?::00)?(?!\d)${oClock}?${partAfter}?`,
  pattern`${partBefore}?(?<!第)${hour} ?(?:点钟?|时(?![间候]))(?: ?(?:(?<fraction>半|[一三]刻)|整|(?<minute>${whole})(?! ?[个位人名大小月号点])分?))?`,
  pattern`${partBefore}?(?<![\d.])(?<hour>\d{1,2})[.h ]?(?<minute>\d\d)${oClock}?${partAfter}`,
  pattern`${partBefore}?(?<hour>(?=[a-z])${whole})[ -](?:oh? )?(?<minute>(?=fi[fv]|t[ewh]|for)${whole})${oClock}?${partAfter}?`,
  pattern`${partBefore}?${hour}(?:${oClock}?${partAfter}|${oClock})`,
  pattern`(?:12 )?\b(?<named>noon|midday|midnight)\b|(?<named2>中午|正午|午夜)(?!好)`,
];

const duration = `(?<amount>(?:an?|${whole}) hours? and a half|half (?:an )?hour|(?:\\ban?|${whole}(?:\\.5)?) ?(?:hours?|hrs?|min(?:ute)?s?)\\b|(?:${whole}个?半?|半个?) ?(?:小时|钟头|分钟))`;
const shifts = [
  pattern`${duration} (?<way>later|earlier|sooner)`,
  pattern`(?<way>\b(?:back|later|earlier|forward|delay(?: it)?|postpone(?: it)?) (?:by )?|(?:提[前早]|[延推往][后迟前]|[早晚])个? ?)${duration}`,
];
const fromNow = [pattern`\bin ${duration}`, pattern`${duration}(?: from now|[以之]?后)`];

/** Takes the times of a message. A number that only may be an hour, as in "at 7", is left for later. */
export function findTimes(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'time');
  for (const shift of shifts) {
    scan.take(shift, ({ amount = '', way = '' }) => ({
      fields,
      read(field) {
        const current = request.values[field.name];
        const sign = /earlier|sooner|forward|[前早]/.test(way) ? -1 : 1;
        const minutes = toMinutes(String(current)) + sign * minutesIn(amount);
        // Past midnight the date would change too, which the customer should say.
        return minutes >= 0 && minutes < 2 * halfDay ? { value: toTime(minutes) } : null;
      },
    }));
  }
  for (const wait of fromNow) {
    scan.take(wait, ({ amount = '' }, span) => {
      if (!(minutesIn(amount) <= 4 * halfDay) || fields.length === 0) return nothing;
      const { date, minutes } = wallClock(request.now + minutesIn(amount) * 60_000, request.timeZone);
      scan.add(span, { fields: fieldsOfKind(request, 'date'), read: () => ({ value: date }) });
      return { fields, read: () => ({ value: toTime(minutes) }) };
    });
  }
  for (const clockTime of clockTimes) {
    scan.take(clockTime, (groups, span) => {
      const words = scan.text.slice(span.start, span.end);
      // 晚一點 is "a little later", and "5 to 7" may be a range or a change of mind.
      if (words === '一点' && /[^\s\p{P}█天号日午晚成到为约在是就一二三四五六]$/u.test(scan.before(span)))
        return nothing;
      if (isRange(groups)) return null;
      return timeMeaning(groups, scan, request);
    });
  }
}

function isRange({ direction = '', minute = '', unit, hour = '' }: Groups): boolean {
  if (!/^(to|til)/.test(direction) || !minute || unit) return false;
  return (
    ![5, 10, 20, 25].includes(toNumber(minute)) ||
    (toNumber(minute) < 20 && (/\d/.test(minute) || toNumber(minute) < toNumber(hour)))
  );
}

/** The time that a pattern's groups spell. `hour` alone is enough. */
export function timeMeaning(groups: Groups, scan: Scan, request: ValueRequest): Meaning {
  const named = groups.named ?? groups.named2;
  const hours = named ? [/midnight|午夜/.test(named) ? 0 : 12] : toNumbers(groups.hour ?? '');
  const minutes = minutesPast(groups);
  if (hours.some((hour) => hour > 24) || !(Math.abs(minutes) < 60)) return nothing;
  const part = groups.after ?? groups.before;
  const isExact = (hour: number) => named || hour > 12 || hour === 0 || (!part && /^0/.test(groups.hour ?? ''));
  return {
    fields: fieldsOfKind(request, 'time'),
    withNumber: (hour) => timeMeaning({ hour: String(hour), after: part }, scan, request),
    read(field, values) {
      const starts = hours.flatMap((hour) => {
        if (isExact(hour)) return [hour];
        const firstHour = firstHourOf(part ?? scan.text);
        // 上午12點 is said of noon, while a clock writes 上午12:00 for midnight.
        if (firstHour === 0 && hour === 12 && /上午 ?(12|十二) ?点/.test(scan.text)) return [12];
        if (firstHour !== undefined) return [firstHour + ((hour + 24 - firstHour) % 12)];
        return likelyHours(hour, minutes, field, values, request);
      });
      return oneOf(starts.map((hour) => toTime(hour * 60 + minutes)));
    },
  };
}

/** Undefined unless the words name parts of the day that agree. */
function firstHourOf(words: string): number | undefined {
  const firstHours = dayParts
    .filter(([part]) => part.test(words.replace(/\bi am\b|\bam i\b/g, '')))
    .map(([, hour]) => hour);
  return firstHours.every((hour) => hour > 0) ? firstHours.at(-1) : firstHours.length === 1 ? 0 : undefined;
}

/** An hour from 1 to 12 with no am or pm. People really differ only about 7, 8 and 9. */
function likelyHours(
  hour: number,
  minutes: number,
  field: FieldShape,
  values: Values,
  request: ValueRequest,
): number[] {
  const both = [hour % 12, (hour % 12) + 12];
  const isOpen = hour >= 7 && hour <= 9;
  const times = fieldsOfKind(request, 'time');
  const current = request.values[field.name];
  const near = both.filter((h) => Math.abs(h * 60 + minutes - toMinutes(String(current))) < (isOpen ? 360 : 150));
  if (near.length > 0) return near;

  const start = values[times[times.findIndex(({ name }) => name === field.name) - 1]?.name ?? ''];
  const now = wallClock(request.now, request.timeZone);
  const isToday = fieldsOfKind(request, 'date').some(
    ({ name, range }) => range === 'future' && values[name] === now.date,
  );
  const earliest = start === undefined ? (isToday ? now.minutes : 0) : toMinutes(String(start));
  if (hour >= 7 && hour < 12 && hour * 60 + minutes < earliest) return [hour + 12];
  return isOpen ? both : [hour < 7 ? hour + 12 : hour];
}

function minutesPast({ fraction, minute, direction = 'past' }: Groups): number {
  const minutes = fraction ? (/half|半/.test(fraction) ? 30 : fraction === '三刻' ? 45 : 15) : toNumber(minute ?? '0');
  return /past|after/.test(direction) ? minutes : -minutes;
}

const number = new RegExp(`${whole}(?:\\.5)?`, 'u');

function minutesIn(amount: string): number {
  const [count] = number.exec(amount) ?? [/^an? /.test(amount) ? '1' : '0'];
  return /min|分钟/.test(amount) ? toNumber(count) : (toNumber(count) + (/half|半/.test(amount) ? 0.5 : 0)) * 60;
}
