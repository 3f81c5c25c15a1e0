import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Bank, createBank } from './bank.js';
import { parseBankFile } from './parse-bank-file.js';
import type { QuestionEntry } from './question.js';
import { readQuestions } from './read-questions.js';
import { questionsFile, readTopics, type TopicHeading } from './read-topics.js';
import type { Value } from './value.js';

/** The bank that comes with Turnstate. A topic's questions are read when they are first asked for. */
export function builtInBank(): Bank {
  return createBank(
    builtInTopics().map((heading) => {
      let questions: QuestionEntry[] | undefined;
      return { ...heading, questions: () => (questions ??= readQuestions(parse(questionsFile(heading.questions)))) };
    }),
  );
}

export function builtInTopics(): TopicHeading[] {
  return readTopics(parse(fileURLToPath(new URL('questions/topics.yaml', import.meta.url))));
}

function parse(path: string): Value {
  return parseBankFile(path, readFileSync(path, 'utf8'));
}
