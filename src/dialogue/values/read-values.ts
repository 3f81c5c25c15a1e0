import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { fold } from '../../../machines/phrases.js';
import { isBlank } from '../../../machines/yes-no.js';
import { assign, type FoundValue } from './assign.js';
import { findChoices, findNearChoices, findYesOrNo } from './choices.js';
import { asksToChange, isOnlyCorrection, saysChange } from './cues.js';
import { askedField, fieldsOfKind, type ValueRequest } from './request.js';
import { Scan } from './scan.js';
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
  const asked = askedField(request);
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
    .filter((field) => denied.includes(field) || asksToChange(scan, field, request));
  return { found, rejected: rejected.map(({ name }) => name), rest: restOf(scan) };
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
  dates?.findStay(scan, request);
  findBareNumbers(scan, request);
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

/** "Sorry, March 9" is nobody's name, even if it is unclear which of two dates it corrects. */
function isUnplacedCorrection(message: string, { found, rest }: ValuesRead, request: ValueRequest): boolean {
  const words = fold(rest).replace(/\d/g, '');
  const hadValue = words.replace(/[\s\p{P}]/gu, '').length < message.replace(/[\s\p{P}]/gu, '').length;
  return found.length === 0 && hadValue && saysChange(words) && isOnlyCorrection(words, request);
}

/** All of an answer is the text, except for clauses at its end that only give or correct other fields. */
async function readTextAnswer(message: string, field: FieldShape, request: ValueRequest): Promise<ValuesRead> {
  const asText = (words: string): FoundValue[] => {
    const value = answerIn(words, field);
    return value ? [{ field: field.name, quote: value, value }] : [];
  };
  const others = { ...request, fields: request.fields.filter((other) => other !== field) };
  const lastBreaks = [...message.matchAll(/[,;，；。]|\. | (?=and |but )/g)].slice(-4).map(({ index }) => index);
  for (const start of message.length > longestSearched ? [] : [0, ...lastBreaks]) {
    const [text, ending] = [message.slice(0, start), message.slice(start)];
    const read = await search(ending, others);
    if (start === 0 && isUnplacedCorrection(message, read, others)) return read;
    if (read.found.length + read.rejected.length === 0 || !isOnlyCorrection(fold(read.rest), others)) continue;
    if (isBlank(text)) return read;
    const isNews = read.found.every((found) => !(found.field in request.values));
    if (isNews || saysChange(fold(ending))) return { ...read, found: [...asText(text), ...read.found] };
  }
  const found = asText(message);
  return { found, rejected: [], rest: found.length > 0 ? '' : message };
}
