import { expect, test } from 'vitest';
import { matchesOutput } from '../../src/flows/tutor/bank/index.js';

test.each([
  ['  7 \n', '7'],
  ['`7`', '7'],
  ['```7```', '7'],
  ['```text\r\n0 \r\n1\r\n```', '0\n1'],
  ['```\nA\nC\n```', 'A\nC'],
  ['    0\n    1', '0\n1'],
  ['[1,2,3]', '[1, 2, 3]'],
  ['[ 1 ,  2 ]', '[1, 2]'],
  ['{"a":[1,(2,)]}', "{'a': [1, (2,)]}"],
  ["['it\\'s']", '["it\'s"]'],
  ['【１，２】', '[1, 2]'],
  ['（‘a’，“b”）', "('a', 'b')"],
  ['4。0', '4.0'],
  ['85\u300060', '85 60'],
  ['Hello，Mei！', 'Hello, Mei!'],
  ['你好，世界', '你好，世界'],
  ['`a`', '`a`'],
])('%j predicts %j', (answer, output) => {
  expect(matchesOutput(answer, output)).toBe(true);
});

test.each([
  ['', '0'],
  ['2', '2.0'],
  ['true', 'True'],
  ['[2, 1]', '[1, 2]'],
  ['(1, 2)', '[1, 2]'],
  ['(1)', '(1,)'],
  ['[1 2]', '[12]'],
  ['[1, 2]', "['1', '2']"],
  ["['a,b']", "['a, b']"],
  ["'a'", 'a'],
  ['8560', '85 60'],
  ['a,b', 'a, b'],
  ['0 1', '0\n1'],
  ['a\nb', 'a\n\nb'],
  ['*\n**', ' *\n**'],
  ['x2', 'x²'],
  ['7 or 5', '7'],
])('%j does not predict %j', (answer, output) => {
  expect(matchesOutput(answer, output)).toBe(false);
});

test.each([
  ['It prints 13', '13', true],
  ['I think the output is `13`', '13', true],
  ['Output:\n1\n2', '1\n2', true],
  ['會印出 13', '13', true],
  ['答案是：13', '13', true],
  ['result: 13', 'result: 13', true],
  ['13', 'result: 13', false],
  ['It prints 12', '13', false],
  ['It prints 12 or 13', '13', false],
  ['不是13', '13', false],
])('the opening words of %j are no part of the output', (answer, output, matches) => {
  expect(matchesOutput(answer, output)).toBe(matches);
});
