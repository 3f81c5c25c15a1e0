import type { Text } from '../../../machines/language.js';
import type { FaqEntry } from './faq.js';
import { type FieldName, readLanguage } from './field-names.js';

/** A row of a table, or an item of a list. Empty values are left out, and each question is a value of its own. */
export interface Row {
  line: number;
  values: (FieldName & { text: string })[];
}

/** A mistake in a file. Like those of the CSV reader, its message starts with the line. */
export function mistake(line: number, problem: string): Error {
  return new Error(`line ${line}: ${problem}`);
}

/** The first text that a row has for a field. */
export function textOf({ values }: Row, field: FieldName['field']): string | undefined {
  return values.find((value) => value.field === field)?.text;
}

/** The entry that one or more rows make together. With no id, its first question stands for one. */
export function toEntry(rows: readonly [Row, ...Row[]]): FaqEntry {
  const [first] = rows;
  const asked = rows.flatMap(({ values }) => values.filter(({ field }) => field === 'questions'));
  const questions = [...new Set(asked.map(({ text }) => text))];
  const [answer, title] = [gather(rows, 'answer'), gather(rows, 'title')];
  if (questions[0] === undefined) throw mistake(first.line, 'there is no question.');
  if (answer === undefined) throw mistake(first.line, `there is no answer to ${JSON.stringify(questions[0])}.`);
  return { id: textOf(first, 'id') ?? questions[0], questions, answer, ...(title && { title }) };
}

function gather(rows: readonly Row[], field: 'answer' | 'title'): Text | undefined {
  const wordings = rows.flatMap((row) =>
    row.values
      .filter((value) => value.field === field)
      .map(({ text, language = languageOf(row) }) => ({ text, language, line: row.line })),
  );
  const hasLanguages = wordings.some(({ language }) => language);
  const byLanguage = new Map<string, { text: string; line: number }>();
  for (const { text, language, line } of wordings) {
    const tag = language ?? (hasLanguages ? evidentLanguage(text) : '');
    const earlier = byLanguage.get(tag) ?? { text, line };
    if (earlier.text !== text) {
      const problem =
        earlier.line === line
          ? `there are two ${field}s. Keep one, or name the language of each, as in "${field} (zh-TW)".`
          : `line ${earlier.line} has the same id and another ${field}. Give each entry its own id.`;
      throw mistake(line, problem);
    }
    byLanguage.set(tag, earlier);
  }
  return hasLanguages ? Object.fromEntries([...byLanguage].map(([tag, { text }]) => [tag, text])) : wordings[0]?.text;
}

function languageOf(row: Row): string | undefined {
  const name = textOf(row, 'language');
  const language = name && readLanguage(name);
  if (name && !language) throw mistake(row.line, `"${name}" is not a language. Use a tag such as en or zh-TW.`);
  return language;
}

/** The language of a plain "answer" beside its translations. English is what every other language falls back to. */
function evidentLanguage(text: string): string {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja';
  return /\p{sc=Han}/u.test(text) ? 'zh' : 'en';
}
