import { expect, test } from 'vitest';
import { openScripted, rights, said } from './lessons.js';

test('commands are read in any case and width, are no attempts, and never show a rubric', async () => {
  const tutor = await openScripted();
  const turns = [await tutor.say('/TOPIC lists')];
  for (const text of [
    '/HINT',
    '／ｈｉｎｔ',
    ' /hint please',
    '/Progress',
    '/help',
    '',
    '/resume',
    '/pause',
    '/resume',
  ]) {
    turns.push(await tutor.say(text));
  }
  expect(turns.at(-1).view).toMatchObject({ phase: 'WAIT_ANSWER', topic: 'lists', currentIndex: 0 });
  expect(tutor.graded).toEqual([]);
  expect(JSON.stringify([turns, await tutor.get('c'), await tutor.history('c')])).not.toContain('SECRET');
});

test.each(['/hnit', '/hints', '/提示'])('%s shows the help', async (text) => {
  const tutor = await openScripted();
  expect(said(await tutor.say(text))).toContain('/replace');
  expect(said(await tutor.sayAll(['lists', text]))).toContain('/replace');
  expect([tutor.made.length, tutor.graded.length]).toEqual([1, 0]);
});

test('hints come in steps, and start again with the next question', async () => {
  const tutor = await openScripted();
  expect(said(await tutor.sayAll(['lists', '/hint']))).toBe('Hint 1 of 2: Gentle hint.');
  expect(said(await tutor.sayAll(['wrong', '/hint']))).toBe('Hint 2 of 2: Plain hint.');
  expect(said(await tutor.say('/hint'))).toMatch(/^Hint 2 of 2: Plain hint\.\nThat was the last hint/);
  expect(said(await tutor.sayAll(['right', '/hint']))).toBe('Hint 1 of 2: Gentle hint.');
});

test('a question without hints says so', async () => {
  const makeQuestions = async () => [...'abcde'].map((question) => ({ question, rubric: 'r' }));
  const tutor = await openScripted({ makeQuestions });
  expect(said(await tutor.sayAll(['lists', '/hint']))).toContain('no hints');
});

test('nothing is graded or swapped during a pause, and /resume shows the same question', async () => {
  const tutor = await openScripted();
  await tutor.sayAll(['lists', 'right', '/pause']);
  for (const text of ['right', '', '/hint', '/replace', '/pause', '/topic sets', '/progress', '/help']) {
    expect((await tutor.say(text)).view, text).toMatchObject({ phase: 'PAUSED', currentIndex: 1 });
  }
  expect(said(await tutor.say('/resume'))).toBe('Question 2 of 5\nQ2 on lists?');
  expect((await tutor.say('/progress')).view.phase).toBe('WAIT_ANSWER');
  expect([tutor.made.length, tutor.graded.length]).toEqual([1, 1]);
});

test('/topic is refused in mid-round, and the progress kept', async () => {
  const tutor = await openScripted();
  const turn = await tutor.sayAll(['lists', 'right', '/topic sets']);
  expect(turn.view).toMatchObject({ topic: 'lists', passed: 1 });
  expect(said(turn)).toContain('/quit');
});

test('/replace swaps the current question, and is no pass', async () => {
  const tutor = await openScripted();
  const { view } = await tutor.sayAll(['list slicing', 'right']);
  const turn = await tutor.say('/replace');
  expect(said(turn)).toContain('Question 2 of 5\nQ6 on list slicing?');
  expect(turn.view).toEqual({ ...view, questionIds: view.questionIds.with(1, turn.view.questionIds[1]) });
  expect(tutor.made[1]).toMatchObject({
    count: 1,
    userId: 'me',
    exclude: expect.arrayContaining(['Q2 on list slicing?']),
  });
  await tutor.say('right');
  expect(tutor.graded.at(-1).rubric).toBe('SECRET-6');
});

test('/replace never brings back a question of this round', async () => {
  const makeQuestions = async ({ count }) =>
    [...(count === 5 ? 'abcde' : 'abcdef')].map((question) => ({ question, rubric: `${count}` }));
  const tutor = await openScripted({ makeQuestions });
  expect(said(await tutor.sayAll(['lists', '/replace']))).toMatch(/\nf$/);
  expect(said(await tutor.say('/replace'))).toContain('no other question');
});

test.each([[[]], [['/pause']], [rights(4)]])(
  '/quit after %j returns to the topics, with the history kept',
  async (texts) => {
    const tutor = await openScripted();
    const turn = await tutor.sayAll(['lists', 'right', ...texts, '/quit']);
    expect(turn.view).toEqual({ phase: 'WAIT_TOPIC', topic: null, questionIds: [], currentIndex: null, passed: 0 });
    expect(said(await tutor.say('/progress'))).toMatch(/^lists: \d of \d answers right/);
    expect((await tutor.sayAll(['sets', '/progress'])).view.phase).toBe('WAIT_ANSWER');
  },
);

test('/progress gives this round and every topic, the latest first', async () => {
  const tutor = await openScripted();
  expect(said(await tutor.say('/progress'))).toContain('not answered');
  await tutor.sayAll(['sets', 'wrong', ...rights(5)]);
  expect((await tutor.say('/progress')).view.phase).toBe('TOPIC_DONE');
  expect(said(await tutor.sayAll(['lists', 'right', '/progress'])).split('\n')).toEqual([
    'This round: 1 of 5 passed.',
    'lists: 1 of 1 answers right; rounds finished: 0',
    'sets: 5 of 6 answers right; rounds finished: 1',
  ]);
});

test('the commands of a round start nothing outside one', async () => {
  const tutor = await openScripted();
  for (const text of ['/hint', '/pause', '/resume', '/replace', '/quit', '/topic', ' ']) {
    const turn = await tutor.say(text);
    expect([turn.view.phase, said(turn)], text).toEqual(['WAIT_TOPIC', expect.stringContaining('Python topic')]);
  }
  expect(tutor.made).toEqual([]);
});
