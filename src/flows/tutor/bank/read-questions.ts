import { createHash } from 'node:crypto';
import { locales } from '../../../../machines/protocol.js';
import { readEach } from './bank-error.js';
import { type Case, type QuestionEntry, type QuestionKind, questionKinds, wordQuestion } from './question.js';
import { readExpected } from './read-expected.js';
import { readCode, readLocalized, readOutput, readVerbatim } from './read-texts.js';
import type { Value } from './value.js';

const questionsInRound = 5;

const fieldNames = [
  'key',
  'kind',
  'difficulty',
  'question',
  'code',
  'hints',
  'rubric',
  'setup',
  'cases',
  'example',
  'output',
  'solution',
  'wrong',
] as const;
type FieldName = (typeof fieldNames)[number];

const fieldsByKind: Record<QuestionKind, { needs: FieldName[]; refuses: FieldName[] }> = {
  write: { needs: ['question', 'cases'], refuses: ['output'] },
  fix: { needs: ['question', 'code', 'cases'], refuses: ['output'] },
  predict: { needs: ['code', 'output'], refuses: ['cases', 'example', 'setup', 'solution'] },
};

/** Reads a topic's questions, which must be distinct and enough for a round. */
export function readQuestions(list: Value): QuestionEntry[] {
  const lines = new Map<string, number>();
  const questions = readEach(list.items('a question'), (value) => {
    const question = readQuestion(value);
    const texts = locales.map((locale) => wordQuestion('', question, locale).question);
    const twin = texts.find((text) => lines.has(text));
    if (twin) value.refuse(`repeats the one on line ${lines.get(twin)}.`);
    if (lines.has(question.key)) value.refuse(`has the same key as the one on line ${lines.get(question.key)}.`);
    for (const identity of [question.key, ...texts]) lines.set(identity, value.source.line);
    return question;
  });
  if (questions.length < questionsInRound) {
    list.refuse(`has only ${questions.length} of the ${questionsInRound} questions that a round needs.`);
  }
  return questions;
}

function readQuestion(value: Value): QuestionEntry {
  const fields = value.fields(fieldNames);
  const likelyKind = (fields.code || fields.output) && !fields.cases ? 'predict' : 'write';
  const kind = fields.kind ? readChoice(fields.kind, questionKinds) : likelyKind;
  const { needs, refuses } = fieldsByKind[kind];
  for (const name of needs) if (!fields[name]) value.refuse(`of kind "${kind}" needs "${name}".`);
  for (const name of refuses) fields[name]?.refuse(`has no use in a question of kind "${kind}".`);

  const question = fields.question && readLocalized(fields.question);
  const code = fields.code && readCode(fields.code);
  const cases = fields.cases && readCases(fields.cases);
  return {
    key: fields.key?.text() ?? fingerprint([question?.en, code, cases?.[0]?.call]),
    kind,
    difficulty: fields.difficulty ? readDifficulty(fields.difficulty) : 1,
    question,
    code,
    hints: readEach(fields.hints?.items('a hint') ?? [], readLocalized),
    rubric: fields.rubric && readLocalized(fields.rubric),
    setup: fields.setup && readCode(fields.setup),
    cases,
    // Showing the only case would give the answer away.
    example: fields.example ? readFlag(fields.example) : (cases?.length ?? 0) > 1,
    output: fields.output && readOutput(fields.output),
    solution: fields.solution && readCode(fields.solution),
    wrong: fields.wrong && (kind === 'predict' ? readOutput : readCode)(fields.wrong),
    source: value.source,
  };
}

function readCases(list: Value): Case[] {
  const cases = readEach(list.items('a case'), (value) => {
    const { call, expect } = value.fields(['call', 'expect']);
    return {
      call: readVerbatim(call ?? value.refuse('needs "call": a Python expression.')),
      expect: readExpected(expect ?? value.refuse('needs "expect": a Python literal, such as 3, \'a\' or None.')),
    };
  });
  return cases.length > 0 ? cases : list.refuse('is empty, so any answer would pass.');
}

function readDifficulty(value: Value): number {
  const words: Record<string, number> = { easy: 1, medium: 3, hard: 5 };
  const choice = readChoice(value, ['1', '2', '3', '4', '5', ...Object.keys(words)]);
  return words[choice] ?? Number(choice);
}

function readFlag(value: Value): boolean {
  return ['true', 'yes'].includes(readChoice(value, ['true', 'false', 'yes', 'no']));
}

function readChoice<TChoice extends string>(value: Value, choices: readonly TChoice[]): TChoice {
  const typed = value.text().trim();
  const choice = choices.find((candidate) => candidate === typed.normalize('NFKC').toLowerCase().replace(/\.0*$/, ''));
  return choice ?? value.refuse(`is "${typed}", but must be one of: ${choices.join(', ')}.`);
}

/** A key that survives reordering the file, so that progress stays with the question. */
function fingerprint(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 10);
}
