import { isQuestion } from '../../../machines/dialogue/control.js';
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { monthName, toMinutes } from './calendar.js';
import { countMeaning, countsPeople, isCount, partyFields } from './counts.js';
import { isDenied, isLabelled, saysChange, takesBack } from './cues.js';
import { dateMeaning } from './date-meaning.js';
import { numeral, toNumber, toNumbers } from './numerals.js';
import { pattern } from './patterns.js';
import { askedField, fieldsOfKind, givenLast, isWithinLimits, type ValueRequest } from './request.js';
import { type Meaning, type Mention, nothing, type Scan, type Span } from './scan.js';
import { dayPartBefore, timeMeaning } from './time-meaning.js';

interface BareNumber extends Span {
  text: string;
  value: number;
  /** No noun follows that says what it counts. */
  standsAlone: boolean;
}

/** What a rule may go by. `isOpen` tells that the message has not given a field its value yet. */
interface Context {
  scan: Scan;
  request: ValueRequest;
  numbers: BareNumber[];
  isOpen(field: FieldShape | undefined): boolean;
}

const bareNumber = pattern`(?<![#第]|[a-z]-)${numeral}(?![a-z]|[:/.]\d)`;

/** A number beside these words is a date, a name or no number at all: "March 5", "room 12", "one moment". */
const otherBefore = pattern`(?:\b${monthName}|\b(?:room|table|floor|minus|no\.)|[月周]|星期|礼拜) ?$`;
const otherAfter = pattern`^ ?(?:(?:of )?${monthName}|(?:sec|second|moment|question|thing|more|couple|table)s?\b|[月日号楼点桌来几多]|个?问题|分感谢)`;
const measure = pattern`^[ -]?(?:(?:min|minute|hour|hr|day|night|week|month|year|yr|dollar|buck|euro|pound|quid|kg|kilo)s?\b|[%年天周晚岁元块分秒折]|个?(?:小时|月|星期|礼拜))`;
const beforePronoun = pattern`(?:\b(?:the|this|that|which|any|some|no|every|each|an?|another|other|new|last|first|second|third|next|good|right|wrong) |[这那哪每万统唯换])$`;
const endOfPhrase = pattern`^(?:\s*(?:$|[^\s\p{L}\d])|
  \s?[个位]?(?:$|[\p{P}吧啦喔哦啊呢吗好了的左就可谢或到至不改整])|
  \s(?:please|pls|thanks?|on|at|in|for|and|or|to|until|till|but|not|no|so|then|now|instead|rather|if|is|would|will|should|works?|sounds|suits|
  total|only|too|again|i|we|it|that|this|next|maybe|actually|sorry|under|by|with|around|because|as|ok|okay|today|tomorrow|tonight)\b)`;

/** What may follow a number of people, besides the words that end a phrase. */
const ofPeople = pattern`^ ?(?:(?:including|incl|plus|altogether|all|max|maximum|probably|tops|most|of|will|are|coming|thx|ty|ta|plz|little|young|small|
  (?:friend|colleague|son|daughter|teen|teenager|student)s?|m[ae]n|wom[ae]n|ladies|guys|folks)\b|[个位]?(?:朋友|同事|儿子|女儿|[男女应而含包]))`;

/** Takes each number without a unit whose field the words around it, the question or the form's values make clear. */
export function findBareNumbers(scan: Scan, request: ValueRequest): void {
  scan.take(/\d{4}-\d\d?-\d\d?/, () => nothing);
  const numbers = scan
    .find(bareNumber)
    .map((span) => {
      const text = scan.text.slice(span.start, span.end);
      return { ...span, text, value: toNumber(text), standsAlone: endOfPhrase.test(scan.after(span)) };
    })
    .filter((number) => mayBeValue(number, scan, request));

  for (const rule of [byNeighbour, byWords, byNeighbour, byQuestion]) {
    const given = scan.mentions.filter((mention) => mention.fields.length === 1 && !isDenied(scan, mention));
    const isOpen = (field?: FieldShape) => field !== undefined && !given.some(({ fields }) => fields[0] === field);
    for (const number of numbers) {
      const meaning = scan.isUnread(number) ? rule(number, { scan, request, numbers, isOpen }) : null;
      const classifier = /^[个位]?/.exec(scan.after(number))?.[0] ?? '';
      if (meaning) scan.add({ start: number.start, end: number.end + classifier.length }, meaning);
    }
  }
}

function mayBeValue(number: BareNumber, scan: Scan, request: ValueRequest): boolean {
  const [before, after] = [scan.before(number), scan.after(number)];
  if (otherBefore.test(before) || otherAfter.test(after)) return false;
  if (/^(one|一)$/.test(number.text) && (beforePronoun.test(before) || /^[下些起共样直定般切]/.test(after)))
    return false;
  // A price or a length of time may answer "What is your budget?", and never "How many guests?".
  const asked = askedField(request);
  const isMeasure = measure.test(after) || /[$£€¥]$/.test(before);
  return !isMeasure || (asked?.kind === 'number' && !isCount(asked));
}

const alternative = /^[\s,]*(?:or|not|but|instead of|rather than|或者?|还是|不是)[\s,]*$/;
const range = /^ ?(?:to|until|till|-|~|到|至|、) ?$/;

/** The 7 of "7 or 8pm" and the 5 of "not 4 people, 5" are of their neighbour's kind. */
function byNeighbour(number: BareNumber, { scan }: Context): Meaning | null {
  const tryNeighbour = (mention: Mention): Meaning | undefined => {
    const isFirst = number.end <= mention.start;
    const link = isFirst ? scan.between(number, mention) : scan.between(mention, number);
    if (range.test(link) || (link === ' and ' && scan.text.includes('between'))) {
      return mention.withNumber?.(number.value, isFirst ? 'before' : 'after');
    }
    const replaces = !isFirst && isDenied(scan, mention) && /^[\s,]*(?:是|make it )?$/.test(link);
    return alternative.test(link) || replaces ? mention.withNumber?.(number.value, 'near') : undefined;
  };
  if (!number.standsAlone || Number.isNaN(number.value)) return null;
  return scan.mentions.flatMap((mention) => tryNeighbour(mention) ?? []).at(-1) ?? null;
}

/** "Guests: 4", "at 7", "for four". */
function byWords(number: BareNumber, context: Context): Meaning | null {
  const { scan, request, isOpen } = context;
  if (!number.standsAlone) return null;
  const before = scan.before(number);
  const asked = askedField(request);
  const times = fieldsOfKind(request, 'time');
  const party = partyFields(request);
  const asTime = () => meaningFor(times[0], number, context);

  const labelled = request.fields.filter((field) => isLabelled(scan, number, field, request));
  const [byLabel] = labelled.flatMap((field) => meaningFor(field, number, context) ?? []);
  if (byLabel) return byLabel;
  if (/(?:\b(?:at|morning|afternoon|evening|night)|@|[上中下]午|[早晚]上) ?(?:about |around )?$/.test(before)) {
    return asTime() ?? nothing;
  }
  if (/^\d\d?\.[0-5][05]$/.test(number.text) && asked?.kind !== 'number') return asTime();
  if (!/\bfor (?:just |only |about |around )?$/.test(before)) {
    if (party.some(isOpen) && /^ for (?:dinner|lunch|breakfast|brunch|█)/.test(scan.after(number))) {
      return countMeaning([number.value], party);
    }
    const isAboutTime = /(?<!how |what )\b(?:around|about|by|after|before|from|until|till|between) $/.test(before);
    const isTonight = scan.text.startsWith(' tonight', number.end);
    return (isAboutTime || isTonight) && asked?.kind !== 'number' ? asTime() : null;
  }

  // "For 7" counts people, unless they are known or it answers "What time?" with a likely hour.
  const mayBeHour = times.some(isOpen) && !/\b(?:table|room|seats?) for/.test(before);
  const isPartyKnown = party.every(({ name }) => name in request.values);

  if (mayBeHour && asked?.kind === 'time' && (number.value > 4 || isPartyKnown)) return asTime();
  if (party.some(isOpen) || (party.length > 0 && /\btable for/.test(before)))
    return countMeaning([number.value], party);
  return mayBeHour && party.length > 0 ? asTime() : null;
}

/** What is left: an answer to the question, or a change to a value that the form holds. */
function byQuestion(number: BareNumber, context: Context): Meaning | null {
  const { scan, request, numbers, isOpen } = context;
  const asked = askedField(request);
  if (!number.standsAlone) {
    if (asked?.kind !== 'number' || !isOpen(asked) || isQuestion(scan.message)) return null;
    return countsPeople(asked) && !ofPeople.test(scan.after(number)) ? null : meaningFor(asked, number, context);
  }
  // In "not 4, 5", the 4 tells which field is meant.
  const denied = numbers.find((other) => isDenied(scan, other));
  const disowned = request.fields.filter((field) => denied && distance(field, denied.value, request) === 0);
  if (disowned.length === 1) return meaningFor(disowned[0], number, context);

  // "Sorry, 3" corrects the number given last, unless that is 3 already.
  const last = takesBack(scan, number) && number === numbers[0] ? givenLast(request) : undefined;
  if (last?.kind === 'number' && asked?.kind === 'number' && isOpen(last) && isWithinLimits(last, number.value)) {
    if (request.values[last.name] !== number.value) return meaningFor(last, number, context);
  }
  const answer = isOpen(asked) ? meaningFor(asked, number, context) : null;
  if (answer) return answer;
  const time = fieldsOfKind(request, 'time').find(isOpen);
  const followsDay = /(?:night|day|tomorrow|evening|morning) $/.test(scan.text.slice(0, number.start));
  if (time && followsDay && number.value >= 5) return meaningFor(time, number, context);
  // In "tomorrow night, 2 people, 8" no count is left for the 8 to be.
  const mayCount = fieldsOfKind(request, 'number').some(isOpen);
  if (time && !mayCount && dayPartBefore(scan, number) !== undefined) return meaningFor(time, number, context);
  const isChange = saysChange(scan.before(number)) || /^ instead/.test(scan.after(number));
  return isChange ? meaningFor(nearestField(number.value, request), number, context) : null;
}

function meaningFor(
  field: FieldShape | undefined,
  { text, value, ...span }: BareNumber,
  { scan, request }: Context,
): Meaning | null {
  if (field?.kind === 'number') return countMeaning(toNumbers(text), [field]);
  if (field?.kind === 'date' && Number.isInteger(value) && value >= 1 && value <= 31)
    return dateMeaning({ day: value }, request);
  if (field?.kind !== 'time') return null;
  // 7.30 and 1930
  const [, hour = text, minute] = /^(\d\d?)\.?(\d\d)$/.exec(text) ?? [];
  return Number.isInteger(toNumber(hour)) && value >= 0 ? timeMeaning({ hour, minute }, scan, span, request) : null;
}

/** "Make it 8" changes the value that is clearly the nearest: a time of 7, and not a party of 4. */
function nearestField(number: number, request: ValueRequest): FieldShape | undefined {
  const fields = request.fields
    .map((field) => ({ field, distance: distance(field, number, request) }))
    .filter(({ distance }) => Number.isFinite(distance))
    .sort((a, b) => a.distance - b.distance);
  if (fields.length === 1) return fields[0]?.field;
  // A field that already has the number is not the one being changed.
  const [first, second] = fields.filter(
    ({ field, distance }) => distance > 0 && (field.kind !== 'number' || isWithinLimits(field, number)),
  );
  return first && first.distance <= 2 && (!second || second.distance - first.distance >= 2) ? first.field : undefined;
}

/** How far a number is from a field's value, in the field's own units or in hours. */
function distance(field: FieldShape, number: number, { values }: ValueRequest): number {
  const current = values[field.name];
  if (current === undefined) return Number.NaN;
  if (field.kind === 'number') return Math.abs(number - Number(current));
  if (field.kind !== 'time' || number > 12) return Number.NaN;
  const hours = Math.abs(number - toMinutes(String(current)) / 60) % 12;
  return Math.min(hours, 12 - hours);
}
