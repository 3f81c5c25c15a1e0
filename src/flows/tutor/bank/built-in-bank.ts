import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Bank, createBank } from './bank.js';
import { BankError } from './bank-error.js';
import type { BankValue } from './bank-value.js';
import { parseBankFile } from './bank-value.js';
import { type LessonEntry, readLesson } from './lesson.js';
import type { QuestionEntry } from './question.js';
import { readQuestions } from './read-questions.js';
import { lessonFile, questionsFile, readTopics, type TopicOutline } from './read-topics.js';

/** The bank that comes with Turnstate. A topic's lesson and questions are read when they are first asked for. */
export function builtInBank(): Bank {
  return createBank(
    builtInTopics().map((outline) => {
      let questions: QuestionEntry[] | undefined;
      let lesson: LessonEntry | undefined;
      return {
        ...outline,
        questions: () => (questions ??= readQuestions(contents(outline.questions, questionsFile))),
        lesson: () => (lesson ??= outline.lesson && readLesson(contents(outline.lesson, lessonFile))),
      };
    }),
  );
}

export function builtInTopics(): TopicOutline[] {
  try {
    return readTopics(parse(fileURLToPath(new URL('questions/topics.yaml', import.meta.url))));
  } catch (cause) {
    if (cause instanceof BankError) throw cause;
    const advice = 'Keep turnstate out of any bundle; for esbuild, pass --external:turnstate.';
    throw new Error(`The built-in question bank was not found. ${advice}`, { cause });
  }
}

function contents(value: BankValue, fileOf: (value: BankValue) => string | undefined): BankValue {
  const path = fileOf(value);
  return path === undefined ? value : parse(path);
}

function parse(path: string): BankValue {
  return parseBankFile(path, readFileSync(path, 'utf8'));
}
