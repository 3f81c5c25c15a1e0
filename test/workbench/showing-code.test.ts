import { expect, test } from 'vitest';
import { textBlocks } from '../../src/workbench/chat/text-blocks.js';

const prose = (text) => ({ isCode: false, text });
const code = (text) => ({ isCode: true, text });

test.each([
  ['plain lines are prose', 'One.\nTwo.', [prose('One.\nTwo.')]],
  [
    'a fence is code',
    'Try:\n```python\n  x = 1\n```\nThen run it.',
    [prose('Try:'), code('  x = 1'), prose('Then run it.')],
  ],
  ['Windows line ends do no harm', '```\r\nx = 1\r\n```', [code('x = 1')]],
  ['a fence that is never closed runs to the end', 'See\n```\nx = 1', [prose('See'), code('x = 1')]],
  ['indented lines are code without a fence', 'if x:\n\ty()', [code('if x:\n\ty()')]],
  ['columns keep their alignment', '/hint    a hint\n/quit    leave', [code('/hint    a hint\n/quit    leave')]],
  ['a lone fence is shown as it was typed', '```', [prose('```')]],
])('%s', (_, message, blocks) => {
  expect(textBlocks(message)).toEqual(blocks);
});
