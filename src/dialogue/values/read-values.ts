import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { isBlank, readShortReply } from '../../../machines/yes-no.js';
import { assign, type FoundValue } from './assign.js';
import { asksToChange, isDenied, labelsOf, saysChange } from './cues.js';
import { findNames, findNearNames, readChoice, readPosition } from './read-choice.js';
import { fieldsOfKind, nothing, oneOf, pattern, Scan, type ValueRequest } from './scan.js';
import { answerIn, findLabelledText, findPatterns } from './typed-text.js';

export type { FoundValue, ValueRequest };

export interface ValuesRead {
  /** At most one for each field. Limits are not applied: that is for the form's guards. */
  found: FoundValue[];
  /** Filled fields that the customer disowns or wants to change, without giving a new value. */
  rejected: string[];
  /** The message without the words of its values. */
  rest: string;
}

/** A longer message is a story. It can be the text that was asked for, but no values are picked out of it. */
const longestSearched = 1000;

/** Finds the values of a form's fields in an English or Chinese message, with no model. */
export async function readValues(message: string, request: ValueRequest): Promise<ValuesRead> {
  const asked = request.fields.find(({ name }) => name === request.asked);
  if (isBlank(message)) return { found: [], rejected: [], rest: '' };
  if (asked?.kind === 'text') return readTextAnswer(message, asked, request);
  return message.length > longestSearched ? { found: [], rejected: [], rest: message } : search(message, request);
}

/** The readers go from the most telling words to the least, so that a bare number is what no other has wanted. */
async function search(message: string, request: ValueRequest): Promise<ValuesRead> {
  const scan = new Scan(message);
  findPatterns(scan, request);
  findLabelledText(scan, request);
  findChoices(scan, request);
  await findQuantities(scan, request);
  findNearChoices(scan, request);
  findYesOrNo(scan, request);

  const { found, denied } = assign(scan, request);
  const rejected = request.fields
    .filter(({ name }) => name in request.values && !found.some(({ field }) => field === name))
    .filter(
      (field) =>
        denied.includes(field.name) ||
        asksToChange(scan, field, fieldsOfKind(request, field.kind).length === 1, request.asked === null),
    )
    .map(({ name }) => name);
  return { found, rejected, rest: restOf(scan) };
}

/** These readers bring libraries with them, which a form without such fields never loads. */
async function findQuantities(scan: Scan, request: ValueRequest): Promise<void> {
  const has = (kind: FieldShape['kind']) => fieldsOfKind(request, kind).length > 0;
  if (!has('date') && !has('time') && !has('number')) return;
  const [{ findTimes }, { findCounts }, { findBareNumbers }, dates] = await Promise.all([
    import('./times.js'),
    import('./counts.js'),
    import('./bare-numbers.js'),
    has('date') ? import('./dates.js') : null,
  ]);
  findTimes(scan, request);
  dates?.findDates(scan, request);
  findCounts(scan, request);
  findBareNumbers(scan, request, (day) => dates?.dateMeaning({ day }, request) ?? nothing);
}

function findChoices(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'choice');
  const asked = fields.find(({ name }) => name === request.asked);
  const names = asked?.options.map(({ names }) => names) ?? [];
  const whole = { start: 0, end: scan.text.length };
  const position = asked && findNames(scan, names, true).length === 0 ? readPosition(scan.text, names) : null;
  if (asked && position !== null)
    scan.add(whole, { fields: [asked], read: () => ({ value: asked.options[position]?.value }) });
  for (const field of asked ? [asked, ...fields] : fields)
    takeChoices(scan, request, field, (names) => findNames(scan, names, field === asked));
}

/** A part of a name or a misspelt one could be any word, so it counts only in an answer or a correction. */
function findNearChoices(scan: Scan, request: ValueRequest): void {
  for (const field of fieldsOfKind(request, 'choice')) {
    const isAsked = field.name === request.asked;
    const mentions = () => scan.mentions.filter(({ fields }) => fields.includes(field));
    const isCorrected = field.name in request.values && saysChange(scan.text);
    if ((isAsked || isCorrected) && mentions().every((mention) => isDenied(scan, mention)))
      takeChoices(scan, request, field, (names) => findNearNames(scan, names));
    // "Not inside" picks the other of two.
    const [denial] = isAsked && mentions().every((mention) => isDenied(scan, mention)) ? mentions() : [];
    const other =
      denial &&
      field.options[
        readChoice(
          scan.message,
          field.options.map(({ names }) => names),
          { byPosition: false },
        ) ?? -1
      ];
    if (other) scan.add({ start: 0, end: scan.text.length }, { fields: [field], read: () => ({ value: other.value }) });
  }
}

type ChoiceField = Extract<FieldShape, { kind: 'choice' }>;

function takeChoices(
  scan: Scan,
  request: ValueRequest,
  field: ChoiceField,
  find: (names: (readonly string[])[]) => ReturnType<typeof findNames>,
): void {
  for (const { options, ...span } of find(field.options.map(({ names }) => names))) {
    const values = options.flatMap((index) => field.options[index]?.value ?? []);
    // "From" and "to" offer the same places.
    const fields = fieldsOfKind(request, 'choice').filter((other) =>
      values.every((value) => other.options.some((option) => option.value === value)),
    );
    scan.add(span, { fields, read: () => oneOf(values) });
  }
}

/** The answer to the question, or the field's label with "no" or "with" before it. */
function findYesOrNo(scan: Scan, request: ValueRequest): void {
  for (const field of fieldsOfKind(request, 'yesNo')) {
    const answer = (value: boolean) => ({ fields: [field], read: () => ({ value }) });
    if (field.name === request.asked) {
      const clause = /^[^,.;!。█]*/.exec(scan.unread)?.[0] ?? '';
      for (const words of [scan.unread, clause]) {
        const reply = readShortReply(words, field.labels);
        if (reply !== 'yes' && reply !== 'no') continue;
        scan.add({ start: 0, end: words.length }, answer(reply === 'yes'));
        break;
      }
    }
    if (/[?吗]/.test(scan.text)) continue;
    scan.take(
      pattern`(?:(?<no>\b(?:no|without|(?:don't|do not) (?:need|want)) |不需?[要用])|\b(?:with|need|want|add) |需?要|加)(?:an? |the |any )?${labelsOf(field)}`,
      ({ no }) => answer(!no),
    );
  }
}

const prepositions = /(?:\b(?:on|at|for|from|to|until|by|in|around|about|of|the|just|only) |[在于从到]|大[概约])+$/;

function restOf(scan: Scan): string {
  let rest = '';
  let position = 0;
  for (const { start, end } of scan.mentions.filter(({ fields }) => fields.length > 0)) {
    const lead = prepositions.exec(scan.text.slice(position, start))?.[0].length ?? 0;
    if (start >= position) rest += `${scan.message.slice(position, start - lead)} `;
    position = Math.max(position, end);
  }
  return (rest + scan.message.slice(position))
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})| (?=[,.?!，。？！])/gu, '')
    .replace(/^[\s,.，。、!！?？]+|[\s,，、]+$/g, '');
}

const onlyCorrects = pattern`^(?:[\s\p{P}█]|\b(?:actually|sorry|oh|oops|wait|no|not|yes|ok|but|and|also|please|thanks|can|could|you|we|i|it|that|it's|is|be|should|
  make|change|move|switch|meant?|want|need|to|the|for|at|on|of|instead|rather|than|how|about|let's|do|wrong|date|day|time|number)\b|
  不好意思|抱歉|等等|等一下|对了|其实|应该|还是|可以|麻烦|谢谢|时间|日期|人数|一下|[不对是改换成到为请帮我要想把错了吧吗啊喔哦的])*$`;

/** All of an answer is the text, except for clauses at its end that only correct other fields. */
async function readTextAnswer(message: string, field: FieldShape, request: ValueRequest): Promise<ValuesRead> {
  const others = { ...request, asked: '', fields: request.fields.filter((other) => other !== field) };
  const clauseStarts =
    message.length > longestSearched
      ? []
      : [0, ...[...message.matchAll(/[,;，；。]|\. | (?=and |but )/g)].map(({ index }) => index).slice(-4)];
  for (const start of clauseStarts) {
    const ending = message.slice(start);
    const read = await search(ending, others);
    const unread = new Scan(read.rest).text.replace(pattern`${others.fields.map(labelsOf).join('|') || '(?!)'}`, ' ');
    if (read.found.length + read.rejected.length === 0 || unread.search(onlyCorrects) < 0) continue;
    if (start === 0) return read;
    if (saysChange(new Scan(ending).text) || read.found.every((found) => !(found.field in request.values))) {
      return { ...read, found: [textFound(message.slice(0, start), field), ...read.found] };
    }
  }
  return { found: [textFound(message, field)], rejected: [], rest: '' };
}

function textFound(message: string, field: FieldShape): FoundValue {
  const value = answerIn(message, field);
  return { field: field.name, quote: value, value };
}
