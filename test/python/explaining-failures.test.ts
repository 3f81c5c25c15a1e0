import { describe, expect, it } from 'vitest';
import { checkResultSchema } from '../../src/python/index.js';
import { sharedRunner } from './helpers.js';

const { check, run, problemOf } = sharedRunner();

describe('a failed check', () => {
  it('gives the first failing call, what was expected and what came back', async () => {
    const cases = ['0', '1', '2'].map((n) => ({ call: `double(${n})`, expect: `[${2 * Number(n)}]` }));
    expect(await check({ answer: 'def double(n): return [n * n]', cases })).toEqual({
      passed: false,
      problem: { kind: 'wrong_value', call: 'double(1)', expected: '[2]', actual: '[1]' },
    });
  });

  it('notices a value that was printed instead of returned', async () => {
    expect(await problemOf('def f(): print(1)')).toMatchObject({ actual: 'None', printedInstead: true });
    expect(await problemOf('print(1)\ndef f(): pass')).not.toHaveProperty('printedInstead');
    expect(await problemOf('def f(): return print(1) or 2')).not.toHaveProperty('printedInstead');
  });

  it('notices it also where the call uses the value', async () => {
    expect(await problemOf('def f(): print(1)', '[f(), f()]', '[1, 1]')).toMatchObject({ printedInstead: true });
    expect(await problemOf('def f(): print(1)', 'f() + 1')).toMatchObject({ type: 'TypeError', printedInstead: true });
    expect(await problemOf('def f():\n  print(1)\n  return None + 1')).not.toHaveProperty('printedInstead');
  });

  it("places an error in the learner's code, not in the setup or a library", async () => {
    const setup = 'import json\n\n\n\n\ndef parse(text):\n    return json.loads(text)';
    const answer = 'def f():\n    return g()\ndef g():\n    return parse("{")';
    expect(await check({ setup, answer, cases: [{ call: 'f()', expect: '1' }] })).toMatchObject({
      problem: { kind: 'error', type: 'JSONDecodeError', line: 4, source: 'return parse("{")', call: 'f()' },
    });
  });

  it("passes on Python's suggestion for a misspelt name", async () => {
    expect(await problemOf('def doubel(n): return n', 'double(1)')).toEqual({
      kind: 'error',
      type: 'NameError',
      message: "name 'double' is not defined. Did you mean: 'doubel'?",
      call: 'double(1)',
    });
  });

  it('names no call for an error before the cases', async () => {
    const error = { kind: 'error', type: 'ValueError', message: '不對', line: 2, source: 'raise ValueError("不對")' };
    expect(await problemOf('\nraise ValueError("不對")')).toEqual(error);
  });

  it.each([
    ['def f()\n    return 1', { type: 'SyntaxError', message: "expected ':'", line: 1, source: 'def f()' }],
    ['def f():\nreturn 1', { type: 'IndentationError', line: 2 }],
    ['def f():\n\tx = 1\n        return x', { type: 'TabError', line: 3 }],
    ['x = 1\0', { type: 'SyntaxError' }],
  ])('reports the syntax error in %j', async (answer, error) => {
    expect(await problemOf(answer)).toMatchObject({ kind: 'syntax_error', ...error });
  });

  it.each([
    ['def f(): return f()', 'RecursionError'],
    ['raise KeyboardInterrupt', 'KeyboardInterrupt'],
    ['class Odd(Exception):\n    def __str__(self): raise self\nraise Odd', 'Odd'],
    ['import numpy', 'ModuleNotFoundError'],
    ['x = "\ud800"', 'UnicodeEncodeError'],
  ])('reports the error in %j', async (answer, type) => {
    expect(await problemOf(answer)).toMatchObject({ kind: 'error', type });
  });

  it('clips long texts', async () => {
    const clipped = expect.stringMatching(/^.{299}…$/u);
    expect(await problemOf('def f(): return "😀" * 10**6')).toMatchObject({ kind: 'wrong_value', actual: clipped });
    expect(await problemOf('def f(): return list(range(999))')).toMatchObject({ actual: clipped });
    expect(await problemOf('raise ValueError("x" * 10**6)')).toMatchObject({ message: clipped });
  });
});

describe('full-width punctuation', () => {
  it.each([
    ['def f()：\n    return 1', '：', ':', 1],
    ['def f():\n    return max（1, 0）', '（', '(', 2],
    ['x = ["你好！"，2]', '，', ',', 1],
    ['x = “hi”', '“', '"', 1],
    ['x = 1\nprint("你好，世界”)', '”', '"', 2],
    ['x = "a"。upper()', '。', '.', 1],
    ['x = 【1】', '【', '[', 1],
    ['x = １', '１', '1', 1],
  ])('is pointed out in %j', async (answer, character, ascii, line) => {
    const source = answer.split('\n')[line - 1].trim();
    expect(await problemOf(answer)).toEqual({ kind: 'full_width', character, ascii, line, source });
  });

  it('is not blamed in a string or a comment', async () => {
    expect(await problemOf('def f(): return len("，")  # 一個（全形）逗號')).toBeUndefined();
    expect(await problemOf('if x == "，"  # 注意：\n    pass')).toMatchObject({ kind: 'syntax_error' });
    expect(await problemOf('print("你好，世界)')).toMatchObject({ kind: 'syntax_error' });
  });
});

describe('a faulty question', () => {
  it.each([
    [{ setup: '1 / 0' }, 'ZeroDivisionError'],
    [{ cases: [{ call: 'f(', expect: '1' }] }, 'case 1'],
    [{ cases: [] }, 'cases'],
    [{ answer: 'x'.repeat(100_001) }, 'answer'],
  ])("is refused, and is not the learner's mistake (%#)", async (fault, cause) => {
    await expect(check({ answer: 'x = 1', cases: [{ call: 'x', expect: '1' }], ...fault })).rejects.toMatchObject({
      code: 'invalid_request',
      message: expect.stringContaining(cause),
    });
  });
});

describe('running a program', () => {
  it('returns what it printed', async () => {
    const code = 'import sys\nif __name__ == "__main__": print("好", 1, end="!")\nprint("aside", file=sys.stderr)';
    expect(await run(code)).toEqual({ output: '好 1!' });
  });

  it('returns the output so far with the error that ended it', async () => {
    expect(await run('print(1)\r\n[][0]')).toMatchObject({ output: '1\n', problem: { line: 2, source: '[][0]' } });
  });

  it('starts with fresh names and streams in a trusted process', async () => {
    await run('import sys\nleft = 1\nsys.stdout.close()');
    expect(await run('print("left" in globals())')).toEqual({ output: 'False\n' });
  });

  it('has the standard library', async () => {
    const code = `
import dataclasses, datetime, decimal, hashlib, itertools, statistics, time, uuid
@dataclasses.dataclass
class Point: x: int
time.sleep(0.01)
with open('notes.txt', 'w') as file: file.write('é')
print(Point(1), open('notes.txt').read(), statistics.mean([1, 3]), uuid.uuid4() != uuid.uuid4(), datetime.date.today().year > 2000)`;
    expect(await run(code)).toEqual({ output: 'Point(x=1) é 2 True True\n' });
  });
});

describe("the result of a host's own runner", () => {
  it('needs a real verdict, and a known problem if it is a failure', () => {
    const faulty = [{ passed: 'yes' }, { passed: false }, { passed: false, problem: { kind: 'unlucky' } }];
    expect(faulty.filter((result) => checkResultSchema.safeParse(result).success)).toEqual([]);
    expect(checkResultSchema.safeParse({ passed: false, problem: { kind: 'timeout' } }).success).toBe(true);
  });
});
