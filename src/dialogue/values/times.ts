import { dayIn, timeIn } from '../../../machines/dialogue/customer.js';
import { monthName, toMinutes, toTime } from './calendar.js';
import { toNumber, whole } from './numerals.js';
import { pattern } from './patterns.js';
import { askedField, fieldsOfKind, type ValueRequest } from './request.js';
import { type Groups, nothing, type Scan, type Span } from './scan.js';
import { timeMeaning } from './time-meaning.js';

const minutesInDay = 24 * 60;

const before = `(?<before>(?<!good )\\b(?:morning|afternoon|evening|night) |(?:凌晨|清晨|早上|早晨|上午|中午|下午|午后|傍晚|晚上|晚间|夜里|半夜|深夜|(?<![今明昨])[早晚](?=[\\d五六七八九十])) ?)?`;
const after = `(?: ?(?<after>[ap]\\.?m\\b(?:(?<=\\.m)\\.)?|(?<=:\\d\\d)[ap]\\b|(?:in the|at) (?:morning|afternoon|evening|night)\\b|noon\\b))`;
const oClock = `(?: ?o['" ]{0,2}clock\\b|[ -]?ish\\b| sharp\\b)`;
const hour = `(?<hour>${whole})`;
const hourWord = '\\b(?<hour>one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)';
const chineseMinutes = `(?:(?<fraction>半|[一三]刻)|(?<minute>${whole})(?! ?[个位人名大小月号点])分?)`;

/**
 * Each way to say a time that cannot be anything else, the longer ones first. Chrono is not used for times: it does not
 * know "half past" or "quarter to".
 */
const clockTimes = [
  // quarter to 12, ten past six
  pattern`${before}(?:(?:\ba )?\b(?<fraction>half|quarter)|(?<minute>${whole})(?<unit> min(?:ute)?s?)?)
    \s(?<direction>past|after|to|till?|before) (?:${hour}|(?<named>noon|midday|midnight))${oClock}?${after}?`,
  // half seven
  pattern`\b(?<fraction>half) (?!a )${hour}${after}?`,
  // 19:30, 19h30
  pattern`${before}(?<![\d:])(?<hour>\d\d?)[:h](?<minute>\d\d)(?::00)?(?!\d)${oClock}?${after}?`,
  // 差一刻十二點
  pattern`${before}(?<direction>差)(?:(?<fraction>一刻)|(?<minute>${whole})分)${hour}点`,
  // 晚上7點半
  pattern`${before}(?<!第)${hour} ?(?:点钟?|时(?![间候]))(?: ?(?<direction>差)?${chineseMinutes}|整)?`,
  // 7.30pm, 730pm, 7 30 pm
  pattern`${before}(?<![\d.])(?<hour>\d\d?)(?:\.|[ ,](?=00|15|30|45))?(?<minute>\d\d)${oClock}?${after}`,
  // 7 30, as a whole message
  pattern`^(?<hour>\d\d?) (?<minute>00|15|30|45)$`,
  // seven thirty, two oh five
  pattern`${before}${hourWord}[ -](?:oh? |(?=ten|fifteen|twenty|thirty|forty|fifty))(?<minute>${whole})${oClock}?${after}?`,
  // 7pm, 7ish; but the 5 of "March 5 in the evening" is a day, and that of "table for 5 at night" a count
  pattern`${before}(?!(?<=(?:\b${monthName}|table for|party of) )\w+ (?:in|at) )${hour}(?:${oClock}?${after}|${oClock})`,
  // 中午 is only a part of the day where an hour is given, as in 明天中午，一點.
  pattern`(?<named>\b(?:noon|midday|midnight)\b|(?<!█.*)(?:中午|正午|午夜)(?!好|.*█))`,
];

const duration = `(?<amount>(?:an?|${whole}) hours? and a half|half (?:an )?hour|(?:\\ban?|${whole}(?:\\.5)?) ?(?:hours?|hrs?|min(?:ute)?s?)\\b|(?:${whole}个?半?|半个?) ?(?:小时|钟头|分钟))`;
const shifts = [
  pattern`${duration} (?<way>later|earlier|sooner)`,
  pattern`(?<way>\b(?:back|later|earlier|forward|(?:delay|postpone)(?: it)?) (?:by )?|(?:提[前早]|[延推往][后迟前]|[早晚])个? ?)${duration}`,
];
const waits = [pattern`\bin ${duration}`, pattern`${duration}(?: from now|[以之]?后)`];

/** Takes the times of a message. A number that only may be an hour, as in "at 7", is left for later. */
export function findTimes(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'time');
  for (const shift of shifts) {
    scan.take(shift, ({ amount = '', way = '' }) => ({
      fields,
      read({ name }) {
        const sign = /earlier|sooner|forward|[前早]/.test(way) ? -1 : 1;
        const minutes = toMinutes(String(request.values[name])) + sign * minutesIn(amount);
        // Past midnight the date would change too, which the customer should say.
        return minutes >= 0 && minutes < minutesInDay ? { value: toTime(minutes) } : null;
      },
    }));
  }
  for (const wait of waits) {
    scan.take(wait, ({ amount = '' }, span) => {
      if (!(minutesIn(amount) <= 2 * minutesInDay) || fields.length === 0) return nothing;
      const dates = fieldsOfKind(request, 'date').filter(({ range }) => range !== 'past');
      const then = request.now + minutesIn(amount) * 60_000;
      scan.add(span, { fields: dates, read: () => ({ value: dayIn(request.timeZone, then) }) });
      return { fields, read: () => ({ value: timeIn(request.timeZone, then) }) };
    });
  }
  for (const clockTime of clockTimes) {
    scan.take(clockTime, (said, span) => {
      if (meansALittle(scan, span) || isRange(said, scan, span, request)) return null;
      return timeMeaning(said, scan, span, request);
    });
  }
}

/** 一點 is one o'clock only where a time may stand: 晚一點 is "a little later". */
function meansALittle(scan: Scan, span: Span): boolean {
  const opensTime = /(?:^|[\s\p{P}█天号日午成到为约订在是就一二三四五六]|[今明]晚)$/u;
  return scan.text.slice(span.start, span.end) === '一点' && !opensTime.test(scan.before(span));
}

/** "Ten to seven" is a time, but "4 to 5", "from ten to eleven" and "five to six people" are not. */
function isRange(
  { direction = '', minute, unit, hour = '' }: Groups,
  scan: Scan,
  span: Span,
  request: ValueRequest,
): boolean {
  if (!/^(?:to|til)/.test(direction) || !minute || unit) return false;
  if (![5, 10, 20, 25].includes(toNumber(minute)) || (/\d/.test(minute) && Number(minute) < toNumber(hour)))
    return true;
  const isOfOthers = new RegExp(`^ (?:people|guests|persons|of|${monthName})`).test(scan.after(span));
  return isOfOthers || /\bfrom $/.test(scan.before(span)) || askedField(request)?.kind === 'number';
}

function minutesIn(amount: string): number {
  const [count] = pattern`${whole}(?:\.5)?`.exec(amount) ?? [/^an? /.test(amount) ? '1' : '0'];
  return /min|分钟/.test(amount) ? toNumber(count) : (toNumber(count) + (/half|半/.test(amount) ? 0.5 : 0)) * 60;
}
