/** Values that are picked from a list: the options of a choice, and yes or no. */
import { isQuestion } from '../../../machines/dialogue/control.js';
import type { FieldShape, Value } from '../../../machines/dialogue/field-shape.js';
import { readShortReply } from '../../../machines/yes-no.js';
import { isDenied, labelsOf, saysChange } from './cues.js';
import { pattern } from './patterns.js';
import { findNames, findNearNames, isRefused, type Named, readChoice, readPosition } from './read-choice.js';
import { askedField, fieldsOfKind, type ValueRequest } from './request.js';
import { type Meaning, nothing, oneOf, type Scan } from './scan.js';

type ChoiceField = Extract<FieldShape, { kind: 'choice' }>;

/** "Terrace please" at a summary is short enough to be a correction. */
const longestRemark = 24;

const namesOf = (field: ChoiceField) => field.options.map(({ names }) => names);
const only = (field: FieldShape, value: Value | undefined): Meaning => ({ fields: [field], read: () => ({ value }) });

/** Takes the whole names of options, and a position that answers the question. */
export function findChoices(scan: Scan, request: ValueRequest): void {
  const asked = askedField(request);
  if (asked?.kind === 'choice') {
    const named = findNames(scan, namesOf(asked), true);
    const position = named.length === 0 ? readPosition(scan.text, namesOf(asked)) : null;
    if (position !== null) scan.add(scan.whole, only(asked, asked.options[position]?.value));
    take(scan, request, asked, named);
  }
  for (const field of fieldsOfKind(request, 'choice'))
    take(scan, request, field, findNames(scan, namesOf(field), false));
}

/** A part of a name or a misspelt one could be any word, so it counts only in an answer or a correction. */
export function findNearChoices(scan: Scan, request: ValueRequest): void {
  const mayCorrect = saysChange(scan.text) || (scan.text.length <= longestRemark && !isQuestion(scan.message));
  for (const field of fieldsOfKind(request, 'choice')) {
    const isAsked = field.name === request.asked;
    const isUndecided = () =>
      scan.mentions.every((mention) => !mention.fields.includes(field) || isDenied(scan, mention));
    if (isUndecided() && (isAsked || (field.name in request.values && mayCorrect))) {
      take(scan, request, field, findNearNames(scan, namesOf(field)));
    }
    // "Not inside" picks the other of two.
    if (!isAsked || !scan.mentions.every((mention) => isRefused(scan, mention))) continue;
    const other = readChoice(scan.message, namesOf(field), { byPosition: false });
    if (other !== null) scan.add(scan.whole, only(field, field.options[other]?.value));
  }
}

function take(scan: Scan, request: ValueRequest, field: ChoiceField, named: Named[]): void {
  for (const { options, ...span } of named) {
    const values = options.flatMap((index) => field.options[index]?.value ?? []);
    // "From" and "to" offer the same places.
    const offersAll = (other: ChoiceField) =>
      values.every((value) => other.options.some((option) => option.value === value));
    // The denial of a value that the form holds is kept, so that the field is asked again.
    const isRefusal = (field.name === request.asked || !(field.name in request.values)) && isRefused(scan, span);
    scan.add(
      span,
      isRefusal ? nothing : { fields: fieldsOfKind(request, 'choice').filter(offersAll), read: () => oneOf(values) },
    );
  }
}

/** Takes the answer to a yes-or-no question, and such a field's label with "no" or "with" before it. */
export function findYesOrNo(scan: Scan, request: ValueRequest): void {
  const isUnsure = /[?吗]|\b(?:if|unless|maybe|depends|as long as)\b|如果|的话|可能/.test(scan.text);
  if (isUnsure) return;
  for (const field of fieldsOfKind(request, 'yesNo')) {
    const openings = field.name === request.asked ? [scan.unread, /^[^,.;!。█]*/.exec(scan.unread)?.[0] ?? ''] : [];
    for (const words of openings) {
      const reply = readShortReply(words.replace(/^没有/, '不要').replace(/^有/, '要'), field.labels);
      if (reply !== 'yes' && reply !== 'no') continue;
      scan.add({ start: 0, end: words.length }, only(field, reply === 'yes'));
      break;
    }
    const labelled = pattern`(?:(?<no>\b(?:no|without|(?:don't|do not) (?:need|want)) |不需?[要用])|\b(?:with|need|want|add) |需?要|加)
      (?:an? |the |any )?${labelsOf(field)}`;
    scan.take(labelled, ({ no }) => only(field, !no));
  }
}
