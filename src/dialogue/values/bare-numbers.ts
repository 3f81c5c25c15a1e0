import { isQuestion } from '../../../machines/dialogue/control.js';
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { toMinutes } from './calendar.js';
import { countMeaning, partyFields } from './counts.js';
import { isDenied, isLabelled, saysChange } from './cues.js';
import { numeral, toNumber, toNumbers } from './numerals.js';
import { fieldsOfKind, type Meaning, pattern, type Scan, type Span, type ValueRequest } from './scan.js';
import { timeMeaning } from './times.js';

interface BareNumber extends Span {
  text: string;
  value: number;
}

const bareNumber = pattern`(?<![$£€¥#第]|[a-z]-)${numeral}(?![a-z%]|[:/]\d)`;
const month = '(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|ust|t?ember|ober)?\\b';
/** A number beside these words is a date, a price or a length of time, or no number at all: "this one", 等一下. */
const otherBefore = new RegExp(`(?:\\b${month}|\\b(?:room|table|floor|number|no\\.|aged?)|[月周]|星期|礼拜) ?$`);
const otherAfter = new RegExp(
  `^ ?(?:(?:of )?${month}|(?:sec|second|moment|min|minute|hour|hr|day|night|week|month|year|dollar|euro|pound|question|thing|more)s?\\b|[年月日号天周晚岁元块楼点分秒折]|个?(?:小时|月|星期|礼拜|问题))`,
);
const pronoun =
  /\b(?:the|this|that|which|any|some|no|every|each|another|other|a|new|last|first|second|third|next|good|right|wrong) $|[这那哪每万统唯]$/;
const endsPhrase =
  /^\s*(?:$|[^\s\p{L}\d]|(?:please|pls|thanks?|on|at|in|for|and|or|to|but|not|no|then|now|instead|if|is|would|will|works?|should|sounds|total|i|we|maybe|actually|sorry|rather|under|by|with|this|next)\b|[个位]?(?:$|[\s\p{P}吧啦喔哦啊呢吗好了的左就可谢或到至不改]))/u;
const link = /^[\s,]*(?:or|to|and|-|~|not|but|instead of|rather than|或者?|还是|到|至|、|不是)[\s,]*$/;

/** Takes each number without a unit whose field the words around it, the question or the form's values make clear. */
export function findBareNumbers(scan: Scan, request: ValueRequest, dayMeaning: (day: number) => Meaning): void {
  const numbers = [...scan.unread.matchAll(bareNumber)]
    .map(({ index, 0: text }) => ({ start: index, end: index + text.length, text, value: toNumber(text) }))
    .filter((number) => !otherBefore.test(scan.before(number)) && !otherAfter.test(scan.after(number)))
    .filter((number) => !/^(one|一)$/.test(number.text) || isNumeralOne(number, scan));

  const meaningFor = (field: FieldShape | undefined, { text, value }: BareNumber): Meaning | null => {
    if (field?.kind === 'number') return countMeaning(toNumbers(text), [field]);
    if (field?.kind === 'date') return Number.isInteger(value) && value >= 1 && value <= 31 ? dayMeaning(value) : null;
    if (field?.kind !== 'time') return null;
    const [, hour = text, minute] = /^(\d\d?)\.?(\d\d)$/.exec(text) ?? [];
    return Number.isInteger(toNumber(hour)) && toNumber(hour) >= 0
      ? timeMeaning({ hour, minute }, scan, request)
      : null;
  };
  const isOpen = (field: FieldShape) =>
    !scan.mentions.some(
      (mention) => mention.fields.length === 1 && mention.fields[0] === field && !isDenied(scan, mention),
    );
  const [time] = fieldsOfKind(request, 'time');
  const asked = request.fields.find(({ name }) => name === request.asked);

  const byWords = (number: BareNumber): Meaning | null => {
    const before = scan.before(number);
    if (!endsPhrase.test(scan.after(number))) return null;
    const labelled = request.fields.find((field) => isLabelled(scan, number, field) && meaningFor(field, number));
    if (labelled) return meaningFor(labelled, number);
    if (/(?:\b(?:at|morning|afternoon|evening|night)|@|[上中下]午|[早晚]上) ?(?:about |around )?$/.test(before))
      return meaningFor(time, number);
    if (
      /\b(?:around|about|by|after|before|from|until|till|between) $/.test(before) &&
      asked?.kind !== 'number' &&
      !/\bfor \w+ $|(how|what) about $/.test(before)
    )
      return meaningFor(time, number);
    if (!/\bfor (?:just |only |about |around )?$/.test(before)) return null;
    if (/^\d\d?\.\d\d$/.test(number.text)) return meaningFor(time, number);
    const party = partyFields(request);
    const mayBeHour = asked?.kind === 'time' && isOpen(asked) && !/\b(table|room|seats?) for/.test(before);
    if (mayBeHour && (number.value > 4 || party.every(({ name }) => name in request.values)))
      return meaningFor(asked, number);
    if (party.some(isOpen)) return countMeaning([number.value], party);
    return time && isOpen(time) && party.length > 0 ? meaningFor(time, number) : null;
  };

  const byNeighbour = (number: BareNumber): Meaning | null => {
    const next = scan.mentions.find(
      (mention) => mention.withNumber && mention.start >= number.end && link.test(scan.between(number, mention)),
    );
    const last = scan.mentions.find(
      (mention) =>
        mention.withNumber &&
        mention.end <= number.start &&
        endsPhrase.test(scan.after(number)) &&
        (link.test(scan.between(mention, number)) ||
          (isDenied(scan, mention) && /^[\s,]*(?:是|make it )?$/.test(scan.between(mention, number)))),
    );
    const neighbour = next ?? last;
    if (!neighbour || Number.isNaN(number.value)) return null;
    // "7pm and 4" goes on to the next value, where "between 7 and 8pm" does not.
    if (
      /and|、/.test(next ? scan.between(number, next) : scan.between(neighbour, number)) &&
      !/between/.test(scan.text)
    )
      return null;
    return neighbour.withNumber?.(number.value) ?? null;
  };

  const byQuestion = (number: BareNumber): Meaning | null => {
    const standsAlone = endsPhrase.test(scan.after(number));
    const denied = numbers.find((other) => isDenied(scan, other));
    const disowned = denied && request.fields.filter((field) => distance(field, denied.value, request) === 0);
    if (standsAlone && disowned?.length === 1) return meaningFor(disowned[0], number);
    if (asked && wasOpen.has(asked) && (standsAlone || (asked.kind === 'number' && !isQuestion(scan.message)))) {
      const meaning = meaningFor(asked, number);
      if (meaning) return meaning;
    }
    if (!standsAlone) return null;
    if (
      time &&
      /\b(?:tonight|today|tomorrow|day|evening|morning) $/.test(scan.text.slice(0, number.start)) &&
      wasOpen.has(time) &&
      number.value >= 5
    )
      return meaningFor(time, number);
    return saysChange(scan.before(number)) ? meaningFor(nearestField(number.value, request), number) : null;
  };

  let wasOpen = new Set<FieldShape>();
  for (const interpret of [byNeighbour, byWords, byNeighbour, byQuestion]) {
    wasOpen = new Set(request.fields.filter(isOpen));
    for (const number of numbers) {
      const meaning = scan.isUnread(number) ? interpret(number) : null;
      if (meaning)
        scan.add({ start: number.start, end: number.end + (/^[个位]/.test(scan.after(number)) ? 1 : 0) }, meaning);
    }
  }
}

function isNumeralOne(number: BareNumber, scan: Scan): boolean {
  return !pronoun.test(scan.before(number)) && !/^[下些起共样直定般切点]/.test(scan.after(number));
}

/** "Make it 8" changes the value that is clearly the nearest: a time of 7, and not a party of 4. */
function nearestField(number: number, request: ValueRequest): FieldShape | undefined {
  const [first, second] = request.fields
    .map((field) => ({ field, distance: distance(field, number, request) }))
    .filter(({ distance }) => Number.isFinite(distance))
    .sort((a, b) => a.distance - b.distance);
  if (!first || !second) return first?.field;
  return first.distance > 0 && first.distance <= 2 && second.distance - first.distance >= 2 ? first.field : undefined;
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
