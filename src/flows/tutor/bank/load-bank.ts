import { readTextFile } from '../../../files/read-text-file.js';
import { type Bank, createBank } from './bank.js';
import { readEach } from './bank-error.js';
import { builtInTopics } from './built-in-bank.js';
import { type LessonEntry, readLesson } from './lesson.js';
import { parseBankFile } from './parse-bank-file.js';
import { readQuestions } from './read-questions.js';
import { inEveryLocale } from './read-texts.js';
import { lessonFile, questionsFile, readTopics, type TopicHeading } from './read-topics.js';
import { nameKey } from './topic-finder.js';
import type { Value } from './value.js';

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
  const headings = withBuiltInNames(readTopics(parseBankFile(path, await readTextFile(path, options))));
  const topics = [];
  // One at a time, so that a bank of many files does not open them all at once.
  for (const heading of headings) {
    const questions = await questionList(heading.questions, options);
    topics.push({ ...heading, questions, lesson: heading.lesson && (await lessonReader(heading.lesson, options)) });
  }
  return createBank(
    readEach(topics, (topic) => {
      const lesson = topic.lesson?.();
      const questions = readQuestions(topic.questions);
      return { ...topic, questions: () => questions, lesson: () => lesson };
    }),
  );
}

async function questionList(questions: Value, options: LoadBankOptions): Promise<Value> {
  const path = questionsFile(questions);
  return path === undefined ? questions : parseBankFile(path, await readNamedFile(questions, path, options));
}

/** Reading is put off, so that a faulty lesson is reported together with the problems of the other topics. */
async function lessonReader(lesson: Value, options: LoadBankOptions): Promise<() => LessonEntry> {
  const path = lessonFile(lesson);
  if (path === undefined) return () => readLesson(lesson);
  const content = await readNamedFile(lesson, path, options);
  if (!/\.(md|txt)$/i.test(path)) return () => readLesson(parseBankFile(path, content));
  const text = content.replace(/\r\n?/g, '\n').trim() || lesson.refuse('names an empty file.');
  return () => [{ text: inEveryLocale(text), source: { file: path, line: 1 } }];
}

function readNamedFile(name: Value, path: string, options: LoadBankOptions): Promise<string> {
  return readTextFile(path, options).catch((error: Error) => name.refuse(`could not be loaded. ${error.message}`));
}

/** A teacher's "Lists" is also found as 串列, unless the teacher divides that subject into several topics. */
function withBuiltInNames(headings: TopicHeading[]): TopicHeading[] {
  const byName = new Map(headings.flatMap((heading) => heading.names.map((name) => [nameKey(name), heading] as const)));
  const added = new Map<TopicHeading, string[]>();
  for (const { names } of builtInTopics()) {
    const [only, ...others] = new Set(names.flatMap((name) => byName.get(nameKey(name)) ?? []));
    if (only && others.length === 0) added.set(only, [...(added.get(only) ?? []), ...names]);
  }
  return headings.map((heading) => ({ ...heading, names: [...heading.names, ...(added.get(heading) ?? [])] }));
}
