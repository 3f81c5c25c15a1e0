import { describe, expect, test } from 'vitest';
import { tutorFlow } from '../../src/index.js';
import { systemClock } from '../../src/runtime/clock.js';
import { runLive } from '../../src/runtime/run-live.js';
import { recordsOf } from '../../src/runtime/step.js';
import { databases } from '../helpers/databases.js';
import { bankOf, numbered, openScripted, openTutor, range, rights, said, shownNumber } from './lessons.js';

const tables = [
  'topics',
  'questions',
  'rounds',
  'round_questions',
  'attempts',
  'mastery',
  'recalls',
  'cards',
  'erasing_rounds',
];
const learner = (name) => ({ conversationId: name, userId: name });

async function dump(tutor, names = tables) {
  const rows = await Promise.all(names.map((name) => tutor.rows(`select * from turnstate_${name}`)));
  return Object.fromEntries(names.map((name, index) => [name, rows[index]]));
}

describe.each(databases)('on $name', ({ name, create }) => {
  const open = async (options) => openScripted(options, { database: await create() });

  test('a round goes on after a restart, and leaves its rows', async () => {
    const database = await create();
    const before = await openScripted({}, { database });
    const { view } = await before.sayAll(['lists', 'right']);
    await before.say('wrong\0 \ud800', { requestId: 'r-1' });
    await before.close();
    const tutor = await openScripted({}, { database });
    await tutor.say('wrong\0 \ud800', { requestId: 'r-1' });
    expect((await tutor.sayAll(['/replace', ...rights(4)])).view.phase).toBe('TOPIC_DONE');

    const { rounds, attempts, mastery } = await dump(tutor);
    expect(rounds).toMatchObject([{ user_id: 'me', conversation_id: 'c', topic_key: 'lists', status: 'finished' }]);
    expect(mastery).toMatchObject([{ user_id: 'me', topic_key: 'lists', rounds_finished: 1, passed: 5, attempts: 6 }]);
    expect(attempts.filter(({ correct }) => !correct)).toMatchObject([
      {
        question_id: view.questionIds[1],
        request_id: 'r-1',
        response: 'wrong\0 \ud800',
        feedback: 'Feedback.',
        decided_by: 'model',
      },
    ]);
    const asked = await tutor.rows('select * from turnstate_round_questions order by position, status desc');
    expect(asked.map(({ position, status, misses }) => `${position} ${status} ${misses}`)).toEqual([
      '0 passed 0',
      '1 replaced 1',
      '1 passed 0',
      '2 passed 0',
      '3 passed 0',
      '4 passed 0',
    ]);
  });

  test('all the names of a topic are one row', async () => {
    const tutor = await open();
    for (const topic of ['List', 'lists', '列表', '串列', 'Type  Hints', 'ｔｙｐｅ hints'])
      await tutor.sayAll([topic, '/quit']);
    expect(await tutor.rows('select key from turnstate_topics order by key')).toEqual([
      { key: 'lists' },
      { key: 'type hints' },
    ]);
    expect(await tutor.rows('select distinct status from turnstate_rounds')).toEqual([{ status: 'quit' }]);
  });

  test('learners who start a new topic at once share its rows, in whatever order they got them', async () => {
    const makeQuestions = async ({ userId }) =>
      [...(Number(userId) % 2 ? 'abcde' : 'edcba')].map((question) => ({ question, rubric: 'r' }));
    const tutor = await open({ makeQuestions });
    await Promise.all(Array.from({ length: 24 }, (_, n) => tutor.say('lists', learner(`${n}`))));
    const { topics, questions, rounds } = await dump(tutor);
    expect([topics.length, questions.length, rounds.length]).toEqual([1, 5, 24]);
  });

  test("the same words are never graded by another learner's rubric", async () => {
    const makeQuestions = async ({ userId }) => [...'abcde'].map((question) => ({ question, rubric: userId }));
    const tutor = await open({ makeQuestions });
    for (const text of ['lists', 'right']) for (const user of ['ada', 'bob']) await tutor.say(text, learner(user));
    expect(tutor.graded.map(({ rubric }) => rubric)).toEqual(['ada', 'bob']);
  });

  test('the database refuses to change an attempt', async () => {
    const tutor = await open();
    await tutor.sayAll(['lists', 'wrong']);
    const { attempts } = await dump(tutor);
    for (const query of [
      'update turnstate_attempts set correct = 1',
      'delete from turnstate_attempts',
      ...(name === 'SQLite'
        ? ['insert or replace into turnstate_attempts select * from turnstate_attempts']
        : ['truncate turnstate_attempts', 'truncate turnstate_topics cascade']),
    ]) {
      await expect(tutor.rows(query), query).rejects.toThrow('An attempt cannot be changed');
    }
    expect((await dump(tutor)).attempts).toEqual(attempts);
  });

  test('erasing a user leaves exactly what the others gave rise to', async () => {
    const tutor = await open();
    await tutor.sayAll(['lists', 'wrong'], learner('bob'));
    const before = await dump(tutor);
    await tutor.sayAll(['lists', '/replace', ...rights(5), 'my diary', 'dear diary']);
    await tutor.sayAll(['sets', 'right'], { conversationId: 'd' });
    await tutor.erase({ userId: 'me' });
    expect(await dump(tutor)).toEqual(before);
    expect(JSON.stringify(await dump(tutor, ['turns', 'conversations']))).not.toContain('diary');
    expect((await tutor.say('right', learner('bob'))).view.passed).toBe(1);
    await expect(tutor.rows('delete from turnstate_attempts')).rejects.toThrow('An attempt cannot be changed');
  });

  test("erasing a conversation takes its share out of the learner's mastery", async () => {
    const tutor = await open();
    await tutor.sayAll(['lists', 'wrong', 'right'], { conversationId: 'kept' });
    const { mastery, ...before } = await dump(tutor);
    await tutor.sayAll(['lists', 'wrong', ...rights(5), 'my diary', 'dear diary']);
    await tutor.erase({ conversationId: 'c' });
    expect(await dump(tutor)).toEqual({ ...before, mastery: [{ ...mastery[0], updated_at: expect.any(Number) }] });
  });
});

test('a question that is stored already is not written into the turn again', async () => {
  const tutor = await openScripted();
  for (const user of ['ada', 'bob']) await tutor.say('lists', learner(user));
  expect(JSON.stringify(await tutor.turns('ada'))).toContain('SECRET');
  expect(JSON.stringify(await tutor.turns('bob'))).not.toContain('SECRET');
});

test('turns that write no rows, as in a fork, go on from their own records', async () => {
  const { db } = await openTutor();
  const flow = tutorFlow({ bank: await bankOf({ name: 'lists', questions: range(8).map((n) => numbered(n)) }) });
  const services = { clock: systemClock, db, taskTimeout: 10_000, history: async () => [], unwritten: [] };
  let step;
  const say = async (text) => {
    const event = { type: 'message', text, stale: false, locale: 'en' };
    step = await runLive(
      flow,
      { ...learner('me'), seq: 1, now: 0, seed: 's', snapshot: step?.snapshot, event },
      services,
    );
    services.unwritten.push(...recordsOf(step.trace));
    return step;
  };
  await say('lists');
  await say('/solution');
  const passed = [];
  while (step.view.phase === 'WAIT_ANSWER') {
    passed.push(shownNumber(step));
    await say(passed.at(-1));
  }
  expect(passed).toEqual(['6', '2', '3', '4', '5']);
  expect(said(await say('/progress'))).toBe('lists: 5 of 5 answers right; rounds finished: 1');
  // Question 1 waits, since its answer was shown.
  expect(shownNumber(await say('lists'))).toBe('2');
});
