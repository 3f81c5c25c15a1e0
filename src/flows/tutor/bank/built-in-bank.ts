import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Bank, createBank } from './bank.js';
import { type LessonEntry, readLesson } from './lesson.js';
import { parseBankFile } from './parse-bank-file.js';
import type { QuestionEntry } from './question.js';
import { readQuestions } from './read-questions.js';
import { lessonFile, questionsFile, readTopics, type TopicHeading } from './read-topics.js';
import type { Value } from './value.js';

/** The bank that comes with Turnstate. A topic's lesson and questions are read when they are first asked for. */
export function builtInBank(): Bank {
  return createBank(
    builtInTopics().map((heading) => {
      let questions: QuestionEntry[] | undefined;
      let lesson: LessonEntry | undefined;
      return {
        ...heading,
        questions: () => (questions ??= readQuestions(contents(heading.questions, questionsFile))),
        lesson: () => (lesson ??= heading.lesson && readLesson(contents(heading.lesson, lessonFile))),
      };
    }),
  );
}

export function builtInTopics(): TopicHeading[] {
  return readTopics(parse(fileURLToPath(new URL('questions/topics.yaml', import.meta.url))));
}

function contents(value: Value, fileOf: (value: Value) => string | undefined): Value {
  const path = fileOf(value);
  return path === undefined ? value : parse(path);
}

function parse(path: string): Value {
  return parseBankFile(path, readFileSync(path, 'utf8'));
}
