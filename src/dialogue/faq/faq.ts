import { toSimplified } from '../../../machines/chinese-script.js';
import { inLanguage, type Text } from '../../../machines/language.js';
import { TurnstateError } from '../../runtime/errors.js';

/**
 * One answer, with the ways in which customers ask for it.
 *
 * @example
 * const hours: FaqEntry = { id: 'hours', questions: ['When are you open?', '營業時間是幾點'], answer: 'From noon.' };
 */
export interface FaqEntry {
  id: string;
  /** In any mix of languages. More wordings find more messages. */
  questions: readonly string[];
  answer: Text;
  /** The text of its button, when the entry is offered as a choice. Default: one of its questions. */
  title?: Text;
}

const entryKeys = ['id', 'questions', 'answer', 'title'];

/** Throws `invalid_options`, naming the entry, unless `entries` is a usable FAQ. */
export function checkFaq(entries: unknown): void {
  if (!Array.isArray(entries)) {
    const hint =
      entries instanceof Promise || typeof entries === 'string' ? ' For a file, pass await loadFaq(file).' : '';
    throw new TurnstateError('invalid_options', `The FAQ must be a list of { id, questions, answer }.${hint}`);
  }
  const ids = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    const problem = entryProblem(entry, ids);
    const name = isFilled(entry?.id) ? JSON.stringify(entry.id) : `number ${index + 1}`;
    if (problem) throw new TurnstateError('invalid_options', `FAQ entry ${name}: ${problem}`);
  }
}

function entryProblem(entry: unknown, earlierIds: Set<string>): string | undefined {
  if (!isRecord(entry)) return 'it must be an object with an id, questions and an answer.';
  const { id, questions, answer, title } = entry;
  const unknown = Object.keys(entry).find((key) => !entryKeys.includes(key));
  if (unknown !== undefined) return `unknown key ${JSON.stringify(unknown)}. The keys are: ${entryKeys.join(', ')}.`;
  if (!isFilled(id)) return 'it needs an id, as a text.';
  if (earlierIds.has(id)) return `the id ${JSON.stringify(id)} is used twice. Give each entry its own.`;
  earlierIds.add(id);
  if (questions !== undefined && !Array.isArray(questions)) return '"questions" must be a list of texts.';
  if (!questions?.length) return 'there is no question.';
  const blank = questions.findIndex((question) => !isFilled(question));
  if (blank >= 0) return `question ${blank + 1} is empty or is not a text.`;
  return textProblem('answer', answer) ?? (title === undefined ? undefined : textProblem('title', title));
}

function textProblem(name: string, text: unknown): string | undefined {
  if (text === undefined) return `there is no ${name}.`;
  if (typeof text === 'string') return isFilled(text) ? undefined : `the ${name} is empty.`;
  if (!isRecord(text))
    return `the ${name} must be a text, or one for each language, such as { en: '…', 'zh-TW': '…' }.`;
  const tags = Object.keys(text);
  if (tags.length === 0) return `the ${name} is empty.`;
  const badTag = tags.find((tag) => !isLanguageTag(tag));
  if (badTag !== undefined)
    return `the ${name} has ${JSON.stringify(badTag)} for a language. Use a tag such as en or zh-TW.`;
  const blank = tags.find((tag) => !isFilled(text[tag]));
  return blank && `the ${name} in ${blank} is empty or is not a text.`;
}

/** BCP 47 would also let "english" pass, as a language of five to eight letters, which no customer ever has. */
export function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(?:-|$)/i.test(tag) && Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

function isFilled(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The text of an entry's button: its title, else its first question in the customer's script, else its first. */
export function faqTitle({ title, questions }: FaqEntry, language: string): string {
  if (title !== undefined) return inLanguage(title, language);
  const inScript = scriptTests(language).map((test) => questions.find(test));
  return inScript.find(Boolean) ?? questions[0] ?? '';
}

const japanese = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Tests for a text that a reader of the language can read, the strictest first. */
function scriptTests(language: string): ((text: string) => boolean)[] {
  const isChinese = (text: string): boolean => /\p{sc=Han}/u.test(text) && !japanese.test(text);
  const isLatin = (text: string): boolean => !/(?!\p{sc=Latin})\p{L}/u.test(text);
  const script = isLanguageTag(language) ? new Intl.Locale(language).maximize().script : undefined;
  if (script === 'Hans' || script === 'Hant') {
    const wantsSimplified = script === 'Hans';
    return [(text) => isChinese(text) && (toSimplified(text) === text) === wantsSimplified, isChinese, isLatin];
  }
  const letters = scriptLetters[script ?? ''];
  return letters ? [(text) => letters.test(text), isLatin] : [isLatin];
}

const scriptLetters: Record<string, RegExp> = {
  Jpan: japanese,
  Kore: /\p{sc=Hangul}/u,
  Cyrl: /\p{sc=Cyrillic}/u,
  Grek: /\p{sc=Greek}/u,
  Arab: /\p{sc=Arabic}/u,
  Hebr: /\p{sc=Hebrew}/u,
  Deva: /\p{sc=Devanagari}/u,
  Thai: /\p{sc=Thai}/u,
};
