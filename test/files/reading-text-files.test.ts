import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readTextFile } from '../../src/files/read-text-file.js';

const folder = mkdtempSync(join(tmpdir(), 'turnstate-text-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes, encoding?) {
  writeFileSync(join(folder, 'saved.txt'), bytes);
  return readTextFile(join(folder, 'saved.txt'), { encoding });
}

const traditional = '我要退款，訂單還沒收到，請幫我查一下';
const simplified = '我要退款，订单还没收到，请帮我查一下';
const big5 = Buffer.from('a7daad6eb068b4daa141ad71b3e6c1d9a853a6aca8eca141bdd0c0b0a7daac64a440a455', 'hex');
const gbk = Buffer.from('ced2d2aacdcbbfeea3acb6a9b5a5bbb9c3bbcad5b5bda3acc7ebb0efced2b2e9d2bbcfc2', 'hex');
const text = `text,intent\r\n${traditional},refund\r\n`;

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', Buffer.from(text, 'utf16le')],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(text, 'utf16le').swap16()],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('%s is recognised, whatever the option says', async (_name, bytes) => {
  expect(await read(bytes)).toBe(text);
  expect(await read(bytes, 'big5')).toBe(text);
});

test('other encodings are read when named', async () => {
  expect(await read(big5, 'Big5')).toBe(traditional);
  expect(await read(gbk, 'cp936')).toBe(simplified);
  for (const name of ['windows-1252', 'ISO-8859-1'])
    expect(await read(Buffer.from([0x80, 0x35, 0x92]), name)).toBe('€5’');
});

test.each([
  ['iso-2022-jp', '1b244224332473244b2441244f1b2842', 'こんにちは'],
  ['x-mac-cyrillic', '84e0', 'Да'],
  ['cp932', '82b182f1', 'こん'],
  ['us-ascii', '80', '€'],
  ['utf16le', '00903e6b', '退款'],
])('%s, which version 0.1.0 knew, is read', async (name, hex, expected) => {
  expect(await read(Buffer.from(hex, 'hex'), name)).toBe(expected);
});

test('an unnamed encoding is refused at its first line', async () => {
  await expect(read(Buffer.concat([Buffer.from('a\nb\n'), big5]))).rejects.toThrow(/line 3.*big5, gbk/);
});

test.each([
  ['with kana', 'a4b3a4f3a4cba4c1a4cfa3aca5aba5e1a5e9cdcbbfee', 'こんにちは，カメラ退款'],
  ['that is also valid UTF-8', 'd1a7cfb0', '学习'],
])('GBK %s is read as the GBK that it is said to be', async (_name, hex, expected) => {
  expect(await read(Buffer.from(hex, 'hex'), 'gbk')).toBe(expected);
});

test('a replacement character that a Unicode file really holds is kept', async () => {
  expect(await read('a\ufffd')).toBe('a\ufffd');
});

test('what cannot be read says why', async () => {
  await expect(read('a', 'klingon')).rejects.toThrow('Unknown encoding "klingon"');
  await expect(read('PK\x03\x04\x14\0\0\0')).rejects.toThrow('workbook');
  await expect(read('a\0bc')).rejects.toThrow('not a text file');
  await expect(read(Buffer.from('abc', 'utf16le').subarray(0, 5))).rejects.toThrow('not a text file');
  await expect(readTextFile(join(folder, 'absent'))).rejects.toThrow('no such file');
  await expect(readTextFile(folder)).rejects.toThrow('it is a folder');
});
