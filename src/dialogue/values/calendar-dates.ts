/** The dates that Chrono reads, such as "March 5" and 21/3. */
import { type Chrono, casual as english, type ParsedResult } from 'chrono-node/en';
import { hans as chinese } from 'chrono-node/zh';
import { monthName, months, partsOf } from './calendar.js';
import { dayBeside, type Part, type SaidDate, steps } from './date-meaning.js';
import { everywhere, pattern } from './patterns.js';
import { fieldsOfKind, type ValueRequest } from './request.js';
import type { Scan } from './scan.js';

/** Chrono's refiners would drop 30 February and merge "Friday 2 March" in silence, and both must be asked about. */
const unrefined = (chrono: Chrono): Chrono => Object.assign(chrono.clone(), { refiners: [] });
const parsers = { english: unrefined(english), chinese: unrefined(chinese.casual) };

/** Chrono's results that name one day, the longest first. "March 5-8" names two. */
export function parseCalendarDates(scan: Scan, today: string, request: ValueRequest): Part[] {
  const reference = { instant: new Date(`${today}T12:00Z`), timezone: 0 };
  const hasChinese = /\p{Script=Han}/u.test(scan.text);
  const isMonthFirst = hasChinese || request.language.startsWith('zh');
  const searched = withoutCounts(scan.unread, request);
  return [parsers.english, ...(hasChinese ? [parsers.chinese] : [])]
    .flatMap((chrono) => chrono.parse(searched, reference))
    .filter((result) => namesOneDay(result, searched))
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
      const said: SaidDate = {
        year: years === undefined ? year : partsOf(today).year + years,
        month,
        day,
        isShortYear: !/\d{4}/.test(text),
        isRelative: !pattern`${months.join('|')}|\d[-/. ]\d|月`.test(text),
      };
      const link = end && / ?(?:to|-|until|through|till) ?/.exec(text);
      if (link) {
        const last = { ...said, day: Number(end.get('day')) };
        return [
          {
            start: index,
            end: index + link.index,
            said: /^\d/.test(text) ? dayBeside(last, Number(day), 'before') : said,
          },
          {
            start: index + link.index + link[0].length,
            end: span.end,
            said: /^\d/.test(text) ? last : dayBeside(said, last.day, 'after'),
          },
        ];
      }
      if (!isMonthFirst && /^\d\d?[/.-]\d/.test(text)) said.or = { month: day, day: month };
      return [{ ...span, said }];
    });
}

/** Chrono would take the 12 of "March 5 12 people" for a year. Where all dates are to come, a year has four digits. */
function withoutCounts(text: string, request: ValueRequest): string {
  const hasShortYears = fieldsOfKind(request, 'date').some(({ range }) => range !== 'future');
  const noun = ' (?!(?:at|around|and|or|to|until|for|from|in|please|thanks|i|my|not|instead|if)\\b)[a-z]| ?[个位人]';
  const count = pattern`(?<=${monthName}\.? ?\d\d?(?:st|nd|rd|th)?,? )\d\d(?!\d)${hasShortYears ? `(?=${noun})` : ''}|
    (?<=\d(?:st|nd|rd|th)? ?(?:of )?${monthName},? )\d\d?(?=${noun})`;
  return text.replace(everywhere(count), (digits) => '█'.repeat(digits.length));
}

/** A length of time, a whole week, a decimal, a range of numbers, "now", or 晚上, which Chrono takes for today. */
const noOneDay = /^(?:for|within|now|next|last (?!night)|this|past|[+-]|[上下早晚中夜凌傍现立即])|^\d+[.-]\d+$|内$/;

function namesOneDay({ start, text, index }: ParsedResult, searched: string): boolean {
  if (!start.isCertain('day') || !start.isCertain('month') || noOneDay.test(text)) return false;
  const after = searched.slice(index + text.length);
  // "2 may be late", and the count in "for 4 March 5".
  return (
    !(/\d may$/.test(text) && /^ (?:be|come|join|not|have|need)\b/.test(after)) &&
    !(/^\d+ [a-z]+$/.test(text) && /^ \d\d?(?![\d:]| ?[ap])/.test(after)) &&
    !(/^\d+ [a-z]+ [0-3]\d$/.test(text) && searched.slice(0, index).endsWith('for '))
  );
}
