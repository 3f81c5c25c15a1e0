import { expect, test } from 'vitest';
import { languageOfText } from '../../machines/chinese-script.js';

test.each([
  ['我要退款，東西壞了', 'en', 'zh-TW'],
  ['我要退款，东西坏了', 'zh-TW', 'zh-CN'],
  ['我要退款', 'en', 'zh-CN'],
  ['我要退款', 'zh-TW', 'zh-TW'],
  ['ORD-1234到哪了', 'zh-TW', 'zh-TW'],
  ['Granite hiking boots 有貨嗎', 'en', 'zh-TW'],
  ['I want to return the 茶壺', 'en', 'en'],
  ['ok', 'zh-TW', 'zh-TW'],
  ['Granite hiking boots', 'zh-CN', 'zh-CN'],
  ['where is my order?', 'zh-TW', 'en'],
  ['注文はどこですか', 'en', 'en'],
])('"%s" after %s is answered in %s', (text, current, language) => {
  expect(languageOfText(text, current)).toBe(language);
});
