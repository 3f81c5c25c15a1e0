import { expect, test } from 'vitest';
import { readBudget } from '../../machines/support/budget.js';
import { additionMarker } from '../../machines/support/decision.js';

test.each([
  ['a backpack under $80', 80],
  ['兩千以內', 2000],
  ['2000元左右', 2000],
  ['推薦一個２０００元以下的背包', 2000],
  ['1.5k', 1500],
  ['一千五', 1500],
  ['预算一万二', 12_000],
  ['預算大概2萬5', 25_000],
  ['1.5萬以內', 15_000],
  ['三百五十块', 350],
  ['一百零五元', 105],
  ['兩三千', 3000],
  ['千元以內的耳機', 1000],
  ['1000~2000元', 2000],
  ['一千到一千五之間', 1500],
  ['between 50 and 100', 100],
  ['$50-$75', 75],
  ['50-100', 100],
  ['NT$1,299', 1299],
  ['max 49,99€', 49.99],
  ['my budget is about two hundred and fifty', 250],
  ['a hundred bucks', 100],
  ['no more than 60', 60],
  ['不要超過3000', 3000],
  ['maybe 80?', 80],
  ['80ish', 80],
  ['a 30L pack for a 15 inch laptop, under 90', 90],
  ['a 4k monitor under 2k', 2000],
  ['I paid $200 last time, now 120 tops', 120],
  [`shoes under $50${additionMarker}make it $70${additionMarker}thanks`, 70],
  [`a tent${additionMarker}2000`, 2000],
])('%j is a budget of %j', (text, budget) => {
  expect(readBudget(text)).toBe(budget);
});

test.each([
  'ORD-1234',
  'ord 1234',
  '#10023',
  'TW-2026-000123',
  'what about order 5821',
  'running shoes size 42',
  'a case for the iPhone 15',
  'a 4k monitor',
  'a tent under 2kg',
  'a laptop under 14 inches',
  'toys for kids under 10',
  'something over $100',
  '2000元以上',
  '身高170左右',
  '大概60公斤',
  '推薦一塊手錶',
  '20000毫安的行動電源',
  '千萬不要太重',
  '',
])('%j names no budget', (text) => {
  expect(readBudget(text)).toBeNull();
});
