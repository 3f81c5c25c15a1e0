import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { numeral, toNumber, toNumbers, whole } from './numerals.js';
import { anyOf, fieldsOfKind, type Meaning, oneOf, pattern, type Scan, type Span, type ValueRequest } from './scan.js';

type NumberField = Extract<FieldShape, { kind: 'number' }>;

const adults = `${anyOf(['adult', 'grown-up', 'senior', '大人', '成人', '老人'])}|大(?![杯份碗号床概约])`;
const children = `${anyOf(['child', 'children', 'kid', 'baby', 'infant', 'toddler', '小孩', '孩子', '小朋友', '儿童', '婴儿'])}(?! seat|椅|座)|小(?![时杯份碗号])`;
const people = `${anyOf(['people', 'person', 'guest', 'diner', 'passenger', 'traveller', 'traveler', 'seat', 'pax', 'ppl', '人', '位', '名', '客人'])}人?|of (?:us|them)\\b`;
const namesPeople = new RegExp(`^(?:${people}|party.*|covers|head ?count|人数)$`, 'u');
const namesAdults = new RegExp(`^(?:${adults})`, 'u');
const namesChildren = new RegExp(`^(?:${children})`, 'u');

const companion = `(?:wife|husband|partner|spouse|(?:girl|boy)?friend|fiancee?|date|colleague|mum|mom|mother|dad|father|son|daughter|sister|brother|boss)`;
const companions = `(?:(?:my|a|one) ${companion}|my parents|(?:my )?${whole} (?:${companion}s|others|other people|kids|children))\\b`;
const chineseCompanions = `(?:我的?)?(?:${whole}[个位])?(?:老婆|老公|太太|先生|[男女]?朋友|[男女]友|同事|爸妈|父母|妈妈?|爸爸?|儿子|女儿|小孩|孩子)`;
const withMe = [
  pattern`\b(?:(?:me|myself)(?:(?:,| and| plus| with| \+) ${companions})+|(?:${companions},? (?:and )?)+(?<=and )(?:i|me|myself)\b)`,
  pattern`我(?:[和跟与带、]${chineseCompanions})+`,
];
const alone = pattern`\b(?:(?:just|only) (?:for )?(?:me|myself)|by myself|on my own|for myself|alone|solo)\b|(?:只有|就)我(?:自己)?(?![们和跟])|我自己(?=$|[\s\p{P}来去吃])`;

/** Takes the numbers that say what they count: "4 people", "party of six", "one more", 兩大一小. */
export function findCounts(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'number');
  const named = (words: RegExp) =>
    fields.filter((field) => wordsOf(field).some((word) => words.test(word.toLowerCase())));
  const party = partyFields(request);
  const anyUnit = `(?:${anyOf(fields.flatMap(wordsOf))}|${adults}|${children}|${people})`;
  const fieldsOf = (unit: string): readonly FieldShape[] => {
    const group = [namesAdults, namesChildren].find((words) => words.test(unit));
    const own = fields.filter((field) => pattern`^${anyOf(wordsOf(field))}$`.test(unit));
    const isPeople = group || namesPeople.test(unit.replace(/(?<=.)人$/, ''));
    return [own, group ? named(group) : [], isPeople ? party : []].find((list) => list.length > 0) ?? [];
  };

  const changes = [
    pattern`(?<count>${whole}) (?<way>more|extra|additional|fewer|less)\b(?: (?<unit>${anyUnit})|(?! [a-z])|(?= (?:please|is|are|will)\b))`,
    pattern`(?<count>${whole}) (?<unit>${anyUnit}) (?<way>more|fewer|less)\b`,
    pattern`\b(?<way>add|remove|minus|drop|another|an extra)(?: (?<count>an?|another|${whole}))?(?: (?<unit>${anyUnit})|(?<=\d|one|two)(?! [a-z]))`,
    pattern`(?<!最|至|差不)(?<way>再?[多加]|增加|追加|减少?|少)[了加来]?(?<count>${whole})(?:[个位名]?(?<unit>${anyUnit})|个(?!\p{L}))`,
  ];
  for (const change of changes) {
    scan.take(change, ({ count = 'a', way = '', unit }, span) => {
      const filled = (unit ? fieldsOf(unit) : fields).filter(({ name }) => name in request.values);
      // "Two adults 加一個小孩" adds to this message, not to the form.
      if (filled.length === 0 || pattern`${whole} ?[个位]?${anyUnit}[ ,]*$`.test(scan.before(span))) return null;
      const by =
        (count.startsWith('an') || count === 'a' ? 1 : toNumber(count)) *
        (/fewer|less|remove|minus|drop|[少减]/.test(way) ? -1 : 1);
      return {
        fields: filled,
        read: ({ name }) => (Number.isNaN(by) ? null : { value: Number(request.values[name]) + by }),
      };
    });
  }

  const stated = pattern`${whole} (?:people|of us)|${whole}个?[人位](?![\p{L}])`.test(scan.unread);
  for (const words of stated ? [] : withMe)
    scan.take(words, (_, span) => countMeaning([1 + countCompanions(scan, span)], party));

  const counted = pattern`(?<!第)(?<count>${numeral}|\ban?(?= (?:${adults}|${children}))|\bno(?= (?:${children}))|没有(?=${children}))[ -]?[个位名]?(?<unit>${anyUnit})`;
  for (const { numbers, unit, ...span } of addUp([...scan.unread.matchAll(counted)], scan, fieldsOf)) {
    scan.add(span, countMeaning(numbers, fieldsOf(unit)));
  }
  scan.take(
    pattern`(?:\b(?:party|group|family|table) of |\b(?:we are|we're|we'll be|we will be|there are|there will be|there'll be) |我们有?|一家)(?<count>${whole})(?:[个口]人?|(?=\s*(?:$|[^\s\p{L}:\d]|(?:in|on|at|for|now|and|not|this|next|today|tomorrow|tonight)\b)))`,
    ({ count = '' }) => (party.length > 0 ? countMeaning(toNumbers(count), party) : null),
  );
  if (!scan.mentions.some((mention) => mention.fields.some((field) => party.some(({ name }) => name === field.name)))) {
    scan.take(alone, () => (party.length > 0 ? countMeaning([1], party) : null));
  }
}

/** The fields that "4 people" or "a table for two" may fill. */
export function partyFields(request: ValueRequest): NumberField[] {
  const named = (words: RegExp) =>
    fieldsOfKind(request, 'number').filter((field) => wordsOf(field).some((word) => words.test(word.toLowerCase())));
  const party = named(namesPeople).filter(
    (field) => !named(namesChildren).includes(field) || named(namesAdults).includes(field),
  );
  return party.length > 0 ? party : named(namesAdults);
}

export function countMeaning(numbers: readonly number[], fields: readonly FieldShape[]): Meaning {
  return { fields, read: () => oneOf(numbers), withNumber: (number) => countMeaning([number], fields) };
}

function wordsOf({ name, labels, units }: NumberField): string[] {
  return [name, ...labels, ...units];
}

/** Where one field counts everyone, "2 adults and a child" is 3. */
function addUp(matches: RegExpExecArray[], scan: Scan, fieldsOf: (unit: string) => readonly FieldShape[]) {
  const counts: (Span & { numbers: number[]; unit: string })[] = [];
  for (const { index, 0: words, groups: { count = '', unit = '' } = {} } of matches) {
    const numbers = /^an?$/.test(count) ? [1] : /^(no|没有)$/.test(count) ? [0] : toNumbers(count);
    const next = { start: index, end: index + words.length, numbers, unit };
    const last = counts.at(-1);
    const isGroup = namesAdults.test(unit) || namesChildren.test(unit);
    if (last && isGroup && fieldsOf(last.unit)[0] === fieldsOf(unit)[0]) {
      const link = scan.between(last, next);
      const isTotal =
        !namesAdults.test(last.unit) && !namesChildren.test(last.unit) && !/and|plus|[+加和跟带]/.test(link);
      // "4 people, 2 adults and 2 children" says one number twice.
      if (isTotal && /^[\s,:(]*(?:including |with |其中有?|含)?$/.test(link)) {
        last.end = next.end;
        continue;
      }
      if (last.unit !== unit && /^[\s,、]*(?:and|plus|with|[&+和跟加带]|还有)? ?$/.test(link)) {
        const isListed = /[,:(]/.test(scan.text.slice(last.start, last.end)) && namesPeople.test(last.unit);
        if (!isListed) last.numbers = last.numbers.flatMap((sum) => numbers.map((number) => sum + number));
        last.end = next.end;
        continue;
      }
    }
    // "A child" alone tells of a guest, and gives no total.
    if (/^(an?|no|没有)$/.test(count) && fieldsOf(unit)[0] === fieldsOf('people')[0]) continue;
    counts.push(next);
  }
  return counts;
}

function countCompanions(scan: Scan, { start, end }: Span): number {
  return [...scan.text.slice(start, end).matchAll(pattern`${companions}|${chineseCompanions}`)]
    .map(([words]) => toNumber(pattern`${whole}`.exec(words)?.[0] ?? (/parents|爸妈|父母/.test(words) ? '2' : '1')))
    .reduce((sum, count) => sum + count, 0);
}
