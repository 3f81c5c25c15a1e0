import { createHash } from 'node:crypto';
import type { QuestionTable } from '../../../db/tutor/tables.js';
import type { Question } from '../../../machines/tutor/records.js';

/** 66 bits: too many to collide, by chance or by design, and short enough for every snapshot to hold five. */
const idLength = 11;

/** Names a question by all that it holds, so that learners share a row only if it would grade them alike. */
export function identify(topic: string, body: Omit<Question, 'id'>): Question {
  const { question, rubric, hints, bankKey, setup, cases, output } = body;
  const content = JSON.stringify([topic, question, rubric, hints, bankKey, setup, cases, output]);
  const id = createHash('sha256').update(content).digest('base64url').slice(0, idLength);
  return { id, question, rubric, hints, bankKey, setup, cases, output };
}

export function toRow(topic: string, { id, question, rubric, hints, ...rest }: Question): QuestionTable {
  return {
    id,
    topic_key: topic,
    bank_key: rest.bankKey ?? null,
    question,
    rubric,
    hints: JSON.stringify(hints),
    setup: rest.setup ?? null,
    cases: rest.cases ? JSON.stringify(rest.cases) : null,
    output: rest.output ?? null,
  };
}

export function fromRow({ id, question, rubric, hints, ...rest }: QuestionTable): Question {
  return {
    id,
    question,
    rubric,
    hints: JSON.parse(hints),
    bankKey: rest.bank_key ?? undefined,
    setup: rest.setup ?? undefined,
    cases: rest.cases === null ? undefined : JSON.parse(rest.cases),
    output: rest.output ?? undefined,
  };
}
