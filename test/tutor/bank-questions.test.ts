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

  test('has two full rounds of every kind of question, easy to hard, in each of 13 topics', () => {
    expect(bank.topics).toHaveLength(13);
    for (const { key } of bank.topics) {
      const questions = bank.questions(key, 'en');
      expect(questions.length, key).toBeGreaterThanOrEqual(10);
      expect(new Set(questions.map(({ kind }) => kind)), key).toEqual(new Set(['write', 'predict', 'fix']));
      expect([questions[0].difficulty, questions.at(-1).difficulty], key).toEqual([1, 5]);
    }
  });

  test('passes every solution, fails every wrong answer and bug, and prints every output', async () => {
    expect(all('en').filter(({ wrong }) => !wrong)).toEqual([]);
    expect(await checkBank(bank, runner)).toMatchObject({ findings: [], unproven: [] });
  });

  test('cannot be passed by returning the example', () => {
    for (const { key, question, cases } of all('en').filter(({ question }) => question.includes('Example:'))) {
      expect(
        cases.some((other) => other.expect !== cases[0].expect && !question.includes(other.call)),
        key,
      ).toBe(true);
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
  ])('is written in the script and terms of %s', (locale, foreign) => {
    const texts = all(locale).flatMap(({ question, hints }) => [question, ...hints]);
    expect(texts.filter((text) => foreign.test(text))).toEqual([]);
  });
});

describe('checking a bank', () => {
  const check = async (...question) => checkBank(await loadBank(saved({ 'bank.yaml': yamlBank(...question) })), runner);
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
  ])('finds the fault in %j', async (question, message) => {
    const { findings } = await check(...question);
    expect(findings).toMatchObject([{ line: 4, message: expect.stringContaining(message) }]);
  });

  test('lists a question with no solution apart from the findings', async () => {
    expect(await check(...task)).toMatchObject({ questions: 5, findings: [], unproven: [{ line: 4 }] });
  });
});
