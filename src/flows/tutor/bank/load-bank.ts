import { readTextFile } from '../../../files/read-text-file.js';
import { type Bank, createBank } from './bank.js';
import { readEach } from './bank-error.js';
import { builtInTopics } from './built-in-bank.js';
import { parseBankFile } from './parse-bank-file.js';
import { readQuestions } from './read-questions.js';
import { questionsFile, readTopics, type TopicHeading } from './read-topics.js';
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
  const headings = withEverydayNames(readTopics(parseBankFile(path, await readTextFile(path, options))));
  const topics = await Promise.all(
    headings.map(async (heading) => ({ ...heading, questions: await questionList(heading.questions, options) })),
  );
  return createBank(
    readEach(topics, (topic) => {
      const questions = readQuestions(topic.questions);
      return { ...topic, questions: () => questions };
    }),
  );
}

async function questionList(questions: Value, options: LoadBankOptions): Promise<Value> {
  if (questions.isList || questions.isMap) return questions;
  const path = questionsFile(questions);
  const text = await readTextFile(path, options).catch((error: Error) =>
    questions.refuse(`could not be loaded. ${error.message}`),
  );
  return parseBankFile(path, text);
}

/** A teacher's "Lists" is also found as 串列, unless the teacher divides that subject into several topics. */
function withEverydayNames(headings: TopicHeading[]): TopicHeading[] {
  const builtIn = builtInTopics();
  return headings.map((heading) => {
    const subjects = builtIn.filter((subject) =>
      headings.every((other) => shareName(subject, other) === (other === heading)),
    );
    return { ...heading, names: [...heading.names, ...subjects.flatMap(({ names }) => names)] };
  });
}

function shareName(a: TopicHeading, b: TopicHeading): boolean {
  const keys = new Set(a.names.map(nameKey));
  return b.names.some((name) => keys.has(nameKey(name)));
}
