import { describe, expect, test } from 'vitest';
import { scriptedModel } from '../../src/testing/index.js';
import { bankOf, numbered, openCourse, openScripted, openTutor, range, said, shownNumber } from './lessons.js';

const attempts = (tutor) => tutor.rows('select response, correct from turnstate_attempts');
const sixOf = (question) => range(6).map((n) => ({ ...question, question: `${n}. ${question.question}` }));

describe('a request in words', () => {
  test.each([
    ['can I have a hint?', 'Gentle 1.'],
    ['我不會', 'Gentle 1.'],
    ['换一题', 'f6'],
    ['show me the answer', 'Because 1.'],
    ['I need a break', 'paused'],
    ['what is a list?', 'THE LESSON'],
    ['how am I doing?', '0 of 5 passed'],
    ['I want to learn loops', '/quit'],
    ['I hate this', 'part of learning'],
    ['???', 'Gentle 1.'],
    ['thanks', 'f1'],
    ['I want to quit', 'The round is over'],
  ])('such as "%s" is served, and is no attempt', async (text, reply) => {
    const tutor = await openCourse();
    const turn = await tutor.sayAll(['basics', text]);
    expect([said(turn), turn.view.passed, await attempts(tutor)]).toEqual([expect.stringContaining(reply), 0, []]);
  });

  test.each([
    ['hello', { question: 'Say it.', code: 'print("hel" + "lo")', output: 'hello' }, 1],
    ['hello', { question: 'Say it.', code: 'print("hello".upper())', output: 'HELLO' }, 0],
    ['Hello', { question: 'Print it.', cases: [{ input: '', prints: 'Hello' }] }, 0],
    ['skip', { question: 'Pick.', choices: ['stop', 'skip'], answer: 'skip' }, 1],
    ['next', { question: 'Which function advances an iterator?', rubric: 'The built-in next().' }, 1],
    ['stop', { question: 'What does `continue` do?', rubric: 'It starts the following pass.' }, 1],
    ['不会', { question: 'sorted() 会不会修改原列表？', rubric: '返回新列表。' }, 1],
  ])('is an answer where "%s" could be one', async (text, question, correct) => {
    const tutor = await openCourse(sixOf(question), { gradeAnswer: async () => ({ correct: true, feedback: '' }) });
    await tutor.sayAll(['basics', text]);
    expect(await attempts(tutor)).toEqual([{ response: text, correct }]);
  });

  test('ends a pause, where even `continue` is no answer', async () => {
    const tutor = await openCourse();
    await tutor.say('basics');
    for (const text of ['continue', "I'm back", '繼續'])
      expect(shownNumber(await tutor.sayAll(['暂停', text]))).toBe('1');
    expect((await tutor.sayAll(['pause', 'show my progress', '1'])).view).toMatchObject({ phase: 'PAUSED', passed: 0 });
    expect((await tutor.say('quit')).view.phase).toBe('WAIT_TOPIC');
  });

  test('between rounds starts no round, unless a topic has that name', async () => {
    const tutor = await openScripted();
    for (const text of ['hi', "I don't know", 'my progress', 'review', '/topics', 'bye']) await tutor.say(text);
    expect(tutor.made).toEqual([]);
    const named = await openTutor({
      bank: await bankOf({ name: 'Review', questions: range(5).map((n) => numbered(n)) }),
    });
    expect(said(await named.say('hello'))).toContain('We can practise these Python topics: Review.');
    expect((await named.say('Review')).view.phase).toBe('WAIT_ANSWER');
  });
});

test('an unsure prediction is graded, and passes if it is right', async () => {
  const tutor = await openCourse();
  const turn = await tutor.sayAll([
    'basics',
    'maybe 0?',
    "I don't know, maybe 1?",
    'is it 2?',
    '应该是3吧？',
    '不確定，可能是 4 嗎',
  ]);
  expect([turn.view.passed, (await attempts(tutor)).length]).toEqual([4, 5]);
});

test.each([
  ['It prints 1.', 1],
  ['I think 1.', 1],
  ["idk maybe it's 1?", 1],
  ['答案是 1。', 1],
  ['1.', 0],
  ['It prints 1.0', 0],
])('the prediction "%s" of the output 1 earns %i', async (text, passed) => {
  const tutor = await openCourse();
  expect((await tutor.sayAll(['basics', text])).view.passed).toBe(passed);
});

describe('the lesson', () => {
  test("comes before a learner's first round, and on /lesson with the question after it", async () => {
    const tutor = await openCourse();
    expect(said(await tutor.say('basics'))).toMatch(/THE LESSON.*Question 1/s);
    expect(said(await tutor.sayAll(['1', '/lesson']))).toMatch(/THE LESSON.*Question 2/s);
    expect(said(await tutor.say('basics', { conversationId: 'd' }))).not.toContain('THE LESSON');
    expect(said(await tutor.sayAll(['/quit', '/lesson basics']))).toContain('THE LESSON');
    expect(said(await tutor.say('/lesson'))).toContain('name of a topic');
  });

  test('is that of the topic which a question mentions', async () => {
    const questions = range(5).map((n) => numbered(n));
    const bank = await bankOf({ name: 'loops', questions }, { name: 'lists', lesson: 'ON LISTS', questions });
    const tutor = await openTutor({ bank });
    expect(said(await tutor.sayAll(['loops', 'what is a list?']))).toContain('ON LISTS');
    expect(said(await tutor.say('what is a loop?'))).toContain('no lesson');
  });

  test.each([
    ['what does print do', 'first steps'],
    ['how does return work?', 'functions'],
    ['whats a list', 'lists'],
    ['input怎麼用', 'first steps'],
    ['print是幹嘛的', 'first steps'],
    ['what are the brackets for', 'tuples'],
    ['how do I print the result', 'tuples'],
  ])('for "%s", asked in a round on tuples, is that of %s', async (text, topic) => {
    const tutor = await openTutor();
    expect(said(await tutor.sayAll(['tuples', text]))).toContain(`Lesson: ${topic}\n`);
  });
});

test.each([
  [[], '串列是什麼'],
  [[], '/ask 串列是什麼'],
  [['/pause'], '串列是什麼'],
])('after %j, the question "%s" reaches the model as the learner put it', async (before, text) => {
  const model = scriptedModel([{ reply: '一排值。' }]);
  const tutor = await openCourse(undefined, { model });
  expect(said(await tutor.sayAll(['basics', ...before, text]))).toBe('一排值。');
  expect(JSON.stringify(model.requests)).toMatch(/(?<!ask )串列是什麼/);
});

describe('help', () => {
  test('climbs from hint to hint to the worked answer, which replaces the question and is no pass', async () => {
    const tutor = await openCourse();
    expect(said(await tutor.sayAll(['basics', 'idk']))).toBe('Hint 1 of 2: Gentle 1.');
    expect(said(await tutor.say('idk'))).toMatch(/^Hint 2 of 2: Plain 1\.\n.*\/solution/);
    expect(said(await tutor.say('idk'))).toMatch(/```text\n1\n```\n\nBecause 1\..*Question 1 of 5.*f6/s);
    expect((await tutor.say('1')).view.passed).toBe(0);
  });

  test('offers the worked answer after three misses', async () => {
    const tutor = await openCourse();
    const offered = async () => (await tutor.say('0')).replies.at(-1).choices;
    await tutor.sayAll(['basics', '0']);
    expect([await offered(), await offered()]).toEqual([
      ['/hint', '/replace'],
      ['/hint', '/solution', '/replace'],
    ]);
  });

  test('never shows a rubric in place of a worked answer', async () => {
    const tutor = await openScripted();
    const { view } = await tutor.say('lists');
    const turn = await tutor.say('/solution');
    expect([said(turn), turn.view]).toEqual([expect.stringMatching(/^I have no worked answer/), view]);
  });

  test('leaves a question that nothing can replace for practice, and then starts a new round', async () => {
    const tutor = await openCourse(range(5).map((n) => numbered(n)));
    expect(said(await tutor.sayAll(['basics', '1', '/solution']))).toMatch(/Because 2.*for practice/s);
    const turn = await tutor.sayAll(['0', '/pause', '/resume', '2']);
    expect([said(turn), turn.view.passed]).toEqual([expect.stringMatching(/does not count.*Question 1 of 5/s), 0]);
    expect(await attempts(tutor)).toEqual([{ response: '1', correct: 1 }]);
    expect((await tutor.sayAll(['1', '2', '3', '4', '5'])).view.phase).toBe('TOPIC_DONE');
  });

  test('tries again to replace a shown question, if that failed', async () => {
    const made = (...texts) => texts.map((question) => ({ question, rubric: 'r', explanation: 'Because.' }));
    const script = [made(...'abcde'), undefined, made('f')];
    const asked = [];
    const tutor = await openScripted({ makeQuestions: async ({ replaces }) => asked.push(replaces) && script.shift() });
    expect(said(await tutor.sayAll(['lists', '/solution']))).toMatch(/Because.*could not prepare/s);
    const turn = await tutor.say('right');
    expect([said(turn), turn.view.passed]).toEqual([expect.stringMatching(/does not count.*\nf$/s), 0]);
    expect(asked).toEqual([undefined, 'a', 'a']);
  });
});

describe('multiple choice', () => {
  const question = { question: 'Immutable?', choices: ['list', 'tuple', 'dict'], answer: 'tuple', explanation: 'WHY' };

  test('offers buttons, and takes the text, the letter or the number', async () => {
    const tutor = await openCourse(sixOf(question));
    expect((await tutor.say('basics')).replies.at(-1).choices).toEqual(question.choices);
    expect((await tutor.sayAll(['tuple', 'b', '2', '选Ｂ'])).view.passed).toBe(4);
  });

  test('asks again, at no cost, if the message picks nothing', async () => {
    const tutor = await openCourse(sixOf(question));
    expect(said(await tutor.sayAll(['basics', 'A or B']))).toContain('from A to C');
    expect(await attempts(tutor)).toEqual([]);
  });

  test('explains a miss and replaces the question, so that guessing earns nothing', async () => {
    const tutor = await openCourse(sixOf(question));
    expect(said(await tutor.sayAll(['basics', 'A']))).toMatch(/The answer is B: tuple\n\nWHY.*6\. Immutable/s);
    expect((await tutor.sayAll(['A', 'B'])).view.passed).toBe(0);
  });
});

describe('with a model, a question about the topic', () => {
  const code = {
    question: 'Write double(n).',
    cases: [{ call: 'double(2)', expect: '4' }],
    solution: 'def double(n):\n    return n * 2 + 0 * n',
  };
  const predict = { question: 'Prints?', code: 'print([7] * 2)', output: '[7, 7]' };
  const choice = { question: 'Immutable?', choices: ['list', 'tuple'], answer: 'tuple' };
  const open = { question: 'Why no list as a key?', rubric: 'Keys must be hashable values.' };

  async function reply(question, output) {
    const model = scriptedModel([output]);
    const checkPython = async ({ answer }) =>
      answer.includes('n + n') ? { passed: true } : { passed: false, problem: { kind: 'exit' } };
    const tutor = await openCourse(sixOf(question), { model, checkPython });
    const turn = await tutor.sayAll(['basics', 'how does this kind of thing work?']);
    expect(await attempts(tutor)).toEqual([]);
    expect(JSON.stringify(model.requests)).not.toMatch(/hashable|7, 7|0 \* n/);
    return said(turn);
  }

  test.each([code, predict, choice, open])('gets its short answer at "$question"', async (question) => {
    const text = 'A value has a type:\n```python\nprint(type(77))\n```';
    expect(await reply(question, { reply: text })).toBe(text);
  });

  test.each([
    ['has a line of the solution', code, { reply: 'Just `return n*2 + 0*n`.' }],
    ['has other code that passes', code, { reply: '```python\ndef double(n): return n + n\n```' }],
    ['has the output', predict, { reply: 'You get [7,7].' }],
    ['names the right choice', choice, { reply: 'A Tuple cannot change.' }],
    ['names its letter', choice, { reply: 'The answer is B.' }],
    ['quotes the rubric', open, { reply: 'Well, keys must be hashable.' }],
    ['fails', open, new Error('down')],
  ])('gets the lesson if the answer %s', async (_, question, output) => {
    expect(await reply(question, output)).toMatch(/^Lesson: Basics\nTHE LESSON\nQuestion 1/);
  });
});
