import { createHash } from 'node:crypto';
import type { QuestionTable } from '../../../db/tutor/tables.js';
import type { Question } from '../../../machines/tutor/records.js';

/** 66 bits: too many to collide, by chance or by design, and short enough for every snapshot to hold five. */
const idLength = 11;

/** Names a question by all that it holds, so that learners share a row only if it would treat them alike. */
export function identify(topic: string, body: Omit<Question, 'id'>): Question {
  const { question, rubric, hints, bankKey, setup, cases, output } = body;
  const { programCases, choices, correctChoice, solution, explanation } = body;
  const basics = { question, rubric, hints, bankKey, setup, cases, output };
  const extras = { programCases, choices, correctChoice, solution, explanation };
  // A question with none of the extras keeps the id that it had before they existed.
  const hasExtras = Object.values(extras).some((value) => value !== undefined);
  const content = JSON.stringify([topic, ...Object.values(basics), ...(hasExtras ? Object.values(extras) : [])]);
  return { id: createHash('sha256').update(content).digest('base64url').slice(0, idLength), ...basics, ...extras };
}

/** Whether only a model or `gradeAnswer` can grade it. */
export function needsGrader({ cases, programCases, output, choices }: Omit<Question, 'id'>): boolean {
  return !cases && !programCases && output === undefined && !choices;
}

/** What a review schedule is kept under. */
export function cardOf({ bankKey, id }: Question): string {
  return bankKey ?? id;
}

export function toRow(topic: string, { id, question, rubric, hints, ...rest }: Question): QuestionTable {
  const json = (value: unknown): string | null => (value === undefined ? null : JSON.stringify(value));
  return {
    id,
    topic_key: topic,
    bank_key: rest.bankKey ?? null,
    question,
    rubric,
    hints: JSON.stringify(hints),
    setup: rest.setup ?? null,
    cases: json(rest.cases),
    program_cases: json(rest.programCases),
    output: rest.output ?? null,
    choices: json(rest.choices),
    correct_choice: rest.correctChoice ?? null,
    solution: rest.solution ?? null,
    explanation: rest.explanation ?? null,
  };
}

export function fromRow({ id, question, rubric, hints, ...rest }: QuestionTable): Question {
  const parsed = <T>(json: string | null): T | undefined => (json ? JSON.parse(json) : undefined);
  return {
    id,
    question,
    rubric,
    hints: JSON.parse(hints),
    bankKey: rest.bank_key ?? undefined,
    setup: rest.setup ?? undefined,
    cases: parsed(rest.cases),
    programCases: parsed(rest.program_cases),
    output: rest.output ?? undefined,
    choices: parsed(rest.choices),
    correctChoice: rest.correct_choice ?? undefined,
    solution: rest.solution ?? undefined,
    explanation: rest.explanation ?? undefined,
  };
}
