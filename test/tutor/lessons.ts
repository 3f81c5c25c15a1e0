import { sql } from 'kysely';
import { builtInBank } from '../../src/flows/tutor/bank/index.js';
import { tutorFlow } from '../../src/index.js';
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
  if (answer === 'solved') return { passed: true };
  return { passed: false, problem: { kind: 'wrong_value', call, expected: expect, actual: '[]' } };
}

/** Plays a round of the built-in bank with `pretendPython`, missing the given positions once. */
export async function playRound(tutor, topic, { miss = [], ...rest } = {}) {
  const keys = [];
  let turn = await tutor.say(topic, rest);
  for (let position = 0; position < 5; position++) {
    const { key, output = 'solved' } = shownQuestion(turn, rest.locale);
    keys.push(key);
    for (const _ of miss.filter((missed) => missed === position)) await tutor.say('no idea', rest);
    turn = await tutor.say(output, rest);
  }
  return { keys, turn };
}
