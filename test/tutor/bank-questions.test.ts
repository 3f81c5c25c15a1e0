import { afterAll, describe, expect, test } from 'vitest';
import { locales } from '../../machines/protocol.js';
import { checkBank } from '../../src/flows/tutor/bank/check-bank.js';
import { builtInBank, loadBank } from '../../src/flows/tutor/bank/index.js';
import { createPythonRunner } from '../../src/python/index.js';
import { saved, yamlBank } from './bank-files.js';

const runner = createPythonRunner({ trusted: true });
afterAll(() => runner.close());

describe('the built-in bank', () => {
  const bank = builtInBank();
  const all = (locale) => bank.topics.flatMap(({ key }) => bank.questions(key, locale));

  test('has two full rounds of every kind of question, easy to hard, in each of 14 topics', () => {
    expect(bank.topics).toHaveLength(14);
    for (const { key } of bank.topics) {
      const questions = bank.questions(key, 'en');
      expect(questions.length, key).toBeGreaterThanOrEqual(10);
      expect(new Set(questions.map(({ kind }) => kind)), key).toEqual(new Set(['write', 'predict', 'fix']));
      expect([questions[0].difficulty, questions.at(-1).difficulty], key).toEqual([1, key === 'first-steps' ? 3 : 5]);
    }
  });

  test('passes every solution, fails every wrong answer and bug, and prints what questions and lessons show', async () => {
    expect(all('en').filter(({ wrong, choices }) => !wrong && !choices)).toEqual([]);
    expect(await checkBank(bank, runner)).toMatchObject({ findings: [], unproven: [] });
  });

  test('cannot be passed by repeating the example', () => {
    for (const { key, question, cases, programCases } of all('en').filter(({ question }) =>
      question.includes('Example:'),
    )) {
      const hidden = cases
        ? cases.some((other) => other.expect !== cases[0].expect && !question.includes(other.call))
        : programCases.some(({ prints }) => prints !== programCases[0].prints);
      expect(hidden, key).toBe(true);
    }
  });

  test('has a replacement of the same idea, and no harder, for every question', () => {
    const alone = bank.topics.flatMap(({ key }) => {
      const questions = bank.questions(key, 'en');
      const replaces = (a, b) => a !== b && a.idea && a.idea === b.idea && a.difficulty <= b.difficulty;
      return questions.filter((question) => !questions.some((other) => replaces(other, question)));
    });
    expect(alone.map(({ key }) => key)).toEqual([]);
  });

  test('asks for no function before a lesson has shown one, and every lesson has an example with its output', () => {
    for (const [index, { key }] of bank.topics.entries()) {
      const { text, examples } = bank.lesson(key, 'en');
      const needsDef = bank.questions(key, 'en').some(({ solution, code }) => /\bdef /.test(`${solution} ${code}`));
      expect(needsDef, key).toBe(index > 1);
      if (needsDef && index <= bank.topics.findIndex(({ key }) => key === 'functions'))
        expect(text, key).toMatch(/^def /m);
      expect(examples.length, key).toBeGreaterThan(0);
      expect(
        examples.filter(({ output }) => !output),
        key,
      ).toEqual([]);
    }
  });

  test.each(locales)('has stepped hints in %s, none of which holds the solution', (locale) => {
    expect(all(locale).map(({ key }) => key)).toEqual(all('en').map(({ key }) => key));
    for (const { key, hints, solution } of all(locale)) {
      expect([2, 3], key).toContain(new Set(hints).size);
      if (solution) expect(hints.join('\n'), key).not.toContain(solution);
    }
  });

  test.each([
    ['en', /\p{sc=Han}/u],
    ['zh-TW', /^\P{sc=Han}*$|列表|函數|變量|循環|字符|返回|[这个数为时变请]/u],
    ['zh-CN', /^\P{sc=Han}*$|串列|函式|变数|回圈|字串|回传|[這個數為時變請]/u],
  ])('has every lesson, hint and explanation in the script and terms of %s', (locale, foreign) => {
    const texts = [
      ...all(locale).flatMap(({ question, hints, explanation }) => [question, ...hints, explanation]),
      ...bank.topics.map(({ key }) => bank.lesson(key, locale).text),
    ];
    expect(texts.filter((text) => !text || foreign.test(text))).toEqual([]);
  });
});

describe('checking a bank', () => {
  const check = async (...question) => checkBank(await loadBank(saved({ 'bank.yaml': yamlBank(...question) })), runner);
  const program = ['question: Echo.', 'cases: [{ input: a, prints: a }]'];
  const task = ['question: Set x to 1.', 'cases: [{ call: x, expect: 1 }]'];

  test.each([
    [[...task, 'solution: x = 2'], 'The solution fails: x gives 2, not 1.'],
    [[...task, 'solution: x = 1 / 0'], 'raises ZeroDivisionError on its line 1'],
    [[...task, 'wrong: x = 2 - 1'], 'The wrong answer passes.'],
    [[...task, 'kind: fix', 'code: x = 1'], 'The code with the bug passes.'],
    [[...task, 'setup: x = 1'], 'An answer that does nothing passes.'],
    [[...task, 'setup: import nowhere'], 'nowhere'],
    [['code: print(4 / 2)', 'output: 2'], 'The code prints "2.0", not "2".'],
    [['code: print(input())', 'output: 2'], 'asks for input'],
    [['code: print([1, 2])', 'output: [1, 2]', 'wrong: [1,2]'], 'The wrong answer passes.'],
    [[...program, 'solution: print(1)'], 'The solution fails: with the input "a", it prints "1", not "a".'],
    [[...program, 'solution: print(input(), input())'], 'asks for more input on its line 1'],
    [[...program, 'wrong: print("a")'], 'The wrong answer passes.'],
    [['code: print(4 / 2)', 'choices: [2, 2.0]', 'answer: 2'], 'so the answer is B, not A'],
  ])('finds the fault in %j', async (question, message) => {
    const { findings } = await check(...question);
    expect(findings).toMatchObject([{ line: 4, message: expect.stringContaining(message) }]);
  });

  test('lists a question with no solution apart from the findings', async () => {
    expect(await check(...task)).toMatchObject({ questions: 5, findings: [], unproven: [{ line: 4 }] });
  });

  test('lists an open question too, and does not run its solution', async () => {
    expect(await check('question: Why?', 'rubric: Says why.', 'solution: Just because.')).toMatchObject({
      findings: [],
      unproven: [{ question: 'Why?', message: expect.stringContaining('rubric') }],
    });
  });

  test('names the question', async () => {
    expect((await check(...task, 'solution: x = 2')).findings).toMatchObject([{ question: 'Set x to 1.' }]);
  });

  test.each([
    [[{ code: 'print(input() * 2)', input: '4', output: '8' }], ['prints "44", not "8"']],
    [
      { en: '```python\nprint(1)\n```\n```output\n1\n```', zh: '```python\nprint(2)\n```\n```output\n1\n```' },
      ['prints "2"'],
    ],
    ['Look:\n```python\nprnt(1)\n```', ['"prnt(1)" does not finish: it raises NameError']],
    ['```python\nname = input()\n```\n```text\nif test:\n```', []],
  ])('runs the examples of the lesson %j', async (lesson, messages) => {
    const text = yamlBank('code: print(5)', 'output: 5').replace(
      '\n    q',
      `\n    lesson: ${JSON.stringify(lesson)}\n    q`,
    );
    const { findings } = await checkBank(await loadBank(saved({ 'bank.yaml': text })), runner);
    expect(findings).toMatchObject(messages.map((message) => ({ line: 3, message: expect.stringContaining(message) })));
  });
});
