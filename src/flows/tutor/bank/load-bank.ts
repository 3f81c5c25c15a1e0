import { readTextFile } from '../../../files/read-text-file.js';
import { type Bank, createBank } from './bank.js';
import { BankError, readEach } from './bank-error.js';
import type { BankValue } from './bank-value.js';
import { parseBankFile } from './bank-value.js';
import { builtInTopics } from './built-in-bank.js';
import { type LessonEntry, readLesson } from './lesson.js';
import { readQuestions } from './read-questions.js';
import { inEveryLocale } from './read-texts.js';
import { lessonFile, questionsFile, readTopics, type TopicOutline } from './read-topics.js';
import { nameKey } from './topic-finder.js';

export interface LoadBankOptions {
  /** For a file saved in a legacy encoding, such as `big5` or `gbk`. UTF-8 and UTF-16 need none. */
  encoding?: string | undefined;
}

/**
 * Reads a teacher's bank from a YAML or JSON file. Every question is checked now, and a `BankError` gives the file and
 * line of each problem. No Python is run: `turnstate check-bank` does that.
 *
 * @example
 * tutorFlow({ bank: await loadBank('course.yaml') });
 */
export async function loadBank(path: string, options: LoadBankOptions = {}): Promise<Bank> {
  const outlines = withBuiltInNames(readBankFile(path, await readTextFile(path, options)));
  const topics = [];
  // One at a time, so that a bank of many files does not open them all at once.
  for (const outline of outlines) {
    const questions = await questionList(outline.questions, options);
    topics.push({ ...outline, questions, lesson: outline.lesson && (await lessonReader(outline.lesson, options)) });
  }
  return createBank(
    readEach(topics, (topic) => {
      const lesson = topic.lesson?.();
      const questions = readQuestions(topic.questions);
      return { ...topic, questions: () => questions, lesson: () => lesson };
    }),
  );
}

/** A parser's complaint about one line would be no help with a file that is in another format altogether. */
function readBankFile(path: string, content: string): TopicOutline[] {
  try {
    return readTopics(parseBankFile(path, content));
  } catch (error) {
    const format = otherFormat(path, content);
    if (!format) throw error;
    const message =
      `This looks like ${format}, which Turnstate does not read. A bank is a YAML or JSON file that starts with ` +
      '"topics:". Multiple choice is written with "choices" and "answer"; see docs/question-banks.md.';
    throw new BankError([{ file: path, line: 1, message }]);
  }
}

function otherFormat(path: string, content: string): string | undefined {
  if (content.trimStart().startsWith('<')) return /<quiz\b/.test(content) ? 'a Moodle XML quiz' : 'XML or HTML';
  if (/^[ \t-]*(topics|questions) *[:：]|"(topics|questions)" *:/im.test(content)) return undefined;
  if (/^::.*::|^\$CATEGORY:|\{\s*[=~#]|\{(T|F|TRUE|FALSE)[}#]/m.test(content)) return 'a Moodle GIFT quiz';
  return /\.(ya?ml|jsonc?)$/i.test(path) ? undefined : 'a quiz in another format';
}

async function questionList(questions: BankValue, options: LoadBankOptions): Promise<BankValue> {
  const path = questionsFile(questions);
  return path === undefined ? questions : parseBankFile(path, await readNamedFile(questions, path, options));
}

/** Reading is put off, so that a faulty lesson is reported together with the problems of the other topics. */
async function lessonReader(lesson: BankValue, options: LoadBankOptions): Promise<() => LessonEntry> {
  const path = lessonFile(lesson);
  if (path === undefined) return () => readLesson(lesson);
  const content = await readNamedFile(lesson, path, options);
  if (!/\.(md|txt)$/i.test(path)) return () => readLesson(parseBankFile(path, content));
  const text = content.replace(/\r\n?/g, '\n').trim() || lesson.refuse('names an empty file.');
  return () => [{ text: inEveryLocale(text), source: { file: path, line: 1 } }];
}

function readNamedFile(name: BankValue, path: string, options: LoadBankOptions): Promise<string> {
  return readTextFile(path, options).catch((error: Error) => name.refuse(`could not be loaded. ${error.message}`));
}

/** A teacher's "Lists" is also found as 串列, unless the teacher divides that subject into several topics. */
function withBuiltInNames(outlines: TopicOutline[]): TopicOutline[] {
  const byName = new Map(outlines.flatMap((outline) => outline.names.map((name) => [nameKey(name), outline] as const)));
  const added = new Map<TopicOutline, string[]>();
  for (const { names } of builtInTopics()) {
    const [only, ...others] = new Set(names.flatMap((name) => byName.get(nameKey(name)) ?? []));
    if (only && others.length === 0) added.set(only, [...(added.get(only) ?? []), ...names]);
  }
  return outlines.map((outline) => ({ ...outline, names: [...outline.names, ...(added.get(outline) ?? [])] }));
}
