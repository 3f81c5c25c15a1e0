import { halfWidth } from '../../../python/punctuation.js';
import type { Localized } from './bank.js';
import { readEach } from './bank-error.js';
import type { BankValue } from './bank-value.js';
import { inEveryLocale, readLocalized } from './read-texts.js';

const labels = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const wordsBefore =
  /^(?:(?:i (?:think|guess|choose|pick)|i'd say|i'll go with|maybe|probably|is it|it'?s|it is|(?:the |my )?answer(?: is)?|option|choice)[:,\s]+|(?:我[覺觉]得|我猜|我?[選选][項项擇择]?|[應应][該该]|可能|答案|是|第)[:,\s]*)/i;
const wordsAfter = /(?:[.!?吧嗎吗啊個个項项]|,? (?:i think|i guess|maybe|please))$/i;
/** More openings and endings than anyone puts around one answer. */
const mostTrims = 8;

export function choiceLabel(index: number): string {
  return labels.charAt(index);
}

/**
 * The index of the choice that a message picks, by its text, its letter or its position. Undefined if it picks none or
 * several, so "A or B" is not an answer.
 */
export function pickedChoice(message: string, choices: readonly string[]): number | undefined {
  const texts = choices.map(plain);
  let typed = plain(message);
  for (let trims = 0; trims <= mostTrims; trims++) {
    const index = namedChoice(typed, texts);
    if (index !== undefined) return index;
    typed = plain(typed.replace(wordsBefore.test(typed) ? wordsBefore : wordsAfter, ''));
  }
  return undefined;
}

/** A choice's own text comes first: among `3`, `2` and `1`, the message "1" is not the first choice. */
function namedChoice(typed: string, texts: string[]): number | undefined {
  if (texts.includes(typed)) return texts.indexOf(typed);
  const [, letter, rest] = /^\(?([a-z])(?:[.):,]\s*|\s+|$)(.*)$/is.exec(typed) ?? [];
  const lettered = letter ? labels.indexOf(letter.toUpperCase()) : -1;
  const text = texts[lettered];
  if (text !== undefined && (!rest || loose(rest) === loose(text) || /^(because|since|因[為为])/i.test(rest))) {
    return lettered;
  }
  const alike = texts.filter((each) => loose(each) === loose(typed.replace(/^(an?|the) /i, '')));
  if (alike.length === 1) return texts.indexOf(alike[0] ?? '');
  const byPosition = /^[1-9]\d?$/.test(typed) && !texts.some((each) => /^\W*\d/.test(each));
  return byPosition && Number(typed) <= texts.length ? Number(typed) - 1 : undefined;
}

function plain(text: string): string {
  return halfWidth(text)
    .replace(/```\w*\n|`/g, '')
    .trim();
}

function loose(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s|\.$/g, '')
    .replaceAll('"', "'");
}

export function readChoices(list: BankValue): Localized[] {
  if (!list.isList) list.refuse('must be a list, with one choice on each line after "- ".');
  const seen = new Set<string>();
  const choices = readEach(list.items('a choice'), (value) => {
    const choice = readChoice(value);
    const texts = Object.entries(choice).map(([locale, text]) => `${locale} ${plain(text)}`);
    if (texts.some((text) => seen.has(text))) value.refuse(`repeats an earlier one: "${choice.en}".`);
    for (const text of texts) seen.add(text);
    return choice;
  });
  if (choices.length < 2 || choices.length > labels.length) list.refuse(`must have 2 to ${labels.length} choices.`);
  return choices;
}

/** A choice is often a Python value, such as `[1, 2]` or `{'a': 1}`, which YAML takes for a list or a map. */
function readChoice(value: BankValue): Localized {
  const translated = ['en', 'zh', 'zhtw', 'zhcn'].some((locale) => value.hasField(locale));
  if (value.style !== 'bracketed' || translated) return readLocalized(value);
  return inEveryLocale(value.spelling);
}

/** `answer` is the text of a choice in any locale, or its letter. A position could count from 0 or from 1. */
export function readCorrectChoice(value: BankValue, choices: Localized[]): number {
  const answer = plain(readChoice(value).en);
  const matching = (same: (text: string) => boolean): number[] =>
    choices.flatMap((choice, index) => (Object.values(choice).map(plain).some(same) ? [index] : []));
  const candidates = [
    matching((text) => text === answer),
    choices.flatMap((_, index) => (choiceLabel(index) === answer.toUpperCase() ? [index] : [])),
    matching((text) => loose(text) === loose(answer)),
  ];
  const listed = choices.map(({ en }, index) => `${choiceLabel(index)}. ${en}`).join('; ');
  return (
    candidates.find((found) => found.length === 1)?.[0] ??
    value.refuse(`is "${answer}", which is not one of the choices. Give the text or the letter of one: ${listed}`)
  );
}
