import { type Chrono, casual as english, type ParsedResult } from 'chrono-node/en';
import { hans as chinese } from 'chrono-node/zh';
import { dayIn } from '../../../machines/dialogue/customer.js';
import { addDays, monthName, partsOf, toDate } from './calendar.js';
import { dateMeaning, type SaidDate } from './date-meaning.js';
import { ordinal, toNumber, whole } from './numerals.js';
import { pattern } from './patterns.js';
import { fieldsOfKind, type ValueRequest, valueBefore } from './request.js';
import { type Groups, nothing, type Scan, type Span } from './scan.js';

type Part = Span & { said: SaidDate };
/** Words, and what they say of a day. Null if they turn out to mean something else. */
type Phrase = [
  words: RegExp,
  read: (groups: Groups, around: { today: string; before: string; after: string }) => SaidDate | null,
];

/** Chrono's refiners would drop 30 February and merge "Friday 2 March" in silence, and both must be asked about. */
const unrefined = (chrono: Chrono): Chrono => Object.assign(chrono.clone(), { refiners: [] });
const parsers = { english: unrefined(english), chinese: unrefined(chinese.casual) };

const weekdays = 'mon tue wed thu fri sat sun'.split(' ');
const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const tomorrow = '(?:tom+or+ow|tmrw?|tomoz|2moro)';
const length = `(?<count>\\ban?|${whole}) ?个?(?<unit>days?|weeks?|天|周|星期|礼拜)`;
const daysAway =
  (days: number): Phrase[1] =>
  (_, { today }) =>
    partsOf(addDays(today, days));

/** What Chrono does not know, and weekdays, whose week depends on the form. */
const phrases: Phrase[] = [
  [pattern`\b(?:the )?day after ${tomorrow}\b`, daysAway(2)],
  [pattern`\b(?:the )?day before yesterday\b`, daysAway(-2)],
  [
    pattern`${length}(?: from (?<from>today|tomorrow|now)\b|(?<![天s]|day)[以之]?后)`,
    ({ count, unit, from }, { today }) => partsOf(addDays(today, daysIn(count, unit) + (from === 'tomorrow' ? 1 : 0))),
  ],
  [pattern`\b${tomorrow}\b`, daysAway(1)],
  [pattern`\b(?:this (?:morning|afternoon|evening)|tonite)\b`, daysAway(0)],
  [pattern`\bin a fortnight\b`, daysAway(14)],
  [pattern`\bchristmas eve\b|平安夜`, () => ({ month: 12, day: 24 })],
  [pattern`\bchristmas day\b|[圣耶]诞节`, () => ({ month: 12, day: 25 })],
  [pattern`\bnew year'?s eve\b|跨年夜`, () => ({ month: 12, day: 31 })],
  [pattern`\bnew year'?s day\b|元旦`, () => ({ month: 1, day: 1 })],
  [pattern`\bvalentine'?s day\b`, () => ({ month: 2, day: 14 })],
  [
    // Taiwan counts years from 1912.
    pattern`(?:民国)?(?<!\d)(?<year>1\d\d)[年/](?<month>\d\d?)[月/](?<day>\d\d?)[日号]?`,
    ({ year, month, day }) => ({ year: Number(year) + 1911, month: Number(month), day: Number(day) }),
  ],
  [
    pattern`\b(?:(?<week>this|next|last) week,? (?:on )?|(?<which>this coming|this|coming|next|last) |${length} (?:from|on) )?
      (?<name>(?:mon|tues?|wed(?:ne?s|ens|s)?|thur?s?|fri|sat(?:[ue]r)?|sun)(?:day)?)\b
      (?:,? (?:of )?(?<weekAfter>this|next|last) week\b| (?<afterNext>after next)| (?<weekOn>week)\b)?`,
    ({ name = '', which, week, weekAfter, afterNext, weekOn, count, unit }, { before }) => {
      if (/^(?:sat|sun|wed)$/.test(name) && /\b(?:the|we|i|be|was|were|of|no) $/.test(before)) return null;
      return {
        weekday: weekdays.indexOf(name.slice(0, 3)),
        weeks: afterNext ? 2 : steps(week ?? weekAfter ?? (which === 'next' ? which : undefined)),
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
  findShifts(scan, request);
  phrases.forEach(take);
  for (const part of parseCalendarDates(scan, today, request.language)) if (scan.isUnread(part)) setAside(part);
  daysOfMonth.forEach(take);
  for (const { said, ...span } of joinWeekdays(parts, scan)) scan.add(span, dateMeaning(said, request));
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
      fields: fieldsOfKind(request, 'date'),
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
  const [, end] = fieldsOfKind(request, 'date');
  if (!end) return;
  const stay = pattern`(?<more>[多再]住?)?(?<count>\ban?|${whole})(?<extra> more| extra)?(?: nights?\b|个?晚上?)`;
  scan.take(stay, ({ count, more, extra }) => ({
    fields: [end],
    read(_, values) {
      const from = more || extra ? request.values[end.name] : valueBefore(end, values, request);
      return from === undefined ? null : { value: addDays(String(from), daysIn(count, 'day')) };
    },
  }));
}

/** Chrono's results that name one day, the longest first. "March 5-8" names two. */
function parseCalendarDates(scan: Scan, today: string, language: string): Part[] {
  const reference = { instant: new Date(`${today}T12:00Z`), timezone: 0 };
  const hasChinese = /\p{Script=Han}/u.test(scan.text);
  const isMonthFirst = hasChinese || language.startsWith('zh');
  return [parsers.english, ...(hasChinese ? [parsers.chinese] : [])]
    .flatMap((chrono) => chrono.parse(scan.unread, reference))
    .filter((result) => namesOneDay(result, scan))
    .sort((a, b) => b.text.length - a.text.length)
    .flatMap(({ index, text, start, end }): Part[] => {
      const span = { start: index, end: index + text.replace(/[\s,]+$/, '').length };
      const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) =>
        start.isCertain(unit) ? Number(start.get(unit)) : undefined,
      );
      const years = steps(
        /^ (next|this|last) year/.exec(scan.after(span))?.[1] ??
          (text.startsWith('年') ? /[明今去]$/.exec(scan.before(span))?.[0] : undefined),
      );
      const said: SaidDate = { year: years === undefined ? year : partsOf(today).year + years, month, day };
      const link = end && / ?(?:to|-|until|through|till) ?/.exec(text);
      if (link) {
        return [
          { start: index, end: index + link.index, said },
          { start: index + link.index + link[0].length, end: span.end, said: { ...said, day: Number(end.get('day')) } },
        ];
      }
      if (!isMonthFirst && /^\d\d?[/.-]\d/.test(text)) said.or = { month: day, day: month };
      return [{ ...span, said }];
    });
}

/** A length of time, a whole week, a decimal, a range of numbers, "now", or 晚上, which Chrono takes for today. */
const noOneDay = /^(?:for|within|now|next|last (?!night)|this|past|[+-]|[上下早晚中夜凌傍现立即])|^\d+[.-]\d+$|内$/;

function namesOneDay({ start, text, index }: ParsedResult, scan: Scan): boolean {
  if (!start.isCertain('day') || !start.isCertain('month') || noOneDay.test(text)) return false;
  const after = scan.text.slice(index + text.length);
  // "2 may be late", and the count in "for 4 March 5".
  return (
    !(/\d may$/.test(text) && /^ (?:be|come|join|not|have|need)\b/.test(after)) &&
    !(/^\d+ [a-z]+$/.test(text) && /^ \d\d?(?![\d:]| ?[ap])/.test(scan.unread.slice(index + text.length)))
  );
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
  for (const part of parts.toSorted((a, b) => a.start - b.start)) {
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
