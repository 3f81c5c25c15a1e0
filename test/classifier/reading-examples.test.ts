import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readExamples } from '../../src/flows/support/classifier/read-examples.js';
import { scratchFolder } from '../helpers/databases.js';

function read(content, options?) {
  const path = join(scratchFolder(), 'examples');
  writeFileSync(path, content);
  return readExamples(path, options);
}

const examples = [
  { text: 'late, again; why?', intent: 'order_status' },
  { text: '我要退款', intent: 'refund' },
];
const plain = 'text,intent\n"late, again; why?",order_status\n我要退款,refund\n';

test.each([
  ['commas', plain],
  ['a byte-order mark and CRLF', `\ufeff${plain.replaceAll('\n', '\r\n')}`],
  ['semicolons and a hint', 'sep=;\ntext;intent\n"late, again; why?";order_status\n我要退款;refund'],
  [
    'UTF-16 with tabs',
    Buffer.from('\ufefftext\tintent\r\nlate, again; why?\torder_status\r\n我要退款\trefund\r\n', 'utf16le'),
  ],
  [
    'a title and empty rows',
    'Our "best" chats,,\n,,\n ID, INTENT ,Text\n1,Order Status,"late, again; why?"\n,,\n\n2,REFUND,我要退款\n',
  ],
  ['Chinese headers', plain.replace('text,intent', '訊息,意圖')],
  ['a repeated header', plain.replace('我', 'text,intent\n我')],
  ['no header', plain.replace('text,intent\n', '')],
  ['JSON Lines', `${examples.map((example) => JSON.stringify(example)).join('\r\n\r\n')}\n`],
  ['a JSON array', JSON.stringify(examples, null, 2)],
])('a file with %s is read', async (_name, content) => {
  expect(await read(content)).toEqual(examples);
});

test('quotes and line breaks in a text are kept, and so are locale and source', async () => {
  expect(await read('text,intent,locale,source\na 15" bag,other,zh_TW,mail\n"one\n""two""",other,,\n')).toEqual([
    { text: 'a 15" bag', intent: 'other', locale: 'zh-TW', source: 'mail' },
    { text: 'one\n"two"', intent: 'other' },
  ]);
});

test('Big5 is read when named, and refused when not', async () => {
  const big5 = Buffer.concat([
    Buffer.from('text,intent\n'),
    Buffer.from('a7daad6eb068b4da', 'hex'),
    Buffer.from(',refund'),
  ]);
  expect(await read(big5, { encoding: 'big5' })).toEqual([{ text: '我要退款', intent: 'refund' }]);
  await expect(read(big5)).rejects.toThrow(/line 2.*encoding/);
});

test.each([
  ['Title\r\n\r\ntext,intent\r\n"a\r\nb",other\r\n\r\nc,refnud\r\n', 'line 7: unknown intent "refnud"'],
  ['{"text":"a","intent":"other"}\n\n{"text":"b","intent":"sales"}', 'line 3: unknown intent "sales"'],
  ['{"text":"a","intent":"other"}\n{"text":', 'line 2: this is not valid JSON'],
  ['// ours\n{"text":"a","intent":"other"}', 'line 1: this is not valid JSON'],
  ['text,intent\n,refund', 'line 2: there is no text'],
  ['text,intent\nhello', 'line 2: there is no intent'],
  ['intent,text\nother,well, hello', 'line 2: there are more cells than columns'],
  ['text,intent\na,other\n"b,other\nc,other', 'line 3: a quote is not closed'],
  ['text,intent\n"a,refund\nb",other', 'line 2: a quote is not closed'],
  ['text,message,intent\na,b,other', 'two columns could be the text'],
  ['question,kind\na,other', 'found no header'],
  ['text,intent\n', 'holds no examples'],
  ['', 'holds no examples'],
  [`text,intent\n${'a,b\n'.repeat(25)}`, 'and 15 more'],
])('%j is refused: %s', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
