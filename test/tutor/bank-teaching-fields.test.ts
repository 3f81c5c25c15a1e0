import { describe, expect, test } from 'vitest';
import { isOpenQuestion, loadBank, pickedChoice } from '../../src/flows/tutor/bank/index.js';
import { saved, yamlBank } from './bank-files.js';

const load = (text, name = 'bank.yaml') => loadBank(saved({ [name]: text }));
const question = async (...lines) => (await load(yamlBank(...lines))).questions('lists', 'en')[0];
const withLesson = (...lines) =>
  yamlBank('code: f()', 'output: 1').replace('    questions:', `${lines.map((line) => `    ${line}\n`).join('')}$&`);

describe('a lesson', () => {
  test('shares its examples between locales', async () => {
    const bank = await load(
      withLesson('lesson:', '  - { en: Look., zh: 看。 }', '  - { code: print(input()), input: 010, output: 010 }'),
    );
    expect(bank.lesson('lists', 'zh-CN').text).toBe(
      '看。\n\n```python\nprint(input())\n```\n用户输入：\n```text\n010\n```\n运行结果：\n```text\n010\n```',
    );
  });

  test('may be a Markdown file, or a sentence that ends in the name of one', async () => {
    const bank = await loadBank(saved({ 'bank.yaml': withLesson('lesson: a.md'), 'a.md': '# Lists\r\nkey: no\r\n' }));
    expect(bank.lesson('lists', 'en').text).toBe('# Lists\nkey: no');
    expect((await load(withLesson('lesson: Read a.md'))).lesson('lists', 'en').text).toBe('Read a.md');
    await expect(load(withLesson('lesson: a.md'))).rejects.toThrow(/bank.yaml:3: .*no such file/);
  });

  test('is optional', async () => {
    expect((await load(withLesson())).lesson('lists', 'en')).toBeUndefined();
  });
});

describe('a question', () => {
  test.each([
    [['{ input: 007, prints: 7.0 }'], { input: '007', prints: '7.0' }],
    [['prints: Total: 3'], { input: '', prints: 'Total: 3' }],
    [['{ input: "a\\n\\n", prints: "" }'], { input: 'a\n\n', prints: '' }],
    [['input: |', '    2', '    3', '  prints: [2, 3]'], { input: '2\n3', prints: '[2, 3]' }],
    [['input:', '    - 2', '    - 3', '  prints:', '    - a', '    - b'], { input: '2\n3', prints: 'a\nb' }],
  ])('reads the program case %j', async ([first, ...rest], expected) => {
    const read = await question('question: Go.', 'cases:', `  - ${first}`, ...rest.map((line) => `  ${line}`));
    expect([read.programCases, read.cases]).toEqual([[expected], undefined]);
  });

  test.each([
    ['[list, tuple]', 'Tuple', 1],
    ['[list, tuple]', 'b', 1],
    ['[b, a]', 'a', 1],
    ['[3, 2, 1]', '1', 2],
    ["[[1, 2], {'a': 1}]", "{'a': 1}", 1],
    ['[{ en: list, zh: 列表 }, { en: tuple, zh: 元组 }]', '元组', 1],
  ])('with the choices %s and the answer %s has the index %i', async (choices, answer, index) => {
    expect((await question('question: Which?', `choices: ${choices}`, `answer: ${answer}`)).correctChoice).toBe(index);
  });

  test('lists its choices by letter', async () => {
    expect((await question('question: Which?', 'choices: [yes, no]', 'answer: no')).question).toBe(
      'Which?\n\nA. yes\nB. no\n\nSend the letter of your answer.',
    );
  });

  test('is open if it has a rubric and nothing else to grade it by', async () => {
    expect(isOpenQuestion(await question('question: Why?', 'code: f()', 'rubric: Says why.'))).toBe(true);
    expect(isOpenQuestion(await question('code: f()', 'output: 1', 'rubric: One.'))).toBe(false);
  });

  test.each([
    [['choices: [a, b]', 'answer: 2'], /:6: "answer" is "2", which is not one of the choices/],
    [['choices: [a, b]'], /:4: .*needs "answer"/],
    [['choices: a, b', 'answer: a'], /:5: .*must be a list/],
    [['choices: [a]', 'answer: a'], /:5: .*2 to 26/],
    [['choices: [a, b, a]', 'answer: b'], /:5: .*repeats an earlier one/],
    [['cases: [{ input: 1 }]'], /:5: .*needs "prints"/],
    [['cases: [{ input: 1, expect: 1 }]'], /:5: "expect" does not go with/],
    [['cases: [{ prints: 1 }, { call: x, expect: 1 }]'], /:5: .*mixes/],
    [['cases: [{ input: [1, 2], prints: 3 }]'], /:5: .*one line or several/],
    [['cases:', '  - prints: Item #1'], /:6: .*cut short/],
  ])('is refused by name for %j', async (lines, message) => {
    await expect(question('question: Go on.', ...lines)).rejects.toThrow(
      new RegExp(`${message.source}.*\\(Question: Go on\\.\\)`),
    );
  });
});

describe('a reply to multiple choice', () => {
  const choices = ['list', '`tuple`', 'dict'];

  test.each([
    'B',
    'b.',
    '(b)',
    'Ｂ',
    '2',
    'Tuple',
    'a tuple',
    'B. tuple',
    "I think it's B",
    'B, because it is fixed',
    '我选B',
    '應該是 B 吧？',
  ])('%j picks the second', (message) => expect(pickedChoice(message, choices)).toBe(1));

  test.each(['A or B', 'B. list', 'D', '4', 'not tuple', 'I do not know', 'a hint', ''])('%j picks none', (message) =>
    expect(pickedChoice(message, choices)).toBeUndefined(),
  );

  test('is a value, not a position, if the choices are numbers', () => {
    expect(['1', '2'].map((message) => pickedChoice(message, ['7', '34', '1']))).toEqual([2, undefined]);
  });
});

test.each([
  ['quiz.gift', '// question: 1 name: Q1\n::Q1:: Which is immutable? {\n=tuple\n~list\n}', 'a Moodle GIFT quiz'],
  ['quiz.yaml', 'Tuples can change. {F}', 'a Moodle GIFT quiz'],
  ['quiz.xml', '<?xml version="1.0"?>\n<quiz>\n<question type="truefalse"/>\n</quiz>', 'a Moodle XML quiz'],
  ['quiz.txt', 'Which is immutable?\nA. list\nB. tuple\nANSWER: B', 'a quiz in another format'],
])('%s in another format is refused with the accepted ones', async (name, text, format) => {
  await expect(load(text, name)).rejects.toThrow(new RegExp(`looks like ${format}, .*YAML or JSON`));
});
