import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInBank } from '../../src/flows/tutor/bank/index.js';
import { manualClock, scriptedModel } from '../../src/testing/index.js';
import { scratchFolder } from '../helpers/databases.js';
import {
  bankOf,
  numbered,
  openCourse,
  openTutor,
  playRound,
  pretendPython,
  range,
  rightAnswer,
  said,
  shownNumber,
  shownQuestion,
} from './lessons.js';

const withBank = (options = {}, engineOptions = {}) =>
  openTutor({ checkPython: pretendPython, ...options }, engineOptions);

const teachersBank = (offset = 0) =>
  bankOf({ name: 'Week one', questions: range(5).map((n) => numbered(n, { output: `${n + offset}` })) });

/** Plays a round of `numbered` questions, missing the given ones once, and gives their numbers. */
async function playNumbered(tutor, topic, { miss = [], ...rest } = {}) {
  const asked = [];
  let turn = await tutor.say(topic, rest);
  while (turn.view.phase === 'WAIT_ANSWER') {
    asked.push(Number(shownNumber(turn)));
    for (const _ of miss.filter((number) => number === asked.at(-1))) await tutor.say('wrong', rest);
    turn = await tutor.say(shownNumber(turn), rest);
  }
  return { asked, turn };
}

test('an unknown topic lists the known ones, in the locale', async () => {
  const tutor = await withBank();
  const { replies, view } = await tutor.say('裝飾器', { locale: 'zh-TW' });
  expect(view.phase).toBe('WAIT_TOPIC');
  expect(replies[0].text).toContain('串列、迴圈');
  expect(replies[0].choices).toHaveLength(builtInBank().topics.length);
  expect((await tutor.say('串列')).view.topic).toBe('lists');
});

test('a second round asks what is unseen and what was once failed, even in another locale', async () => {
  const tutor = await openCourse(range(10).map((n) => numbered(n)));
  expect((await playNumbered(tutor, 'basics', { miss: [2] })).asked).toEqual([1, 2, 3, 4, 5]);
  expect((await playNumbered(tutor, 'basics', { conversationId: 'd', locale: 'zh-TW' })).asked).toEqual([
    2, 6, 7, 8, 9,
  ]);
  expect((await playNumbered(tutor, 'basics')).asked).toContain(10);
});

test('an answer that was shown cannot be copied into a new round, and its question returns a day later', async () => {
  const clock = manualClock();
  const aDayLater = () => clock.advance(24 * 60 * 60 * 1000);
  const choice = { key: 'q2', code: 'print(f2())', choices: [2, 0], answer: 2 };
  const tutor = await openCourse(
    range(9).map((n) => (n === 2 ? choice : numbered(n))),
    {},
    { clock },
  );
  const firstOfNewRound = async () => shownNumber(await tutor.sayAll(['/quit', 'basics']));

  await tutor.sayAll(['basics', '/solution', '6', 'B']);
  const offered = [await firstOfNewRound()];
  for (const _ of range(3)) offered.push(shownNumber(await tutor.say('/replace')));
  expect(offered).toEqual(['3', '9', '6', undefined]);

  aDayLater();
  expect(await firstOfNewRound()).toBe('1');
  await tutor.sayAll(['/quit', '/review', '/solution', '/solution']);
  expect(await firstOfNewRound()).toBe('3');
});

test("one learner's history does not choose another's questions", async () => {
  const tutor = await withBank();
  const mine = await playRound(tutor, 'sets');
  expect((await playRound(tutor, 'sets', { conversationId: 'd', userId: 'you' })).keys).toEqual(mine.keys);
});

test('questions that a round never reached are still unseen', async () => {
  const tutor = await withBank();
  const { view } = await tutor.say('loops');
  expect((await tutor.sayAll(['/quit', 'loops'])).view.questionIds).toEqual(view.questionIds);
});

test('/replace goes through the rest of the topic, and then says that there is no more', async () => {
  const tutor = await openCourse();
  await tutor.say('basics');
  for (const next of ['6', '7', '8']) expect(shownNumber(await tutor.say('/replace'))).toBe(next);
  expect(said(await tutor.say('/replace'))).toContain('no other question');
});

test('a replacement is of the same idea if it can be, and /replace never gives a harder one', async () => {
  const questions = [
    ...[1, 2, 3, 4].map((n) => numbered(n, { idea: 'a', difficulty: n < 3 ? 1 : 2 })),
    ...[5, 6, 7].map((n) => numbered(n, { idea: 'b', difficulty: 1 })),
    numbered(8, { idea: 'b', difficulty: 3 }),
  ];
  const tutor = await openCourse(questions);
  expect(shownNumber(await tutor.sayAll(['basics', '1']))).toBe('5');
  expect(shownNumber(await tutor.say('too hard'))).toBe('7');
  expect(shownNumber(await tutor.say('/replace'))).toBe('2');
  expect(said(await tutor.say('/replace'))).toContain('no other question on this topic that is as easy');
  // After a worked answer the question cannot stay: those that were only skipped come back, and then a harder one.
  expect([await tutor.say('/solution'), await tutor.say('/solution')].map(shownNumber).sort()).toEqual(['5', '7']);
  expect(said(await tutor.say('/solution'))).toMatch(/a little harder.*f8/s);
});

test('a round takes a question of each idea before a second of any', async () => {
  const tutor = await openCourse(range(15).map((n) => numbered(n, { idea: `idea ${Math.ceil(n / 3)}` })));
  expect((await playNumbered(tutor, 'basics')).asked).toEqual([1, 4, 7, 10, 13]);
  expect((await playNumbered(tutor, 'basics')).asked).toEqual([2, 5, 8, 11, 14]);
});

test('a question with only a rubric is asked only if something can grade it', async () => {
  const open = { key: 'open', question: 'Why?', rubric: 'Because.' };
  const questions = [open, ...range(5).map((n) => numbered(n))];
  expect(shownNumber(await (await openCourse(questions)).say('basics'))).toBe('1');
  const gradeAnswer = async () => ({ correct: true, feedback: '' });
  expect(said(await (await openCourse(questions, { gradeAnswer })).say('basics'))).toContain('Why?');

  const tooFew = await openCourse(questions.slice(0, 5));
  expect((await tooFew.say('basics')).view.phase).toBe('WAIT_TOPIC');
  expect(tooFew.errors[0].error.message).toMatch(/only 4 questions.*model or gradeAnswer/);
});

test('the next topic is the next unfinished one, unless an earlier one went badly', async () => {
  const topics = ['alpha', 'beta', 'gamma', 'delta'].map((name) => ({
    name,
    questions: range(5).map((n) => numbered(n)),
  }));
  const tutor = await withBank({ bank: await bankOf(...topics) });
  const suggested = async (topic, miss) =>
    said((await playNumbered(tutor, topic, { miss })).turn).match(/practise (\w+) next/)[1];
  expect(await suggested('beta', [])).toBe('gamma');
  expect(await suggested('alpha', [1, 1, 2, 2, 3, 3])).toBe('gamma');
  expect(await suggested('gamma', [])).toBe('alpha');
});

test("a teacher's topic comes from the teacher's bank, even with a model", async () => {
  const model = scriptedModel([{ topicKey: null, questions: [] }]);
  const tutor = await withBank({ model, bank: await teachersBank() });
  const turn = await tutor.sayAll(['week one', '1', '2', '3', '4', '5']);
  expect([turn.view.phase, model.requests.length]).toEqual(['TOPIC_DONE', 0]);
  expect(said(await tutor.say('cooking'))).toContain('only help with Python');
  expect(model.requests).toHaveLength(1);
});

test('a changed bank grades new rounds, and leaves a round under way as it was asked', async () => {
  const database = join(scratchFolder(), 'test.db');
  const before = await withBank({ bank: await teachersBank() }, { database });
  await before.say('week one');
  await before.close();
  const after = await withBank({ bank: await teachersBank(10) }, { database });
  const you = { conversationId: 'd', userId: 'you' };
  expect((await after.sayAll(['week one', '1'], you)).view.passed).toBe(0);
  expect((await after.say('11', you)).view.passed).toBe(1);
  expect((await after.say('1')).view.passed).toBe(1);
});
test('in a first round of the built-in bank, every question has a replacement of its idea that is no harder', async () => {
  const tutor = await withBank();
  for (const { key: topic } of builtInBank().topics) {
    for (const position of [0, 2, 4]) {
      const learner = { conversationId: topic + position, userId: topic + position };
      let turn = await tutor.say(topic, learner);
      while (turn.view.passed < position) turn = await tutor.say(rightAnswer(shownQuestion(turn)), learner);
      const [before, after] = [shownQuestion(turn), shownQuestion(await tutor.say('/replace', learner))];
      expect(after?.idea, before.key).toBe(before.idea);
      expect(after?.difficulty, before.key).toBeLessThanOrEqual(before.difficulty);
    }
  }
});
