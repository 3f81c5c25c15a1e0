import { describe, expect, it } from 'vitest';
import { rightAnswer, sharedRunner, testRunner } from './helpers.js';

const { problemOf, check } = sharedRunner();

describe('an answer that does not finish', () => {
  it.each([
    [
      'a loop that swallows every exception, and names its line',
      'while True:\n        try:\n            while True: pass\n        except: pass',
      { line: 4, source: 'while True: pass' },
    ],
    ['one long call into C', 'return sum(range(10**18))', {}],
    [
      'code that catches the signal and then returns the right value',
      'import signal\n    got = []\n    signal.signal(2, lambda *_: got.append(1))\n    while not got: pass\n    return 1',
      {},
    ],
  ])('times out in %s', async (_, body, place) => {
    const request = { answer: `def f():\n    ${body}`, cases: [{ call: 'f()', expect: '1' }] };
    expect(await testRunner({ timeLimit: 500 }).check(request)).toEqual({
      passed: false,
      problem: { kind: 'timeout', call: 'f()', ...place },
    });
  });

  it.each(['return [0] * 10**10', 'return "abc" * 10**9', 'return "x" * 300_000_000'])(
    'runs out of memory on %s',
    async (source) => {
      expect(await problemOf(`def f():\n    ${source}`)).toEqual({ kind: 'memory', line: 2, source, call: 'f()' });
    },
  );

  it.each([
    ['a growing list', 'rows = []\nwhile True: rows.append([0] * 100_000)'],
    ['the in-memory file system', 'for n in range(100): open(f"/tmp/{n}", "wb").write(b"x" * 10_000_000)'],
  ])('runs out of memory in %s', async (_, answer) => {
    expect(await problemOf(answer)).toMatchObject({ kind: 'memory' });
  });

  it('is stopped for too much output', async () => {
    expect(await problemOf('while True: print("x" * 999)')).toMatchObject({ kind: 'too_much_output', line: 1 });
  });

  it('is stopped at input(), even inside a loop that retries', async () => {
    const answer = 'while True:\n    try:\n        n = int(input("n? "))\n    except:\n        pass';
    expect(await problemOf(answer)).toEqual({ kind: 'input', line: 3, source: 'n = int(input("n? "))' });
  });

  it.each(['sys.exit(0)', 'exit()', 'os._exit(0)'])('does not pass by calling %s', async (call) => {
    expect(await problemOf(`import os, sys\ndef f(): ${call}`)).toMatchObject({ kind: 'exit', call: 'f()' });
  });

  it("overflows the interpreter's own stack with a RecursionError", async () => {
    const answer = 'import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n=0): return f(n + 1)';
    expect(await problemOf(answer)).toMatchObject({ kind: 'error', type: 'RecursionError' });
  });

  it('leaves the runner able to grade the next one', async () => {
    expect(await check(rightAnswer)).toEqual({ passed: true });
  });
});
