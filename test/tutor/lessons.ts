import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { builtInBank } from '../../src/flows/tutor/bank/index.js';
import { loadBank, tutorFlow } from '../../src/index.js';
import { scratchFolder } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';

export const said = (turn) => turn.replies.map(({ text }) => text).join('\n');

/** Functions that need no model: questions are numbered as they are made, and an answer is right if it says so. */
export function scriptedOptions(calls = { made: [], graded: [], suggested: [] }) {
  return {
    async makeQuestions(input) {
      calls.made.push(input);
      const first = input.count === 1 ? input.exclude.length + 1 : 1;
      return Array.from({ length: input.count }, (_, index) => ({
        question: `Q${first + index} on ${input.topic}?`,
        rubric: `SECRET-${first + index}`,
        hints: ['Gentle hint.', 'Plain hint.'],
      }));
    },
    async gradeAnswer(input) {
      calls.graded.push(input);
      return { correct: input.answer.startsWith('right'), feedback: 'Feedback.' };
    },
    async suggestTopic(input) {
      calls.suggested.push(input);
      return 'dictionaries';
    },
  };
}

export async function openTutor(options = {}, engineOptions = {}) {
  const engine = await openEngine({ flows: [tutorFlow(options)], ...engineOptions });
  return Object.assign(engine, {
    async sayAll(texts, rest = {}) {
      let turn;
      for (const text of texts) turn = await engine.say(text, rest);
      return turn;
    },
    rows: async (query) => (await sql.raw(query).execute(engine.db)).rows,
  });
}

export async function openScripted(options = {}, engineOptions = {}) {
  const calls = { made: [], graded: [], suggested: [] };
  return Object.assign(await openTutor({ ...scriptedOptions(calls), ...options }, engineOptions), calls);
}

export const rights = (count) => Array(count).fill('right');

const bank = builtInBank();

/** The built-in bank's question that a turn shows. */
export function shownQuestion(turn, locale = 'en') {
  return bank.questions(turn.view.topic, locale).find(({ question }) => said(turn).includes(question));
}

/** Stands in for Python: the answer "solved" passes. */
export async function pretendPython({ answer, cases: [{ call, expect }] }) {
  // A program case arrives with the learner's code inside a string.
  if (answer === 'solved' || answer.includes('"solved"')) return { passed: true };
  return { passed: false, problem: { kind: 'wrong_value', call, expected: expect, actual: '[]' } };
}

/** What passes a question of the built-in bank under `pretendPython`. */
export const rightAnswer = ({ choices, correctChoice, output }) => choices?.[correctChoice] ?? output ?? 'solved';

/** Plays a round of the built-in bank with `pretendPython`, missing the given positions once. */
export async function playRound(tutor, topic, { miss = [], ...rest } = {}) {
  const keys = [];
  let turn = await tutor.say(topic, rest);
  for (let position = 0; position < 5; position++) {
    const question = shownQuestion(turn, rest.locale);
    keys.push(question.key);
    for (const _ of miss.filter((missed) => missed === position)) await tutor.say('wrong', rest);
    turn = await tutor.say(rightAnswer(question), rest);
  }
  return { keys, turn };
}

/** A question to predict, whose answer is its number. */
export const numbered = (n, rest = {}) => ({
  key: `q${n}`,
  code: `print(f${n}())`,
  output: `${n}`,
  hints: [`Gentle ${n}.`, `Plain ${n}.`],
  explanation: `Because ${n}.`,
  ...rest,
});

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

export async function bankOf(...topics) {
  const file = join(scratchFolder(), 'bank.json');
  writeFileSync(file, JSON.stringify({ topics }));
  return loadBank(file);
}

/** The tutor on one topic, "Basics". */
export async function openCourse(questions = range(8).map((n) => numbered(n)), options = {}, engineOptions = {}) {
  const bank = await bankOf({ name: 'Basics', lesson: 'THE LESSON', questions });
  return openTutor({ bank, checkPython: pretendPython, ...options }, engineOptions);
}

/** The number of the `numbered` question that a turn shows last. */
export const shownNumber = (turn) => [...said(turn).matchAll(/print\(f(\d+)\(\)\)/g)].at(-1)?.[1];

export async function all(rows) {
  const result = [];
  for await (const row of rows) result.push(row);
  return result;
}
