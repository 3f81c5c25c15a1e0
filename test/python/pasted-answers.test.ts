import { describe, expect, it } from 'vitest';
import { codeFromPaste } from '../../src/python/pasted-code.js';
import { sharedRunner } from './helpers.js';

const { check, problemOf } = sharedRunner();
const code = 'def f():\n    # the result\n    return RESULT';
const indented = code.replace(/^/gm, '    ');

describe.each([
  ['in a fence', `\`\`\`python\n${code}\n\`\`\``],
  ['in a bare fence', `\`\`\`\n${code}\n\`\`\`\n`],
  ['in a fence of tildes', `~~~py\n${code}\n~~~`],
  ['in a fence left open', `\`\`\`Python3\n${code}`],
  ['in a fence closed on its last line', `\`\`\`\n${code}\`\`\``],
  ['in a fence with prose around it', `Here's my try:\n\n\`\`\`python\n${code}\n\`\`\`\nIsn't that right?`],
  ['in a fence that follows words', `I'm done，答案：\`\`\`python\n${code}\n\`\`\` 對嗎？`],
  ['in a fence beside its output', `\`\`\`text\nit prints 1\n\`\`\`\n\`\`\`python\n${code}\n\`\`\``],
  ['in an indented fence', `  \`\`\`py\n${indented}\n  \`\`\``],
  ['indented as a block', indented],
  ['indented with a tab', code.replace(/^/gm, '\t')],
  ['indented, but for a comment', indented.replace(/ +#/, '#')],
  ['with CRLF and a byte order mark', `\ufeff${indented.replaceAll('\n', '\r\n')}\r\n`],
  ['with CR alone', code.replaceAll('\n', '\r')],
  ['with non-breaking spaces', indented.replaceAll(' ', '\u00a0')],
  ['with ideographic spaces', code.replaceAll('    ', '\u3000\u3000')],
  ['with zero-width spaces', code.replace('f()', 'f\u200b()')],
  ['from the interpreter', `>>> ${code.replaceAll('\n', '\n... ')}\n...\n>>> 'a b'.title()\nA B`],
  [
    'from IPython',
    `In [1]: ${code.replaceAll('\n', '\n   ...: ')}\n   ...:\n\nIn [2]: print('a b')\na b\nIn [3]: 1\nOut[3]: 1`,
  ],
  ['from a notebook', `In [12]: ${code}\nx = 1\nOut[12]:\nnot code at all`],
  ['with the command that ran it', `${code}\nmei@laptop:~/hw$ python3 f.py\nit says 1\nmei@laptop:~/hw$`],
  ['with a Windows prompt', `${code}\nPS C:\\Users\\mei> py f.py\nit says 1`],
  ['from IDLE', `>>> ${code}\n\n>>> print('a b')\na b`],
])('an answer pasted %s', (_, paste) => {
  it('passes when it is right', async () => {
    expect(await problemOf(paste.replace('RESULT', '1'))).toBeUndefined();
  });

  it('keeps its line numbers', async () => {
    expect(await problemOf(paste.replace('RESULT', '1/0'))).toMatchObject({ line: 3, source: 'return 1/0' });
  });
});

describe('a pasted answer', () => {
  it.each(['`f = lambda: 1`', '```f = lambda: 1```', '```python f = lambda: 1```'])('may be %s', async (paste) => {
    expect(await problemOf(paste)).toBeUndefined();
  });

  it.each([
    'def f():\n    """\n    >>> f()\n    1\n    """\n    return 1',
    'def f():\n    """Use:\n```python\nf()\n```\n    """\n    return 1',
    'x = "a\u00a0b\u3000c\u200b"',
    '# ```\nx = "```"',
    'x = """\n$ python a.py\nIn [1]: 2\n%%time\n"""',
    'x = ("%d"\n%time)',
    'class Empty:\n    ...',
    '\n\n x = 1\ny = 2',
  ])('is left as it is if it is plain code: %j', (plain) => {
    expect(codeFromPaste(plain)).toBe(plain);
  });

  it('may be an indented block with a string that is not', async () => {
    expect(await problemOf('    x = """a\nb"""\n    y = x', 'y', "'a\\nb'")).toBeUndefined();
  });

  it.each([
    '$ python3\nPython 3.12.1 (main) on linux\n>>>f = lambda: 1',
    '(venv) mei@Mac hw % cat f.py\nf = lambda: 1',
    'In [1]:\n%%time\nx = 1\nOut[1]:\nx y\nIn [ ]:\n!pip install a\nf = lambda: x',
    '$ f = lambda: 1',
    '[3]:\nx = 1\nf = lambda: x',
  ])('may be the session %j', async (paste) => {
    expect(await problemOf(paste)).toBeUndefined();
  });
});

describe('code under `if __name__ == "__main__":`', () => {
  const main = '\nif __name__ == "__main__":\n    ';

  it.each([
    ['is skipped if it demonstrates a function', `def f(): return 1${main}print(f(), input())`, 'f()'],
    ['is skipped if it demonstrates a lambda', `f = lambda: 1${main}input()`, 'f()'],
    ['runs if it sets what the cases read', `total = 0${main}total += 1`, 'total'],
    ['runs if it defines what the cases call', `${main}def f(): return 1`, 'f()'],
    ['runs if it calls a main function', `def main():\n    global total\n    total = 1${main}main()`, 'total'],
  ])('%s', async (_, answer, call) => {
    expect(await problemOf(answer, call)).toBeUndefined();
  });

  it('is named as the cause if a function needs what it would have set', async () => {
    expect(await problemOf(`def f(): return rate${main}rate = 1`)).toMatchObject({ line: 1, mainSkipped: true });
    expect(await problemOf(`def f(): return rtae${main}rate = 1`)).not.toHaveProperty('mainSkipped');
  });
});

describe('mending punctuation', () => {
  const mending = (answer, value = '0') =>
    check({ answer, cases: [{ call: 'x', expect: value }], mendPunctuation: true });

  it.each([
    ['x = “Hi ” + ‘Mei’', "'Hi Mei'"],
    ['x = "你好，世界”', "'你好，世界'"],
    ['if　１ ≤ 2：\n　　x＝【max（1，2）、“（好）。”】 ＃ 註：“', "[2, '（好）。']"],
    ['x = （"他說“好”"，\'‘\'）', `('他說“好”', '‘')`],
    ['x = “It’s #1”', `"It's #1"`],
    ['x = ‘It’s’', "'It’s'"],
    ['d = {‘a’: 1}\nx = f“{d[‘a’]}”', "'1'"],
    ['x = “““a\nb”””', "'a\\nb'"],
    ['x = [“”, ‘’]', "['', '']"],
  ])('runs %j', async (answer, value) => {
    expect(await mending(answer, value)).toMatchObject({ passed: true, mended: expect.any(Array) });
  });

  it('leaves code that compiles as it is', async () => {
    expect(await mending('x = "a”，“b"', "'a”，“b'")).toEqual({ passed: true });
  });

  it('lists what it replaced, also when the answer is wrong for another reason', async () => {
    expect(await mending('\nx = abs（1')).toMatchObject({
      problem: { kind: 'syntax_error', line: 2 },
      mended: [{ character: '（', ascii: '(' }],
    });
  });

  it('points out what it cannot mend', async () => {
    expect(await mending('x = “他說“好””')).toMatchObject({ problem: { kind: 'full_width', character: '“' } });
  });
});
