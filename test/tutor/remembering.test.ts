import { describe, expect, test } from 'vitest';
import { continueFork, forkConversation, replay } from '../../src/debug/index.js';
import { tutorProgress } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { databases } from '../helpers/databases.js';
import { all, numbered, openCourse, range, said, shownNumber } from './lessons.js';

const day = 24 * 60 * 60 * 1000;

async function open(engineOptions = {}, count = 8) {
  const clock = manualClock();
  const questions = range(count).map((n) => numbered(n));
  const tutor = await openCourse(questions, {}, { clock, ...engineOptions });
  return Object.assign(tutor, {
    wait: (days) => clock.advance(days * day),
    /** For each question, the days until it is due. */
    async schedule(user = 'me') {
      const rows = await tutor.rows(`select card, due_at from turnstate_cards where user_id = '${user}'`);
      return Object.fromEntries(rows.map(({ card, due_at }) => [card.split('/')[1], (due_at - clock.now()) / day]));
    },
  });
}

describe('someone who comes back', () => {
  test.each([
    [['1', '2'], 'hi', /^Welcome back\. You are working on Basics, and have passed 2 of 5\.\nQuestion 3/],
    [['1'], '2', /^Welcome back.*1 of 5\.\nCorrect/],
    [['/pause'], 'hello', /^Welcome back.*\nThe round is paused/],
    [['1', '2', '3', '4', '5'], 'hi', /^Welcome back\. Last time you finished Basics\.\n.*Basics \(5 due\)/],
    [['1', '/quit'], 'basics', /^Welcome back\. Last time you passed 1 of 5 on Basics\.\n.*review: 1/],
  ])('after %j and says "%s" is told where they were, once', async (before, text, expected) => {
    const tutor = await open();
    await tutor.sayAll(['basics', ...before]);
    tutor.wait(7);
    expect(said(await tutor.say(text))).toMatch(expected);
    expect(said(await tutor.say(text))).not.toContain('Welcome');
  });

  test('is known in a new conversation, and a newcomer is not', async () => {
    const tutor = await open();
    expect(said(await tutor.say('hi'))).not.toContain('Welcome');
    await tutor.sayAll(['basics', '1', '2']);
    expect(said(await tutor.say('你好', { conversationId: 'd', locale: 'zh-CN' }))).toMatch(/^欢迎回来.*答对了 2 题/);
  });
});

describe.each(databases)('review on $name', ({ create }) => {
  test("follows the engine's clock, changes no pass, and replays exactly", async () => {
    const tutor = await open({ database: await create() });
    const { view } = await tutor.sayAll(['basics', '1', '0', '2', '/hint', '3', '/solution', '6', '5']);
    const progress = await all(tutorProgress(tutor));
    expect(await tutor.schedule()).toEqual({ q1: 3, q2: 1, q3: 2, q4: 1, q5: 3, q6: 3 });
    expect(said(await tutor.say('/review'))).toContain('Nothing is due');

    tutor.wait(2);
    const listed = (await tutor.say('/topics')).replies.at(-1);
    expect(listed).toMatchObject({ text: expect.stringContaining('Basics (3 due)'), choices: ['Basics', '/review'] });
    expect(said(await tutor.say('/progress'))).toContain('Basics (3 due)');
    const first = await tutor.say("let's review");
    expect(said(first)).toMatch(/Review 1 of 3.*f2/s);
    expect(first.view).toMatchObject({ phase: 'WAIT_ANSWER', passed: 5, review: { currentIndex: 0, total: 3 } });

    const last = await tutor.sayAll(['2', '0', '0', '4', '/solution']);
    expect([said(last), last.view]).toEqual([expect.stringContaining('end of this review'), view]);
    const { q2, q3, q4 } = await tutor.schedule();
    expect([q2 > 1, q3, q4]).toEqual([true, 1, 1]);
    expect(await all(tutorProgress(tutor))).toEqual(progress);
    tutor.wait(100);
    expect(await replay(tutor)).toMatchObject({ ok: true, identical: 1 });
  });

  test('is erased with the learner, and an erased conversation takes its share with it', async () => {
    const tutor = await open({ database: await create() });
    await tutor.sayAll(['basics', '1', '2']);
    await tutor.sayAll(['basics', '1'], { userId: 'you', conversationId: 'yours' });
    tutor.wait(3);
    const [mine, yours] = [await tutor.schedule(), await tutor.schedule('you')];
    await tutor.sayAll(['/review', '1', '0'], { conversationId: 'd' });
    expect(await tutor.schedule()).not.toEqual(mine);
    await tutor.erase({ conversationId: 'd' });
    expect(await tutor.schedule()).toEqual(mine);

    await tutor.sayAll(['/review', '1'], { conversationId: 'e' });
    await tutor.erase({ conversationId: 'c' });
    expect(await tutor.schedule()).toEqual({});
    expect(said(await tutor.say('/replace', { conversationId: 'e' }))).toContain('end of this review');
    await tutor.sayAll(['basics', '1'], { conversationId: 'e' });
    await tutor.erase({ userId: 'me' });
    expect(await tutor.rows('select distinct user_id from turnstate_recalls')).toEqual([{ user_id: 'you' }]);
    expect([await tutor.schedule(), await tutor.schedule('you')]).toEqual([{}, yours]);
  });
});

test('a review in mid-round leaves out the open question, and then returns to it', async () => {
  const tutor = await open();
  const { view } = await tutor.sayAll(['basics', '1', '2', '0', '/pause']);
  tutor.wait(9);
  expect(said(await tutor.say('/review'))).toContain('Review 1 of 2');
  const turn = await tutor.sayAll(['1', '/quit']);
  expect([shownNumber(turn), turn.view]).toEqual(['3', { ...view, phase: 'WAIT_ANSWER' }]);
  expect(said(await tutor.say('/review'))).toContain('Review 1 of 1');
});

test('a review holds ten questions, and says how many more are due', async () => {
  const tutor = await open({}, 15);
  for (const first of [1, 6, 11]) await tutor.sayAll(['basics', ...range(5).map((n) => `${first + n - 1}`)]);
  tutor.wait(9);
  expect(said(await tutor.sayAll(['/review', ...Array(10).fill('/solution')]))).toContain('due for review: 5');
});

test('a review in a fork moves no schedule', async () => {
  const tutor = await open();
  await tutor.sayAll(['basics', '1', '/quit']);
  tutor.wait(9);
  await tutor.say('/review');
  const before = await tutor.schedule();
  let fork = await forkConversation(tutor, 'c', { at: 4 });
  for (const text of ['1', '/review']) fork = await continueFork(tutor, fork, { type: 'message', text });
  expect([said(fork.turns.at(-1)), await tutor.schedule()]).toEqual([
    expect.stringContaining('Nothing is due'),
    before,
  ]);
});
