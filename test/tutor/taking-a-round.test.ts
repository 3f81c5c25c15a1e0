import { describe, expect, test } from 'vitest';
import { gate } from '../helpers/engines.js';
import { openScripted, rights, said } from './lessons.js';

const down = async () => {
  throw new Error('down');
};
const questions = (...texts) => texts.map((question) => ({ question, rubric: 'r' }));

describe('a round', () => {
  test('ends with the fifth pass, and only then suggests a topic', async () => {
    const tutor = await openScripted();
    const first = await tutor.say('列表');
    expect(first.view).toMatchObject({ phase: 'WAIT_ANSWER', topic: 'lists', currentIndex: 0, passed: 0 });
    expect(new Set(first.view.questionIds).size).toBe(5);

    const fourth = await tutor.sayAll(['right', 'wrong', 'right', 'wrong', 'right', 'right']);
    expect(said(fourth)).toBe('Correct. Feedback.\nQuestion 5 of 5\nQ5 on 列表?');
    expect(tutor.suggested).toEqual([]);

    const last = await tutor.say('right');
    expect(last.view).toMatchObject({ phase: 'TOPIC_DONE', currentIndex: null, passed: 5 });
    expect(said(last)).toContain('Shall we practise dictionaries next?');
    expect(tutor.suggested).toMatchObject([
      { topic: 'lists', locale: 'en', mastery: [{ topic: 'lists', roundsFinished: 1, passed: 5, attempts: 7 }] },
    ]);
  });

  test('is not finished by wrong answers, nor by the passes of an earlier round', async () => {
    const tutor = await openScripted();
    const turn = await tutor.sayAll(['lists', ...rights(5), 'lists', ...Array(6).fill('wrong')]);
    expect(turn.view).toMatchObject({ phase: 'WAIT_ANSWER', currentIndex: 0, passed: 0 });
  });

  test('takes an answer that names a topic for an answer', async () => {
    const tutor = await openScripted();
    await tutor.sayAll(['lists', 'dictionaries']);
    expect([tutor.made.length, tutor.graded.length]).toEqual([1, 1]);
  });

  test.each([
    ['four questions', async () => questions('a', 'b', 'c', 'd')],
    ['six questions', async () => questions('a', 'b', 'c', 'd', 'e', 'f')],
    ['a repeated question', async () => questions('a', 'b', 'c', 'd', ' A ')],
    ['a blank question', async () => questions('a', 'b', 'c', 'd', ' ')],
    ['nothing', async () => undefined],
    ['a failure', down],
  ])('does not start from %s, and the developer is told', async (_, makeQuestions) => {
    const tutor = await openScripted({ makeQuestions });
    const turn = await tutor.say('lists');
    expect([turn.view.phase, said(turn)]).toEqual(['WAIT_TOPIC', expect.stringContaining('could not prepare')]);
    expect(tutor.errors).toMatchObject([{ name: 'prepareRound' }]);
    expect(await tutor.rows('select * from turnstate_topics')).toEqual([]);
  });

  test('does not start from an essay', async () => {
    const tutor = await openScripted();
    expect(said(await tutor.say('lists '.repeat(40)))).toContain('too long');
    expect(tutor.made).toEqual([]);
  });
});

describe('grading', () => {
  test('gets the answer exactly as typed, and nothing else about the learner', async () => {
    const tutor = await openScripted();
    const answers = [
      '/',
      '//',
      '// 2',
      '/2',
      '/ x',
      '/usr/bin',
      '0',
      'false',
      'x²',
      '  for i in x:\r\n    print（i）\n',
    ];
    await tutor.sayAll(['operators', ...answers]);
    expect(tutor.graded.map(({ answer }) => answer)).toEqual(answers);
    const { signal, reportUsage, ...data } = tutor.graded[0];
    expect(data).toEqual({ question: 'Q1 on operators?', rubric: 'SECRET-1', answer: '/', locale: 'en' });
    expect(signal).toBeInstanceOf(AbortSignal);
  });

  test.each([
    ['throws', down],
    ['gives a string for a verdict', async () => ({ correct: 'true', feedback: 'ok' })],
    ['gives null', async () => null],
  ])('that %s is neither a pass nor an attempt', async (_, gradeAnswer) => {
    const tutor = await openScripted({ gradeAnswer });
    const { promptId } = await tutor.say('lists');
    const turn = await tutor.say('right');
    expect(turn).toMatchObject({ promptId, view: { phase: 'WAIT_ANSWER', passed: 0 } });
    expect(said(turn)).toContain('could not grade');
    expect(await tutor.rows('select * from turnstate_attempts')).toEqual([]);
  });

  test('offers help from the second miss of a question', async () => {
    const tutor = await openScripted();
    const offered = async (text) => (await tutor.say(text)).replies.at(-1).choices;
    await tutor.say('lists');
    expect(await offered('wrong')).toBeUndefined();
    expect(await offered('wrong')).toEqual(['/hint', '/replace']);
    await tutor.say('right');
    expect(await offered('wrong')).toBeUndefined();
  });

  test('speaks the locale of the latest message', async () => {
    const tutor = await openScripted();
    await tutor.say('lists');
    expect(said(await tutor.say('right', { locale: 'zh_TW' }))).toMatch(/^答對了！Feedback\.\n第 2 題/);
    expect(said(await tutor.say('/help', { locale: 'zh-Hans' }))).toContain('这份说明');
    expect(said(await tutor.say('wrong'))).toContain('还不对');
  });
});

describe('a prompt', () => {
  test('is new for each question, and kept by a miss, a blank and a hint', async () => {
    const tutor = await openScripted();
    const prompts = [];
    for (const text of ['lists', 'wrong', ' \u200b', '/hint', 'right', '/replace']) {
      prompts.push((await tutor.say(text)).promptId);
    }
    expect(prompts).toEqual(['p1', 'p1', 'p1', 'p1', 'p5', 'p6']);
  });

  test('that has passed makes a message stale: it is not graded and starts nothing', async () => {
    const tutor = await openScripted();
    const { promptId: replyTo } = await tutor.say('lists');
    await tutor.say('right');
    for (const text of ['right', '/replace', '/quit']) {
      expect(said(await tutor.say(text, { replyTo }))).toBe('Question 2 of 5\nQ2 on lists?');
    }
    await tutor.sayAll(rights(4));
    for (const text of ['yes', 'sets']) expect(said(await tutor.say(text, { replyTo }))).toContain('Shall we practise');
    expect([tutor.made.length, tutor.graded.length]).toEqual([1, 5]);
  });

  test('is answered once by a double click', async () => {
    const grading = gate();
    const tutor = await openScripted({
      gradeAnswer: () => grading.pass().then(() => ({ correct: true, feedback: '' })),
    });
    await tutor.say('lists');
    const clicks = Promise.all([tutor.say('right'), tutor.say('right')]);
    await grading.reached;
    grading.open();
    expect((await clicks).map(({ view }) => view.passed)).toEqual([1, 1]);
  });
});

describe('after a round', () => {
  const finished = async (options) => {
    const tutor = await openScripted(options);
    await tutor.sayAll(['lists', ...rights(5)]);
    return tutor;
  };

  test('thanks, no and goodbye start nothing', async () => {
    const tutor = await finished();
    const texts = [
      'thanks!',
      'No, thanks',
      'ok thanks',
      'bye',
      'Thank you so much for the lesson!',
      '謝謝老師的指導',
      "I'm done for today",
      '谢谢老师',
      '好的，謝謝老師',
      '不用了',
    ];
    for (const text of texts) expect(said(await tutor.say(text)), text).toContain('Good work');
    expect(tutor.made).toHaveLength(1);
  });

  test.each(['Yes', 'ok', 'yes, thanks', 'next topic', '好啊', '好的老师'])(
    '"%s" takes the suggestion',
    async (text) => {
      const tutor = await finished();
      expect((await tutor.say(text)).view).toMatchObject({ phase: 'WAIT_ANSWER', topic: 'dictionaries', passed: 0 });
    },
  );

  test.each(['sets', '/topic sets', 'no, sets please', '不要，我想学集合'])(
    '"%s" starts another topic',
    async (text) => {
      const tutor = await finished();
      expect((await tutor.say(text)).view).toMatchObject({ phase: 'WAIT_ANSWER', topic: 'sets' });
    },
  );

  test('a failed suggestion keeps the pass and the mastery, and leaves nothing to say yes to', async () => {
    const tutor = await finished({ suggestTopic: down });
    expect((await tutor.say('yes')).view).toMatchObject({ phase: 'TOPIC_DONE', passed: 5 });
    expect(await tutor.rows('select rounds_finished, passed from turnstate_mastery')).toEqual([
      { rounds_finished: 1, passed: 5 },
    ]);
  });

  test('a declined topic leaves the suggestion standing', async () => {
    const makeQuestions = async ({ topic }) => (topic === 'cooking' ? null : questions('a', 'b', 'c', 'd', 'e'));
    const tutor = await finished({ makeQuestions });
    const declined = await tutor.say('cooking');
    expect([declined.view.phase, said(declined)]).toEqual([
      'TOPIC_DONE',
      expect.stringContaining('only help with Python'),
    ]);
    expect((await tutor.say('yes')).view.topic).toBe('dictionaries');
  });
});
