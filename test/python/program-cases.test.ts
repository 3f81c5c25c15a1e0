import { describe, expect, it } from 'vitest';
import { withProgramCases } from '../../src/python/program-cases.js';
import { sharedRunner } from './helpers.js';

const runner = sharedRunner();
const doubles = [
  { input: '4', prints: '8' },
  { input: '5', prints: '10' },
];

const hostCheck = withProgramCases((request) => {
  expect(request.cases.every(({ call }) => typeof call === 'string')).toBe(true);
  return runner.check(request);
});

describe.each([
  ['the built-in runner', runner.check],
  ["a host's runner that knows only calls", hostCheck],
])('a program checked by %s', (_, check) => {
  it.each([
    'n = int(input("Number: "))\nprint(n * 2)',
    '```python\nprint()\nprint(int(input()) * 2, " ")\nprint()\n```',
    'print(int(input()) * 2, end="")',
    'def main():\n    print(int(input()) * 2)\nif __name__ == "__main__":\n    main()',
    'import sys\nprint(int(sys.stdin.read()) * 2)\nsys.exit()',
    'try:\n    while True: print(int(input()) * 2)\nexcept EOFError:\n    pass',
    'assert "n" not in globals()\nn = int(input())\nprint(n * 2)',
  ])('passes as %j', async (answer) => {
    expect(await check({ answer, cases: doubles })).toEqual({ passed: true });
  });

  it('passes with full-width punctuation, if that is to be mended', async () => {
    const answer = 'print（int（input（“數字：”））＊2）';
    expect(await check({ answer, cases: doubles, mendPunctuation: true })).toMatchObject({ passed: true });
  });

  it('reads several lines in any script, after the setup', async () => {
    const cases = [{ input: ' 美\r\n\r\n😀', prints: "[' 美', '', '😀']" }];
    const answer = 'print([input() for _ in range(count)])';
    expect(await check({ setup: 'count = 3', answer, cases })).toEqual({ passed: true });
  });

  it.each([
    ['print(8)', { kind: 'wrong_value', input: '5', expected: '10', actual: '8' }],
    ['int(input()) * 2', { kind: 'wrong_value', input: '4', actual: '' }],
    ['print("", int(input()) * 2)', { kind: 'wrong_value', actual: ' 8' }],
    ['print("Number:")\nprint(int(input()) * 2)', { kind: 'wrong_value', actual: 'Number:\n8' }],
    ['print(input() + 2)', { kind: 'error', type: 'TypeError', input: '4' }],
    ['print(int(input()) + int(input()))', { kind: 'input', input: '4' }],
    ['print(8', { kind: 'syntax_error' }],
  ])('fails as %j', async (answer, problem) => {
    expect(await check({ answer, cases: doubles })).toMatchObject({ passed: false, problem });
  });
});

describe('a program case', () => {
  const printing = (answer, prints, options = {}) =>
    runner.check({ answer, cases: [{ input: '', prints }], ...options });

  it('names the first line of output that differs', async () => {
    expect(await printing('print(1)\nprint(2)', '1\n2\n3')).toMatchObject({ problem: { input: '', outputLine: 3 } });
  });

  it('forgives a rounding error, but not another format', async () => {
    expect(await printing('print("sum:", 0.1 + 0.2)', 'sum: 0.3')).toEqual({ passed: true });
    expect(await printing('print(2.5)', '2.50')).toMatchObject({ passed: false });
    expect(await printing('print(2.0)', '2')).toMatchObject({ passed: false });
    expect(await printing('print(123456789012.26)', '123456789012.25')).toMatchObject({ passed: false });
  });

  it('forgives full-width punctuation in the output only when asked to mend', async () => {
    expect(await printing('print("Hi！")', 'Hi!', { mendPunctuation: true })).toEqual({ passed: true });
    expect(await printing('print("Hi！")', 'Hi!')).toMatchObject({ passed: false });
  });

  it('names the line that reads past the input, even in a loop that retries', async () => {
    const answer = 'while True:\n    try: input()\n    except: pass';
    expect(await runner.check({ answer, cases: doubles })).toMatchObject({
      problem: { kind: 'input', input: '4', line: 2 },
    });
  });

  it('cannot be mixed with calls', async () => {
    const cases = [...doubles, { call: 'x', expect: '1' }];
    await expect(runner.check({ answer: '', cases })).rejects.toMatchObject({ code: 'invalid_request' });
  });
});
