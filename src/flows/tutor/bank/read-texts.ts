import { locales } from '../../../../machines/protocol.js';
import { quotedText } from '../../../python/literal-tokens.js';
import type { Localized } from './bank.js';
import type { BankValue } from './bank-value.js';

const cutAtComment =
  'is cut short at "#", which starts a comment in YAML. Quote it, or move the comment to its own line.';

/** One text for all locales, or one for each. A missing locale takes the other Chinese script, or else English. */
export function readLocalized(value: BankValue): Localized {
  if (!value.isMap) return inEveryLocale(readProse(value));
  const fields = value.fields([...locales, 'zh']);
  const { en, zh, 'zh-TW': traditional, 'zh-CN': simplified } = fields;
  const any = zh ?? traditional ?? simplified ?? en ?? value.refuse('is empty.');
  return { en: readProse(en ?? any), 'zh-TW': readProse(traditional ?? any), 'zh-CN': readProse(simplified ?? any) };
}

export function inEveryLocale(text: string): Localized {
  return { en: text, 'zh-TW': text, 'zh-CN': text };
}

function readProse(value: BankValue): string {
  const text = value.text().trim();
  // "What does the # sign do?" would silently lose its end. A comment after a whole sentence is fine.
  if (value.endsAtComment && /\s/.test(text) && !/[.?!。？！]$/.test(text)) value.refuse(cutAtComment);
  return text.normalize();
}

/** Python code. JSON, which has no way to write a block, may give a list of lines. */
export function readCode(value: BankValue): string {
  if (value.inJson && value.isList) return readLines(value);
  // Removes a fence that was pasted with the code.
  return readVerbatim(value).replace(/^```\w*\n(.*)\n```$/s, '$1');
}

/** Text in which every character and line break counts. */
export function readVerbatim(value: BankValue): string {
  if (value.style === 'bracketed') return onOneLine(value.spelling);
  const text = value.text();
  const lineCount = value.spelling.trim().split('\n').length - (value.style === 'folded' ? 1 : 0);
  if (value.style !== 'literal' && lineCount > 1) {
    value.refuse(
      'has several lines, which YAML would join into one. Write "|" after the colon, and the lines below it.',
    );
  }
  if (value.endsAtComment && /['"]/.test(text.replace(/'[^']*'|"[^"]*"/g, ''))) value.refuse(cutAtComment);
  return text;
}

/** What a program prints. JSON's `["a", "b"]` and `true` are not Python's, and the list might be meant as two lines. */
export function readOutput(value: BankValue): string {
  if (value.inJson && value.style !== 'quoted' && /[^-\d.e+\s,[\]]/.test(value.spelling)) {
    value.refuse('must be a string that holds what Python prints, with \\n between its lines.');
  }
  return readVerbatim(value);
}

/** The output of a program case or of a lesson's example. Indented entries are its lines, and `""` is no output. */
export function readPrinted(value: BankValue): string {
  if (value.isList && value.style === 'nested') return readLines(value);
  if (value.isList && value.inJson) value.refuse('must be a string, with \\n between its lines.');
  if (value.endsAtComment) value.refuse(cutAtComment);
  return value.style === 'quoted' && value.rawText().trim() === '' ? '' : readOutput(value);
}

/** What a program reads. Space counts, and so does an empty line, which is the user pressing Enter. */
export function readInput(value: BankValue): string {
  if (value.isList && (value.style === 'nested' || value.inJson)) return readLines(value);
  if (value.isList) {
    value.refuse(`is ${value.spelling}, which could be one line or several. Quote it, or write its lines under "|".`);
  }
  if (value.endsAtComment) value.refuse(cutAtComment);
  if (value.style === 'quoted') return value.rawText();
  return value.style === 'literal' ? value.rawText().replace(/(?<=.)\n$/, '') : readVerbatim(value);
}

function readLines(list: BankValue): string {
  return list
    .items(`a line of ${list.label}`)
    .map((line) => line.rawText())
    .join('\n');
}

const stringOrGap = new RegExp(String.raw`${quotedText.source}|(?:[ \t]*(?:#[^\n]*)?\n)+[ \t]*`, 'gs');

/** Undoes the line breaks that a formatter puts between brackets. */
function onOneLine(spelling: string): string {
  return spelling.replace(stringOrGap, (match, offset: number) => {
    if (/^['"]/.test(match)) return match;
    return /[,:]/.test(spelling.charAt(offset - 1)) ? ' ' : '';
  });
}
