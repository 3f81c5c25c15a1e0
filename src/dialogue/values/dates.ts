import { type Chrono, casual as english, type ParsedResult } from 'chrono-node/en';
import { hans as chinese } from 'chrono-node/zh';
import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';
import { addDays, exists, partsOf, toDate, wallClock, weekdayOf } from './calendar.js';
import { toNumber, whole } from './numerals.js';
import {
  fieldsOfKind,
  type Meaning,
  nothing,
  oneOf,
  pattern,
  type Scan,
  type Span,
  type ValueRequest,
} from './scan.js';

/** What was said of a day. The rest follows from today, the field's range and the form's other dates. */
interface Said {
  year?: number;
  month?: number;
  day?: number;
  /** Monday is 0. */
  weekday?: number;
  /** Weeks from this one, for "Tuesday next week". */
  weeks?: number;
  /** "This Friday" is counted from today, whatever date the form holds. "Last Friday" is counted backwards. */
  fromToday?: 'this' | 'last';
  /** 03/04 */
  eitherOrder?: boolean;
}

/** Chrono's refiners would drop 30 February and merge "Friday 2 March" in silence, and both must be asked about. */
const parsers = [english, chinese.casual].map((chrono): Chrono => Object.assign(chrono.clone(), { refiners: [] }));

const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ordinals =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const ordinal = `(?:\\d\\d?(?:st|nd|rd|th)|(?:twenty[ -]?|thirty[ -]?)?(?:${ordinals.join('|')}|thirtieth))\\b`;
const month = `(?:jan|feb|march|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|il|ust|t?ember|ober)?\\b`;

const weekday = pattern`\b(?:(?<week>this|next|last) week,? (?:on )?|(?<which>this coming|this|coming|next|last) )?
  (?<name>(?:mon|tues?|wed(?:ne?s|ens|s)?|thur?s?|fri|sat(?:[ue]r)?|sun)(?:day)?)\b
  (?:,? (?:of )?(?<weekAfter>this|next|last) week\b| (?<afterNext>after next))?`;
const chineseWeekday = pattern`(?<which>下下?|上上?|这|本)?一?个?(?:周|星期|礼拜)的?(?<name>[一二三四五六日天]|[1-7](?![\d:]))`;
const dayOfMonth = [
  pattern`\b(?:(?<which>this|next|last) month,? (?:on )?)?(?<the>the )?(?<day>${ordinal})(?:,? (?:of )?(?<whichAfter>this|next|last|the) month)?`,
  pattern`(?:(?<which>下下?|上|这|本)个?月的?)?(?<day>${whole}) ?[号日](?![桌房线楼店码])`,
];
const daysAway = [
  [pattern`\b(?:the )?day after (?:tom+or+ow|tmrw?)\b`, 2],
  [pattern`\b(?:the )?day before yesterday\b`, -2],
  [pattern`\b(?:tom+or+ow|tomoz|2moro)\b`, 1],
  [pattern`\b(?:this (?:morning|afternoon|evening)|tonite)\b`, 0],
  [pattern`\bin a fortnight\b`, 14],
] as const;
const span = `(?<count>\\ban?|${whole}) ?个?(?<unit>days?|weeks?|天|周|星期|礼拜)`;
const shifts = [
  pattern`${span} (?<way>later|earlier|sooner)|\bthe (?<way2>day after|day before|next day|following day)\b(?! [a-z]+day)`,
  pattern`(?<way>\b(?:back|forward|delay(?: it)?|postpone(?: it)?) (?:by )?|(?:提[前早]|[延推往][后迟前]|[早晚])个?)${span}`,
];

/** Takes the dates of a message. Times must have been taken first. */
export function findDates(scan: Scan, request: ValueRequest): void {
  const today = wallClock(request.now, request.timeZone).date;
  const found: (Span & { said: Said })[] = [];
  // Dates are put together from their parts below, so until then each part is only set aside.
  const take = (words: RegExp, interpret: (groups: Partial<Record<string, string>>, span: Span) => Said | null) =>
    scan.take(words, (groups, span) => {
      const said = interpret(groups, span);
      return said && found.push({ ...span, said }) ? nothing : null;
    });

  for (const [words, days] of daysAway.slice(0, 2)) take(words, () => partsOf(addDays(today, days)));
  findShifts(scan, request);
  take(pattern`${span} from (?<from>today|tomorrow|now)\b|(?<count2>${whole})个?(?:周|星期|礼拜)[以之]?后`, (groups) =>
    partsOf(addDays(today, daysIn(groups.count ?? groups.count2, groups.unit) + (groups.from === 'tomorrow' ? 1 : 0))),
  );
  for (const [words, days] of daysAway.slice(2)) take(words, () => partsOf(addDays(today, days)));
  take(weekday, ({ name = '', which, week, weekAfter, afterNext }, span) => {
    if (/^(sat|sun|wed)$/.test(name) && /\b(the|we|i|be|was|were|of|no) $/.test(scan.before(span))) return null;
    const weeks = afterNext ? 2 : steps(week ?? weekAfter ?? (which === 'next' ? which : undefined));
    return {
      weekday: weekdays.indexOf(name.slice(0, 3)),
      weeks,
      fromToday: (which && (which === 'last' ? 'last' : 'this')) || undefined,
    };
  });
  take(chineseWeekday, ({ name = '', which }) => ({
    weekday: /[日天]/.test(name) ? 6 : toNumber(name) - 1,
    weeks: steps(which),
  }));
  // Chrono does not know "March the 5th", and reads "March 32" as a year.
  take(pattern`\b(?<name>${month}) (?:the (?<day>${ordinal})|(?<day2>3[2-9])\b)`, ({ name = '', day, day2 }) => ({
    month: months.indexOf(name.slice(0, 3)) + 1,
    day: toDay(day ?? day2 ?? ''),
  }));
  for (const { said, ...span } of parseCalendarDates(scan, today, request.language)) {
    if (!scan.isUnread(span)) continue;
    scan.add(span, nothing);
    found.push({ ...span, said });
  }
  for (const words of dayOfMonth) {
    take(words, ({ day = '', the, which, whichAfter }, span) => {
      const away = steps(which ?? whichAfter);
      if (away === undefined && !isDayOfMonth(day, the, scan.after(span))) return null;
      const { year, month } = partsOf(today);
      return away === undefined ? { day: toDay(day) } : partsOf(toDate(year, month + away, toDay(day)));
    });
  }

  for (const { said, ...span } of joinWeekdays(found, scan)) scan.add(span, dateMeaning(said, request));
}

function findShifts(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'date');
  for (const shift of shifts) {
    scan.take(shift, ({ count, unit = 'day', way, way2 }) => ({
      fields,
      read(field, values) {
        const from = request.values[field.name] ?? dateBefore(field, values, request);
        const days = daysIn(count, unit) * (/earlier|sooner|forward|before|[前早]/.test(way ?? way2 ?? '') ? -1 : 1);
        return from === undefined ? null : { value: addDays(String(from), days) };
      },
    }));
  }
}

/** Chrono's results that name one day, the likeliest first. */
function parseCalendarDates(scan: Scan, today: string, language: string): (Span & { said: Said })[] {
  const reference = { instant: new Date(`${today}T12:00Z`), timezone: 0 };
  const isChinese = language.startsWith('zh') || /\p{Script=Han}/u.test(scan.text);
  return parsers
    .flatMap((chrono) => chrono.parse(scan.unread, reference))
    .filter((result) => namesOneDay(result, scan))
    .sort((a, b) => b.text.length - a.text.length)
    .flatMap(({ index, text, start, end }) => {
      const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) =>
        start.isCertain(unit) ? (start.get(unit) ?? undefined) : undefined,
      );
      const span = { start: index, end: index + text.replace(/[\s,]+$/, '').length };
      const years = steps(
        /(明|今|去)(?=年)/.exec(scan.text.slice(Math.max(0, index - 1), index + 1))?.[0] ??
          /^ (next|this|last) year/.exec(scan.after(span))?.[1],
      );
      const said = {
        year: years === undefined ? year : partsOf(today).year + years,
        month,
        day,
        eitherOrder: !isChinese && /^\d\d?[/.-]\d/.test(text) && !end,
      };
      if (!end) return [{ ...span, said }];
      const cut = index + text.search(/ ?(?:to|-|until|through|till)/);
      const resumes = cut + (/^\D+/.exec(scan.text.slice(cut))?.[0].length ?? 0);
      return [
        { start: index, end: cut, said },
        { start: resumes, end: span.end, said: { ...said, day: end.get('day') ?? undefined } },
      ];
    });
}

function namesOneDay({ start, text, index }: ParsedResult, scan: Scan): boolean {
  if (!start.isCertain('day') || !start.isCertain('month')) return false;
  // A length of time, a whole week, a decimal number or a range of numbers.
  if (/^(for|within|now|next|last (?!night)|this|past|[+-])|^\d+[.-]\d+$|内$|^(现在|立|即)/.test(text)) return false;
  return !(/\d may$/.test(text) && /^ (be|come|join|not|have|need)\b/.test(scan.text.slice(index + text.length)));
}

/** "The first" is a day, but not in "the first time" or "my 40th birthday". */
function isDayOfMonth(day: string, the: string | undefined, after: string): boolean {
  if (!/[a-z]/.test(day)) return true;
  if (!the && !/\d/.test(day)) return false;
  const followed = /\d/.test(day)
    ? /^ (floor|birthday|anniversary|time|one|option|street|st|ave|avenue|row|person|guest)\b/
    : /^ (?!(at|for|please|in|around|to|or|and|instead|then|if|is|would|works|thanks|not|until)\b)[a-z]/;
  return !followed.test(after);
}

/** Makes one date of "Saturday, March 2". */
function joinWeekdays(parts: (Span & { said: Said })[], scan: Scan): (Span & { said: Said })[] {
  const dates: (Span & { said: Said })[] = [];
  for (const part of parts.toSorted((a, b) => a.start - b.start)) {
    const last = dates.at(-1);
    const isPair =
      last &&
      (last.said.day === undefined) !== (part.said.day === undefined) &&
      (last.said.weekday === undefined || part.said.weekday === undefined);
    if (isPair && /^[\s,(]*(?:the |on )?$/.test(scan.between(last, part)))
      Object.assign(last, { end: part.end, said: { ...last.said, ...part.said } });
    else dates.push(part);
  }
  return dates;
}

export function dateMeaning(said: Said, request: ValueRequest): Meaning {
  return {
    fields: fieldsOfKind(request, 'date'),
    withNumber:
      said.day === undefined ? undefined : (day) => dateMeaning({ year: said.year, month: said.month, day }, request),
    read(field, values) {
      const readings =
        said.eitherOrder && Number(said.day) <= 12 ? [said, { ...said, month: said.day, day: said.month }] : [said];
      const dates = readings
        .map((reading) => resolve(reading, field, values, request))
        .filter((date) => exists(date) && (said.weekday === undefined || weekdayOf(date) === said.weekday));
      return oneOf(dates.sort()) ?? { doubt: 'no_such_day' };
    },
  };
}

/** The day that is meant, which may not exist. */
function resolve(said: Said, field: FieldShape, values: Values, request: ValueRequest): string {
  const today = wallClock(request.now, request.timeZone).date;
  const range = field.kind === 'date' ? field.range : 'any';
  const { year, month, day, weekday = 0, weeks, fromToday } = said;
  if (year && month && day) return toDate(year, month, day);
  if (day === undefined && weeks !== undefined) return addDays(today, weeks * 7 + weekday - weekdayOf(today));
  if (day === undefined && fromToday === 'last') return addDays(today, -(((weekdayOf(today) - weekday + 6) % 7) + 1));

  /** The day in the week, month or year that is some steps from that of `date`. */
  const around = (date: string, step: number): string => {
    const near = partsOf(date);
    if (day === undefined) return addDays(date, step * 7 + weekday - weekdayOf(date));
    return month ? toDate(near.year + step, month, day) : toDate(near.year, near.month + step, day);
  };
  const nearest = (date: string) =>
    [0, 1, -1]
      .map((step) => around(date, step))
      .sort((a, b) => Math.abs(Date.parse(a) - Date.parse(date)) - Math.abs(Date.parse(b) - Date.parse(date)));
  const isInRange = (date: string) => (range === 'future' ? date >= today : range === 'any' || date <= today);

  // A check-out follows its check-in, and "not Friday, Saturday" stays in that Friday's week.
  const start = fromToday ? undefined : dateBefore(field, values, request);
  if (start !== undefined && !month) return around(start, around(start, 0) > start ? 0 : 1);
  const current = fromToday || month ? undefined : request.values[field.name];
  const candidates = current === undefined ? [] : [around(String(current), 0)];
  if (day === undefined && current !== undefined) candidates.unshift(...nearest(String(current)).slice(0, 1));
  return [...candidates, ...nearest(today)].find(isInRange) ?? around(today, 0);
}

/** The value of the date field before this one. */
function dateBefore(field: FieldShape, values: Values, request: ValueRequest): string | undefined {
  const fields = fieldsOfKind(request, 'date');
  const index = fields.findIndex(({ name }) => name === field.name);
  const before = fields[index - 1];
  const value = before?.range === fields[index]?.range ? values[before?.name ?? ''] : undefined;
  return value === undefined ? undefined : String(value);
}

/** How many weeks, months or years away "next" or 下下 is. */
function steps(word: string | undefined): number | undefined {
  if (word === undefined) return undefined;
  if (/^[下上]/.test(word)) return word.startsWith('下') ? word.length : -word.length;
  return /next|明/.test(word) ? 1 : /last|去/.test(word) ? -1 : 0;
}

/** At most a century, which keeps the arithmetic of dates in range. */
function daysIn(count = 'a', unit = 'week'): number {
  return Math.min((/^an?$/.test(count) ? 1 : toNumber(count) || 0) * (/day|天/.test(unit) ? 1 : 7), 36_500);
}

function toDay(words: string): number {
  if (!/^[a-z]/.test(words)) return toNumber(words.replace(/[a-z]+/, ''));
  const [, tens = '', last = ''] = /^(twenty|thirty)?[ -]?(.*)/.exec(words) ?? [];
  return (tens ? toNumber(tens) : 0) + (last === 'thirtieth' ? 30 : ordinals.indexOf(last) + 1);
}
