import { createHash } from 'node:crypto';
import { locales } from '../../../../machines/protocol.js';
import type { ProgramCase } from '../../../python/check.js';
import { BankError, questionTitle, readEach } from './bank-error.js';
import type { BankValue } from './bank-value.js';
import { readChoices, readCorrectChoice } from './choices.js';
import { type Case, type QuestionEntry, type QuestionKind, wordQuestion } from './question.js';
import { readExpected } from './read-expected.js';
import { readCode, readInput, readLocalized, readOutput, readPrinted, readVerbatim } from './read-texts.js';
import { nameKey } from './topic-finder.js';

const questionsInRound = 5;

const fieldNames = [
  'key',
  'kind',
  'difficulty',
  'idea',
  'question',
  'code',
  'hints',
  'rubric',
  'setup',
  'cases',
  'example',
  'output',
  'choices',
  'answer',
  'solution',
  'explanation',
  'wrong',
] as const;
type FieldName = (typeof fieldNames)[number];

type Fields = Partial<Record<FieldName, BankValue>>;

/** The kinds that a file may name. `BankQuestion` calls a choice question `predict`, and an open one `write`. */
const formats = {
  write: { kind: 'write', needs: ['question', 'cases'], refuses: ['output', 'choices', 'answer'] },
  predict: {
    kind: 'predict',
    needs: ['code', 'output'],
    refuses: ['cases', 'example', 'setup', 'solution', 'choices', 'answer'],
  },
  fix: { kind: 'fix', needs: ['question', 'code', 'cases'], refuses: ['output', 'choices', 'answer'] },
  choice: {
    kind: 'predict',
    needs: ['choices', 'answer'],
    refuses: ['cases', 'example', 'setup', 'output', 'solution', 'wrong'],
  },
  open: {
    kind: 'write',
    needs: ['question', 'rubric'],
    refuses: ['cases', 'example', 'setup', 'output', 'choices', 'answer', 'wrong'],
  },
} satisfies Record<string, { kind: QuestionKind; needs: FieldName[]; refuses: FieldName[] }>;
type Format = keyof typeof formats;

/** Reads a topic's questions, which must be distinct and enough for a round. */
export function readQuestions(list: BankValue): QuestionEntry[] {
  const lines = new Map<string, number>();
  const questions = readEach(list.items('a question'), (value) => {
    const question = readNamingQuestion(value);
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

function readNamingQuestion(value: BankValue): QuestionEntry {
  try {
    return readQuestion(value);
  } catch (error) {
    const text = value.peek('question') || value.peek('code');
    if (!(error instanceof BankError) || !text) throw error;
    throw new BankError(error.problems.map((problem) => ({ ...problem, question: questionTitle(text) })));
  }
}

function readQuestion(value: BankValue): QuestionEntry {
  const fields = value.fields(fieldNames);
  const format = fields.kind ? readOneOf(fields.kind, Object.keys(formats) as Format[]) : likelyFormat(fields);
  const { kind, needs, refuses } = formats[format];
  for (const name of needs) {
    const alternatives = name === 'cases' && !fields.kind ? ', or else "choices" and "answer", or "rubric"' : '';
    if (!fields[name]) value.refuse(`of kind "${format}" needs "${name}"${alternatives}.`);
  }
  for (const name of refuses) fields[name]?.refuse(`has no use in a question of kind "${format}".`);
  if (!fields.question && !fields.code) value.refuse(`of kind "${format}" needs "question".`);

  const question = fields.question && readLocalized(fields.question);
  const code = fields.code && readCode(fields.code);
  const { cases, programCases } = fields.cases ? readCases(fields.cases) : {};
  const choices = fields.choices && readChoices(fields.choices);
  const detail = cases?.[0]?.call ?? programCases?.[0]?.prints ?? choices?.map(({ en }) => en).sort();
  return {
    key: fields.key?.text() ?? fingerprint([question?.en, code, detail]),
    kind,
    difficulty: fields.difficulty ? readDifficulty(fields.difficulty) : 1,
    idea: fields.idea && (nameKey(fields.idea.text()) || fields.idea.text()),
    question,
    code,
    hints: readEach(fields.hints?.items('a hint') ?? [], readLocalized),
    rubric: fields.rubric && readLocalized(fields.rubric),
    setup: fields.setup && readCode(fields.setup),
    cases,
    programCases,
    // Showing the only case would give the answer away.
    example: fields.example ? readFlag(fields.example) : ((cases ?? programCases)?.length ?? 0) > 1,
    output: fields.output && readOutput(fields.output),
    choices,
    correctChoice: choices && fields.answer && readCorrectChoice(fields.answer, choices),
    solution: fields.solution && readCode(fields.solution),
    explanation: fields.explanation && readLocalized(fields.explanation),
    wrong: fields.wrong && (kind === 'predict' ? readOutput : readCode)(fields.wrong),
    source: value.source,
  };
}

function likelyFormat({ choices, cases, output, rubric, code }: Fields): Format {
  if (choices) return 'choice';
  if (cases) return 'write';
  if (rubric && !output) return 'open';
  return code || output ? 'predict' : 'write';
}

function readCases(list: BankValue): Pick<QuestionEntry, 'cases' | 'programCases'> {
  const all = readEach(list.items('a case'), readCase);
  if (all.length === 0) list.refuse('is empty, so any answer would pass.');
  if (all.every((each) => 'call' in each)) return { cases: all };
  if (all.every((each) => 'prints' in each)) return { programCases: all };
  return list.refuse('mixes cases that have "call" with cases that have "prints". Use one sort in a question.');
}

function readCase(value: BankValue): Case | ProgramCase {
  const { call, expect, input, prints } = value.fields(['call', 'expect', 'input', 'prints']);
  if (input || prints) {
    (call ?? expect)?.refuse('does not go with "input" or "prints". A case has "call" and "expect", or those two.');
    return {
      input: input ? readInput(input) : '',
      prints: readPrinted(prints ?? value.refuse('needs "prints": what the program prints, or "" for nothing.')),
    };
  }
  return {
    call: readVerbatim(call ?? value.refuse('needs "call": a Python expression.')),
    expect: readExpected(expect ?? value.refuse('needs "expect": a Python literal, such as 3, \'a\' or None.')),
  };
}

function readDifficulty(value: BankValue): number {
  const words: Record<string, number> = { easy: 1, medium: 3, hard: 5 };
  const choice = readOneOf(value, ['1', '2', '3', '4', '5', ...Object.keys(words)]);
  return words[choice] ?? Number(choice);
}

function readFlag(value: BankValue): boolean {
  return ['true', 'yes'].includes(readOneOf(value, ['true', 'false', 'yes', 'no']));
}

function readOneOf<TChoice extends string>(value: BankValue, choices: readonly TChoice[]): TChoice {
  const typed = value.text().trim();
  const choice = choices.find((candidate) => candidate === typed.normalize('NFKC').toLowerCase().replace(/\.0*$/, ''));
  return choice ?? value.refuse(`is "${typed}", but must be one of: ${choices.join(', ')}.`);
}

/** A key that survives reordering the file, so that progress stays with the question. */
function fingerprint(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 10);
}
