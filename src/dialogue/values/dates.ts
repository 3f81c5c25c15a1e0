import { dayIn } from '../../../machines/dialogue/customer.js';
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { addDays, monthName, months, partsOf, toDate } from './calendar.js';
import { parseCalendarDates } from './calendar-dates.js';
import { dateMeaning, dayBeside, type Part, type SaidDate, steps } from './date-meaning.js';
import { ordinal, toNumber, whole } from './numerals.js';
import { pattern } from './patterns.js';
import { fieldsOfKind, isBirthDate, namesBirth, rangeOf, type ValueRequest, valueBefore } from './request.js';
import { type Groups, nothing, type Scan, type Span } from './scan.js';

/** Words, and what they say of a day. Null if they turn out to mean something else. */
type Phrase = [
  words: RegExp,
  read: (groups: Groups, around: { today: string; before: string; after: string }) => SaidDate | null,
];

const weekdays = 'mon tue wed thu fri sat sun'.split(' ');
const tomorrow = '(?:tom+or+ow|tmrw?|tomoz|2moro)';
const dayOrMonth = '\\d\\d?(?!\\d)|[一二三四五六七八九十]{1,3}';
const length = `(?<count>\\ban?|${whole}) ?个?(?<unit>days?|weeks?|天|周|星期|礼拜)`;
const daysFrom = (today: string, days: number): SaidDate => ({ ...partsOf(addDays(today, days)), isRelative: true });
const daysAway =
  (days: number): Phrase[1] =>
  (_, { today }) =>
    daysFrom(today, days);

/** What Chrono does not know, and weekdays, whose week depends on the form. */
const phrases: Phrase[] = [
  [pattern`\b(?:the )?day after ${tomorrow}\b`, daysAway(2)],
  [pattern`\b(?:the )?day before yesterday\b`, daysAway(-2)],
  [
    pattern`${length}(?: from (?<from>today|tomorrow|now)\b|(?<![天s]|day)[以之]?后)`,
    ({ count, unit, from }, { today }) => daysFrom(today, daysIn(count, unit) + (from === 'tomorrow' ? 1 : 0)),
  ],
  [pattern`\b(?:a week ${tomorrow}|${tomorrow} week)\b`, daysAway(8)],
  [pattern`\b(?:a week today|today week)\b`, daysAway(7)],
  [pattern`\b${tomorrow}\b`, daysAway(1)],
  [pattern`\b(?:this (?:morning|afternoon|evening)|tonite)\b`, daysAway(0)],
  [pattern`\bin a fortnight\b`, daysAway(14)],
  [pattern`\bchristmas eve\b|平安夜`, () => ({ month: 12, day: 24 })],
  [pattern`\bchristmas day\b|[圣耶]诞节`, () => ({ month: 12, day: 25 })],
  [pattern`\bnew year'?s eve\b|跨年夜`, () => ({ month: 12, day: 31 })],
  [pattern`\bnew year'?s day\b|元旦`, () => ({ month: 1, day: 1 })],
  [pattern`\bvalentine'?s day\b`, () => ({ month: 2, day: 14 })],
  [
    pattern`(?<![\da-z])(?<year>(?:19|20)\d\d)(?<month>0\d|1[0-2])(?<day>[0-3]\d)(?![\da-z])`,
    ({ year, month, day }) => ({ year: Number(year), month: Number(month), day: Number(day) }),
  ],
  [
    // Taiwan counts years from 1912. Without 民國, the year 69 is 1980 there and 1969 on the mainland.
    pattern`(?<era>民国 ?)?(?<![\d/.])(?<year>1\d\d|\d\d(?= ?年)|3[2-9]|[4-9]\d|(?<=民国 ?)(?:\d\d?|[一二三四五六七八九十百零]{1,5}))
      \s?[年/.] ?(?<month>${dayOrMonth}) ?[月/.] ?(?<day>${dayOrMonth})(?: ?[日号])?`,
    ({ era, year = '', month = '', day = '' }) => {
      const years = toNumber(year);
      const western = { year: years + (years > 50 ? 1900 : 2000), isShortYear: true };
      return {
        year: years + 1911,
        month: toNumber(month),
        day: toNumber(day),
        or: era || years > 99 ? undefined : western,
      };
    },
  ],
  [
    pattern`\b(?:(?<week>this|next|last) week,? (?:on )?|(?<which>this coming|this|coming|ne?xt|last) |${length} (?:from|on) )?
      (?<name>(?:mon|tues?|wed(?:ne?s|ens|s)?|thur?s?|fri|sat(?:[ue]r)?|sun)(?:day)?)\b
      (?:,? (?:of )?(?<weekAfter>this|next|last) week\b| (?<afterNext>after next)| (?<weekOn>week)\b)?`,
    ({ name = '', which, week, weekAfter, afterNext, weekOn, count, unit }, { before }) => {
      if (/^(?:sat|sun|wed)$/.test(name) && /\b(?:the|we|i|be|was|were|of|no) $/.test(before)) return null;
      return {
        weekday: weekdays.indexOf(name.slice(0, 3)),
        weeks: afterNext ? 2 : steps(week ?? weekAfter ?? (which?.endsWith('xt') ? 'next' : undefined)),
        fromToday: which === 'last' ? 'last' : which ? 'this' : undefined,
        daysLater: count || weekOn ? daysIn(count, unit) : 0,
      };
    },
  ],
  [
    pattern`(?<which>下下?|上上?|这|本)?一?个?(?:周|星期|礼拜)的?(?<name>[一二三四五六日天]|[1-7](?![\d:]))`,
    ({ name = '', which }) => ({ weekday: /[日天]/.test(name) ? 6 : toNumber(name) - 1, weeks: steps(which) }),
  ],
  [
    pattern`(?:\b(?:this|the)|(?<which>\bnext|下个?)|这个?|本)? ?(?:(?<=(?:this|the|next) )weekend\b|周末)`,
    ({ which }) => ({ weekday: 5, weeks: steps(which?.replace('个', '')) ?? 0, or: { weekday: 6 } }),
  ],
  [
    pattern`\b(?<name>${monthName}) (?<day>the ${ordinal}|3[2-9]\b)`,
    ({ name = '', day = '' }) => ({ month: months.indexOf(name.slice(0, 3)) + 1, day: toNumber(day) }),
  ],
];

/** A day with no month's name, which is looked for once Chrono has taken those that have one. */
const daysOfMonth: Phrase[] = [
  [
    pattern`\b(?:(?<which>this|next|last) month,? (?:on )?)?(?<day>(?:the )?${ordinal})(?:,? (?:of )?(?<whichAfter>this|next|last|the) month)?`,
    ({ day = '', which, whichAfter }, { today, after }) =>
      which || whichAfter || isDayOfMonth(day, after) ? dayOfMonth(day, which ?? whichAfter, today) : null,
  ],
  [
    pattern`(?:(?<which>下下?|上|这|本)个?月的?)?(?<day>${whole}) ?[号日](?![桌房线楼店码])`,
    ({ day = '', which }, { today }) => dayOfMonth(day, which, today),
  ],
];

/** "The first Monday of April" is not read, and must not be taken for the coming Monday. */
const weekdayOfMonth = pattern`\b(?:(?:the )?(?:${ordinal}|last) )?[a-z]+(?<!to|birth)day (?:of |in |(?=next month))(?:${monthName}|next month)(?! \d)|
  (?:下个?|${whole})月的?(?:第.个|最后一个)?(?:周|星期|礼拜)[一二三四五六日天末]`;

/** Nor are lunar dates, or 5-8/3, of which Chrono would read a part. */
const unreadDates = pattern`[农阴旧]历 ?(?:${whole}年)?(?:${whole}|[正腊])月初?${whole}[日号]?|(?<![\d/-])\d\d?-\d\d?/\d\d?(?![\d/])`;

/** Takes the dates of a message. Times must have been taken first. */
export function findDates(scan: Scan, request: ValueRequest): void {
  const today = dayIn(request.timeZone, request.now);
  // A date is put together from its parts at the end, so until then each part is only set aside.
  const parts: Part[] = [];
  const setAside = (part: Part) => {
    parts.push(part);
    scan.add(part, nothing);
  };
  const take = ([words, read]: Phrase) => {
    for (const { groups, ...span } of scan.find(words)) {
      const said = read(groups, { today, before: scan.before(span), after: scan.after(span) });
      if (said) setAside({ ...span, said });
    }
  };

  scan.take(weekdayOfMonth, () => nothing);
  scan.take(unreadDates, () => nothing);
  findShifts(scan, request);
  phrases.forEach(take);
  for (const part of parseCalendarDates(scan, today, request)) if (scan.isUnread(part)) setAside(part);
  daysOfMonth.forEach(take);
  parts.sort((a, b) => a.start - b.start);
  const usable = parts.filter((part, index) => !isInSum(part, parts[index + 1], scan));
  for (const { said, ...span } of shareMonths(joinWeekdays(usable, scan), scan)) {
    const meaning = dateMeaning(said, request);
    scan.add(span, { ...meaning, fields: meaning.fields.filter((field) => mayBeFor(field, scan, span)) });
  }
}

/** "Two days before March 10" and "the Monday after the 10th" are not worked out, so neither part may count. */
function isInSum(date: Part, next: Part | undefined, scan: Scan): boolean {
  const endsInLink = (end: number) => /(?:day|week|night)s? (?:before|after) (?:the )?$/.test(scan.text.slice(0, end));
  const isFirstPart = next !== undefined && /^ ?(?:before |after )?(?:the )?$/.test(scan.between(date, next));
  return (
    endsInLink(date.start) || (isFirstPart && endsInLink(next.start)) || /^的?[前后].天/.test(scan.text.slice(date.end))
  );
}

const bornBefore = /(?:\b(?:born|dob|birth)|出生(?:日期|于)?)(?:[\s:是]|is|on|the|date)*$/;

/** "I was born on 5 May 1980" and "ill since Monday" tell of the past, and choose no day to come. */
function mayBeFor(field: FieldShape, scan: Scan, span: Span): boolean {
  const before = scan.before(span);
  if (bornBefore.test(before) || /^ ?(?:出生|生的?(?!\p{L}))/u.test(scan.after(span))) return namesBirth(field);
  return rangeOf(field) !== 'future' || !/\bsince $/.test(before);
}

const shifts = [
  pattern`${length} (?<way>later|earlier|sooner)`,
  pattern`(?<way>\bthe (?:day after|day before|next day|following day)\b(?! [a-z]+day| ${tomorrow})|隔[天日]|前一天|后一天)`,
  pattern`(?<way>\b(?:back|forward|(?:delay|postpone)(?: it)?) (?:by )?|(?:提[前早]|[延推往][后迟前]|[早晚])个?)${length}`,
];

/** "A day later", 提前一週: counted from the field's value, or else from the date before it. */
function findShifts(scan: Scan, request: ValueRequest): void {
  for (const shift of shifts.toReversed()) {
    scan.take(shift, ({ count, unit = 'day', way = '' }) => ({
      fields: fieldsOfKind(request, 'date').filter((field) => !isBirthDate(field)),
      read(field, values) {
        const from = request.values[field.name] ?? valueBefore(field, values, request);
        const days = daysIn(count, unit) * (/earlier|sooner|forward|before|[前早]/.test(way) ? -1 : 1);
        return from === undefined ? null : { value: addDays(String(from), days) };
      },
    }));
  }
}

/** In a form with two dates, "3 nights" or "one more night" gives the second. A field that counts nights comes first. */
export function findStay(scan: Scan, request: ValueRequest): void {
  const [, end] = fieldsOfKind(request, 'date').filter(({ range }) => range !== 'past');
  if (!end) return;
  const stay = pattern`(?<more>[多再]住?)?(?<count>\ban?|${whole})(?<extra> more| extra)?(?: nights?\b|个?晚上?| (?<weeks>weeks?)\b)`;
  scan.take(stay, ({ count, more, extra, weeks }) => ({
    fields: [end],
    read(_, values) {
      const from = more || extra ? request.values[end.name] : valueBefore(end, values, request);
      return from === undefined ? null : { value: addDays(String(from), daysIn(count, weeks ?? 'day')) };
    },
  }));
}

/** "The first" is a day, but not in "the first time" or "my 40th birthday". */
function isDayOfMonth(day: string, after: string): boolean {
  if (/\d/.test(day))
    return !/^ (?:floor|birthday|anniversary|time|one|option|street|st|ave|avenue|row|person|guest)\b/.test(after);
  return (
    day.startsWith('the') &&
    !/^ (?!(?:at|for|please|in|around|to|or|and|instead|then|if|is|would|works|thanks|not|until)\b)[a-z]/.test(after)
  );
}

function dayOfMonth(day: string, whichMonth: string | undefined, today: string): SaidDate {
  const { year, month } = partsOf(today);
  const away = steps(whichMonth);
  return { ...(away === undefined ? {} : partsOf(toDate(year, month + away, 1))), day: toNumber(day) };
}

/** Makes one date of "Saturday, March 2". */
function joinWeekdays(parts: Part[], scan: Scan): Part[] {
  const dates: Part[] = [];
  for (const part of parts) {
    const last = dates.at(-1);
    const saids = [last?.said, part.said];
    const isPair =
      saids.some((said) => said && said.day === undefined && !said.or) &&
      saids.some((said) => said?.day !== undefined && said.weekday === undefined);
    if (last && isPair && /^[\s,(]*(?:the |on )?$/.test(scan.between(last, part))) {
      dates.splice(-1, 1, { start: last.start, end: part.end, said: { ...last.said, ...part.said } });
    } else dates.push(part);
  }
  return dates;
}

/** In "the 5th to the 8th of April", the 5th is in April too. */
function shareMonths(dates: Part[], scan: Scan): Part[] {
  return dates.map((date, index) => {
    const next = dates[index + 1];
    const { day, month } = date.said;
    if (day === undefined || month !== undefined || next?.said.month === undefined || next.said.isRelative) return date;
    const link = /^ ?(?:or|to|until|till?|through|and|[-–~])(?: the)? ?$/.exec(scan.between(date, next));
    return link ? { ...date, said: { ...date.said, ...dayBeside(next.said, day, 'before') } } : date;
  });
}

/** At most a century, which keeps the arithmetic of dates in range. */
function daysIn(count = 'a', unit = 'week'): number {
  return Math.min((/^an?$/.test(count) ? 1 : toNumber(count) || 0) * (/day|天/.test(unit) ? 1 : 7), 36_500);
}
