import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadBank } from '../../src/index.js';
import { scriptedModel } from '../../src/testing/index.js';
import { scratchFolder } from '../helpers/databases.js';
import { openTutor, playRound, pretendPython, said, shownQuestion } from './lessons.js';

const withBank = (options = {}, engineOptions = {}) =>
  openTutor({ checkPython: pretendPython, ...options }, engineOptions);

async function teachersBank(offset = 0) {
  const questions = [1, 2, 3, 4, 5].map((n) => ({ key: `q${n}`, code: `print(f(${n}))`, output: `${n + offset}` }));
  const file = join(scratchFolder(), 'bank.json');
  writeFileSync(file, JSON.stringify({ topics: [{ name: 'Week one', questions }] }));
  return loadBank(file);
}

test('an unknown topic lists the known ones, in the locale', async () => {
  const tutor = await withBank();
  const { replies, view } = await tutor.say('裝飾器', { locale: 'zh-TW' });
  expect(view.phase).toBe('WAIT_TOPIC');
  expect(replies[0].text).toContain('串列、迴圈');
  expect(replies[0].choices).toHaveLength(13);
  expect((await tutor.say(replies[0].choices[4])).view.topic).toBe('lists');
});

test('a second round asks what is unseen and what was once failed, even in another locale', async () => {
  const tutor = await withBank();
  const first = await playRound(tutor, 'lists', { miss: [1] });
  const second = await playRound(tutor, '我想練習串列', { conversationId: 'd', locale: 'zh-TW' });
  expect(second.keys.filter((key) => first.keys.includes(key))).toEqual([first.keys[1]]);
  const third = await playRound(tutor, 'lists');
  expect(new Set([...first.keys, ...second.keys, ...third.keys]).size).toBe(10);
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
  const tutor = await withBank();
  const keys = [shownQuestion(await tutor.say('strings')).key];
  for (let n = 0; n < 5; n++) keys.push(shownQuestion(await tutor.say('/replace')).key);
  expect(new Set(keys).size).toBe(6);
  expect(said(await tutor.say('/replace'))).toContain('no other question');
});

test('the next topic is the next unfinished one, unless an earlier one went badly', async () => {
  const tutor = await withBank();
  const suggested = async (topic, miss) =>
    said((await playRound(tutor, topic, { miss })).turn).match(/practise (\w+) next/)[1];
  expect(await suggested('numbers', [])).toBe('strings');
  expect(await suggested('variables', [0, 0, 1, 1, 2, 2])).toBe('strings');
  expect(await suggested('strings', [])).toBe('variables');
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
