import { locales } from '../../../../machines/protocol.js';
import type { Localized } from './bank.js';
import type { Value } from './value.js';

const cutAtComment =
  'is cut short at "#", which starts a comment in YAML. Quote it, or move the comment to its own line.';

/** One text for all locales, or one for each. A missing locale takes the other Chinese script, or else English. */
export function readLocalized(value: Value): Localized {
  if (!value.isMap) {
    const text = readProse(value);
    return { en: text, 'zh-TW': text, 'zh-CN': text };
  }
  const fields = value.fields([...locales, 'zh']);
  const { en, zh, 'zh-TW': traditional, 'zh-CN': simplified } = fields;
  const any = zh ?? traditional ?? simplified ?? en ?? value.refuse('is empty.');
  return { en: readProse(en ?? any), 'zh-TW': readProse(traditional ?? any), 'zh-CN': readProse(simplified ?? any) };
}

function readProse(value: Value): string {
  const text = value.text().trim();
  // "What does the # sign do?" would lose its end in silence. After a whole sentence, a comment is a comment.
  if (value.endsAtComment && /\s/.test(text) && !/[.?!。？！]$/.test(text)) value.refuse(cutAtComment);
  return text;
}

/** Python code or its output: text in which every character and line break counts. JSON may give a list of lines. */
export function readVerbatim(value: Value): string {
  if (value.inJson && value.isList) {
    const lines = value.items(`a line of ${value.label}`);
    if (lines.length > 0 && lines.every(({ style }) => style === 'quoted')) {
      return lines.map((line) => line.rawText()).join('\n');
    }
  }
  if (value.style === 'bracketed') return value.spelling;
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
