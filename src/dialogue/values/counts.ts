import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { fold } from '../../../machines/phrases.js';
import { numeral, toNumber, toNumbers, unclearNumber, whole } from './numerals.js';
import { anyOf, everywhere, pattern } from './patterns.js';
import { askedField, fieldsOfKind, isWithinLimits, type ValueRequest } from './request.js';
import { type Meaning, nothing, oneOf, type Scan, type Span } from './scan.js';

type NumberField = Extract<FieldShape, { kind: 'number' }>;
type Count = Span & { numbers: number[]; unit: string };

/** Words for people, which count for any field that has one of them among its units or labels. */
const adults = `${anyOf(['adult', 'grown-up', 'senior', '大人', '成人', '老人'])}|大(?![杯份碗号床概约])`;
const children = `${anyOf(['child', 'children', 'kid', 'baby', 'infant', 'toddler', 'boy', 'girl', '小孩', '孩子', '小朋友', '儿童', '婴儿', '宝宝'])}(?! seat|椅|座)|小(?![时杯份碗号])`;
const people = `${anyOf(['people', 'person', 'guest', 'diner', 'passenger', 'traveller', 'traveler', 'seat', 'pax', 'ppl', '人', '位', '名', '客人'])}|of (?:us|them)\\b`;
const isAdults = (word: string) => pattern`^(?:${adults})`.test(word);
const isChildren = (word: string) => pattern`^(?:${children})`.test(word);
const isPeople = (word: string) =>
  pattern`^(?:(?:number of |num ?)?(?:${people})(?: ?count)?|party.*|covers|head ?count|.*人数)$`.test(word);

/** Takes the numbers that say what they count: "4 people", "party of six", "one more", 兩大一小. */
export function findCounts(scan: Scan, request: ValueRequest): void {
  const units = `(?<unit>${anyOf(fieldsOfKind(request, 'number').flatMap(wordsOf))}|${adults}|${children}|${people})`;
  const party = partyFields(request);
  if (fieldsOfKind(request, 'number').length > 0) scan.take(pattern`${unclearNumber}`, () => nothing);
  if (!fieldsOfKind(request, 'number').some(isAge)) scan.take(ages, () => nothing);
  findChanges(scan, request, units);
  scan.take(someOfParty, () => nothing);
  const mayListCompany =
    party.length > 0 && !pattern`${whole} (?:people|of us)|${whole}个?[人位](?!\p{L})`.test(scan.unread);
  // Children who have a field of their own are taken first, so that "me, my wife and 2 kids" is not 4 adults.
  const childrenApart = fieldsCounting('children', request).some((field) => !party.includes(field));
  if (mayListCompany && !childrenApart) findCompany(scan, party);
  for (const { numbers, unit, ...span } of addUp(findWithUnits(scan, units), scan, request)) {
    scan.add(span, countMeaning(numbers, fieldsCounting(unit, request)));
  }
  if (mayListCompany && childrenApart) findCompany(scan, party);
  if (childrenApart) scan.take(pattern`(?:\bfamily of |一家)${whole}`, () => nothing);
  if (party.length > 0) findParty(scan, party);
  findZero(scan, request, units);
}

/** "2 people are vegan" tells of some guests, and gives no total. */
const someOfParty = pattern`${whole} (?:${people}|adults)
  (?= (?:is|are|has|have) (?!(?:coming|going|attending|joining|dining|eating|staying|travell?ing|in (?:total|all|the|our|my)|not|too|wrong|no|
    fine|ok|okay|good|great|perfect|right|correct|enough|what|it|all|the|that|there|you|possible)\b))|
  (?<=其中有?)${whole}[个位]?(?:${people})|${whole}个?[人位](?=是?吃素|素食|不吃|过敏|坐轮椅)`;

const ages = pattern`(?:\b(?:age[sd]?|s?he(?:'s| is)|who(?:'s| is| are)|(?:son|daughter|baby|youngest|[eo]ldest|one|my (?:child|kid)) is|turning):? )${whole}(?:(?:,| and| &) ${whole}(?! [a-z]+s\b))*|
  (?:${whole}(?: and | & |[和跟、]))?${whole}(?:[ -]?(?:(?:year|yr|month)s?[ -]olds?|y/?o)\b| ?岁)`;
const isAge = (field: NumberField) =>
  wordsOf(field).some((word) => /\b(?:age|old|year|month)s?\b|[龄岁]|年纪/.test(word));

const none = pattern`^\s*(?:(?:actually|sorry|oh|no),? )?(?:
  (?:no|nope|nah|not any|不用了?|不需?要|没)(?=[\s\p{P}]*(?:thanks|thank you|谢谢)?[\s.!。]*$)|
  (?:none|nil|(?:i|we) (?:have none|don'?t have any)|都?没有|无)(?= ?(?:$|[,.!。喔哦啦耶]|thank|please|at all|this time)))`;

const adultsOnly = pattern`^(?:no,? )?(?:(?:just|only) (?:us|adults)|adults only)(?=[\s.!]*$)`;

/** "No kids", and "none" or "no" as an answer, where the field may be 0. */
function findZero(scan: Scan, request: ValueRequest, units: string): void {
  const zeroFor = (fields: readonly FieldShape[]): Meaning | null => {
    const isOpen = (field: FieldShape) => !scan.mentions.some((mention) => mention.fields.includes(field));
    const open = fields.filter((field) => isWithinLimits(field, 0) && isOpen(field) && !party.includes(field));
    return open.length > 0 ? countMeaning([0], open) : null;
  };
  const party: FieldShape[] = partyFields(request);
  const without = pattern`(?:\b(?:no|without(?: any| the)?|(?:don'?t (?:have|need)|not bringing)(?: any)?) |(?<!有)没有?带?|不带|无)${units}(?! (?:is|are|should|to|=)\b|:| ?\d)`;
  scan.take(without, ({ unit = '' }) => zeroFor(fieldsCounting(unit, request)));
  const asked = askedField(request);
  if (asked?.kind !== 'number') return;
  scan.take(none, () => zeroFor([asked]));
  if (wordsOf(asked).some(isChildren)) scan.take(adultsOnly, () => zeroFor([asked]));
}

/** Whether a field counts people, so that "2 rooms" cannot answer it. */
export function countsPeople(field: NumberField): boolean {
  return wordsOf(field).some((word) => isPeople(word) || isAdults(word) || isChildren(word));
}

/** Whether a field counts things, so that a price or a length of time cannot answer it as it can a budget. */
export function isCount(field: NumberField): boolean {
  const isPlural = (word: string) => /[^su]s$|count$|quantity|qty|^num|[数杯份]/.test(word);
  return field.units.length > 0 || countsPeople(field) || wordsOf(field).some(isPlural);
}

export function countMeaning(numbers: readonly number[], fields: readonly FieldShape[]): Meaning {
  return {
    fields,
    read: () => oneOf(numbers.filter(Number.isFinite)),
    withNumber: (number) => countMeaning([number], fields),
  };
}

/** The fields that "4 people" or "a table for two" may fill. */
export function partyFields(request: ValueRequest): NumberField[] {
  const counting = (test: (word: string) => boolean) =>
    fieldsOfKind(request, 'number').filter((field) => wordsOf(field).some(test));
  const party = counting(isPeople).filter(
    (field) => !counting(isChildren).includes(field) || counting(isAdults).includes(field),
  );
  return party.length > 0 ? party : counting(isAdults);
}

/** The fields that have the unit, or else a word like it. */
function fieldsCounting(unit: string, request: ValueRequest): NumberField[] {
  const fields = fieldsOfKind(request, 'number');
  const own = fields.filter((field) => pattern`^${anyOf(wordsOf(field))}$`.test(unit));
  const isSameGroup = [isAdults, isChildren].find((test) => test(unit));
  const ofGroup = fields.filter((field) => isSameGroup && wordsOf(field).some(isSameGroup));
  return (
    [own, ofGroup, isSameGroup || isPeople(unit) ? partyFields(request) : []].find((list) => list.length > 0) ?? []
  );
}

function wordsOf({ name, labels, units }: NumberField): string[] {
  return [name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' '), ...labels, ...units].map(fold);
}

/** "One more person", 少一位: a change to a number that the form holds. */
function findChanges(scan: Scan, request: ValueRequest, units: string): void {
  const changes = [
    pattern`(?<count>${whole}) (?<way>more|extra|additional|fewer|less)\b(?: ${units}|(?! [a-z])|(?= (?:please|is|are|will)\b))`,
    pattern`(?<count>${whole}) ${units} (?<way>more|fewer|less|can'?t (?:come|make it)|(?:is|are)(?:n't| not) coming|cancell?ed|dropped out)\b`,
    pattern`(?<count>${whole})[个位]?${units}(?<way>不能?[来去])`,
    pattern`(?<way>\b(?:add|remove|minus|drop|another|an extra)|^plus)(?: (?<count>an?|another|${whole}))?(?: ${units}|(?<=\d|one|two)(?! [a-z]))`,
    pattern`(?<!最|至|差不)(?<way>再?[多加]|增加|追加|减少?|少)[了加来]?(?<count>${whole})(?:[个位名]?${units}|个(?!\p{L}))`,
  ];
  for (const change of changes) {
    scan.take(change, ({ count = 'a', way = '', unit }, span) => {
      const fields = (unit ? fieldsCounting(unit, request) : fieldsOfKind(request, 'number')).filter(
        ({ name }) => name in request.values,
      );
      // 兩個大人加一個小孩 adds to this message, and not to the form.
      if (fields.length === 0 || pattern`${whole} ?[个位]?${units}[ ,]*$`.test(scan.before(span))) return null;
      const by =
        (/^an?(?:other)?$/.test(count) ? 1 : toNumber(count)) *
        (/more|extra|add|another|plus|[多加]/.test(way) ? 1 : -1);
      return { fields, read: ({ name }) => (Number.isNaN(by) ? null : { value: Number(request.values[name]) + by }) };
    });
  }
}

function findWithUnits(scan: Scan, units: string): Count[] {
  const anyUnit = units.replace('?<unit>', '?:');
  // Options may stand between a number and its unit: "2 large pepperoni pizzas".
  const counted = pattern`(?<!第)(?<count>${numeral}|\ban?(?= (?:${adults}|${children}))|\bno(?= (?:${children}))|(?<!有)没有(?=${children}))
    (?:(?=(?: █+){1,3} (?<farUnit>${anyUnit}))|[ -]?[个位名]?${units})`;
  return scan.find(counted).map(({ groups: { count = '', farUnit = '', unit = farUnit }, ...span }) => ({
    ...span,
    unit,
    numbers: /^an?$/.test(count) ? [1] : /^(?:no|没有)$/.test(count) ? [0] : toNumbers(count),
  }));
}

/** Where one field counts everyone, "2 adults and a child" is 3, and "4 people, 2 adults and 2 children" is 4. */
function addUp(counts: Count[], scan: Scan, request: ValueRequest): Count[] {
  const isGroup = ({ unit }: Count) => isAdults(unit) || isChildren(unit);
  const fieldOf = ({ unit }: Count) => fieldsCounting(unit, request)[0];
  const runs: Count[][] = [];
  for (const count of counts) {
    const last = runs.at(-1)?.at(-1);
    const isLinked =
      last && /^[\s,:(、]*(?:and|plus|with|including|[&+和跟加带含]|还有|其中有?)? ?$/.test(scan.between(last, count));
    if (isLinked && isGroup(count) && count.unit !== last.unit && fieldOf(last) === fieldOf(count))
      runs.at(-1)?.push(count);
    else runs.push([count]);
  }
  return runs.flatMap(([first, ...others]) => {
    if (!first) return [];
    // "A child" or "2 kids" alone tells of some guests, and gives no total unless that was asked for.
    const field = partyFields(request).find((party) => party === fieldOf(first));
    const isPart = field && isChildren(first.unit) && field.name !== request.asked && !wordsOf(field).some(isChildren);
    const isArticle = /^(?:an? |no |没有)/.test(scan.text.slice(first.start));
    if (others.length === 0 && field && (isArticle || isPart)) return [];
    const isTotal = !isGroup(first) && others[0] && !/and|plus|[&+加和跟带]/.test(scan.between(first, others[0]));
    const added = isTotal ? 0 : others.reduce((sum, { numbers: [number = 0] }) => sum + number, 0);
    return { ...first, end: (others.at(-1) ?? first).end, numbers: first.numbers.map((number) => number + added) };
  });
}

const relative =
  '(?:wife|husband|partner|spouse|(?:girl|boy)?friend|fiancee?|date|colleague|mum|mom|mother|dad|father|son|daughter|sister|brother|boss)';
const companions = `(?:(?:my|a|one) ${relative}|my parents|(?:my )?${whole} (?:${relative}s|others|other people|kids|children))\\b`;
const chineseCompanions = `(?:我的?)?(?:${whole}[个位])?(?:老婆|老公|太太|先生|[男女]?朋友|[男女]友|同事|爸妈|父母|妈妈?|爸爸?|儿子|女儿|小孩|孩子)`;

/** "My wife and I", 我和兩個朋友. */
function findCompany(scan: Scan, party: NumberField[]): void {
  const others = pattern`\b(?:me|myself) (?:plus|\+) ?(?<count>${whole})(?! [a-z])|(?<countFirst>${whole}) (?:plus|\+) (?:me|myself)\b`;
  scan.take(others, ({ countFirst = '', count = countFirst }) => countMeaning([toNumber(count) + 1], party));
  const company = pattern`\b(?:me|myself)(?:(?:,| and| plus| with| \+) ${companions})+|
    \b(?:coming|going|be) with ${companions}(?:(?:,| and) ${companions})*|
    \b(?:${companions},? (?:and )?)+(?<=and )(?:i|me|myself)\b|
    我(?:[和跟与带、]${chineseCompanions})+`;
  scan.take(company, (_, { start, end }) => {
    const sizes = [
      ...scan.text.slice(start, end).matchAll(everywhere(pattern`${companions}|${chineseCompanions}`)),
    ].map(([words]) => toNumber(pattern`${whole}`.exec(words)?.[0] ?? (/parents|爸妈|父母/.test(words) ? '2' : '1')));
    return countMeaning([sizes.reduce((sum, size) => sum + size, 1)], party);
  });
}

/** "Party of 6", "we are four", and with no number at all, "just me". */
function findParty(scan: Scan, party: NumberField[]): void {
  const sized = pattern`(?:\b(?:(?:party|group|family|table) of|we are|we're|(?:we|there)(?:'ll| will) be|there are|(?:just|only) us) |我们有?|一家)(?<count>${whole})
    (?:[个口]人?|(?=\s*(?:$|[^\s\p{L}:\d]|(?:in|on|at|for|now|and|not|this|next|please|instead)\b)))`;
  scan.take(sized, ({ count = '' }) => countMeaning(toNumbers(count), party));
  if (scan.mentions.some(({ fields }) => party.some((field) => fields.includes(field)))) return;
  scan.take(/\b(?:both of us|(?:for |^)a couple(?! [a-z]))/, () => countMeaning([2], party));
  const alone = pattern`\b(?:(?:just|only) (?:for )?(?:me|myself)|(?:by|for) myself|on my own|(?<!leave me )alone|solo)\b(?! and| plus)|
    (?:只有|就)我(?:自己)?(?![们和跟])|我自己(?=$|[\s\p{P}来去吃])`;
  scan.take(alone, () => countMeaning([1], party));
}
