import { describe, expect, it } from 'vitest';
import { codeFromPaste } from '../../src/python/pasted-code.js';
import { sharedRunner } from './helpers.js';

const { problemOf } = sharedRunner();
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
    'class Empty:\n    ...',
    '\n\n x = 1\ny = 2',
  ])('is left as it is if it is plain code: %j', (plain) => {
    expect(codeFromPaste(plain)).toBe(plain);
  });

  it('may be an indented block with a string that is not', async () => {
    expect(await problemOf('    x = """a\nb"""\n    y = x', 'y', "'a\\nb'")).toBeUndefined();
  });

  it('may end in a demo that only runs as the main program', async () => {
    expect(await problemOf('def f(): return 1\nif __name__ == "__main__":\n    print(f(), input())')).toBeUndefined();
  });
});
