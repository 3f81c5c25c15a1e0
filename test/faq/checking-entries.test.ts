import { expect, test } from 'vitest';
import { checkFaq, faqTitle } from '../../src/dialogue/faq/faq.js';

const hours = { id: 'hours', questions: ['When are you open?'], answer: 'From noon.' };

test.each([
  [[hours, hours], /"hours": the id "hours" is used twice/],
  [[hours, { ...hours, id: ' ' }], /number 2: it needs an id/],
  [[null], /number 1: it must be an object/],
  [[{ ...hours, questions: [] }], /"hours": there is no question/],
  [[{ ...hours, questions: 'Open?' }], /"hours": "questions" must be a list/],
  [[{ ...hours, questions: ['Open?', ''] }], /"hours": question 2 is empty/],
  [[{ ...hours, answer: undefined }], /"hours": there is no answer/],
  [[{ ...hours, answer: ' ' }], /"hours": the answer is empty/],
  [[{ ...hours, answer: {} }], /"hours": the answer is empty/],
  [[{ ...hours, answer: { en: 'Noon', ja: '' } }], /"hours": the answer in ja is empty/],
  [[{ ...hours, answer: { english: 'Noon' } }], /"hours": the answer has "english" for a language/],
  [[{ ...hours, title: { zh_TW: '時間' } }], /"hours": the title has "zh_TW" for a language/],
  [[{ ...hours, question: 'Open?' }], /"hours": unknown key "question"/],
  [Promise.resolve([hours]), /await loadFaq/],
])('a mistake in an FAQ is refused by name: %j', (entries, message) => {
  expect(() => checkFaq(entries)).toThrow(
    expect.objectContaining({ code: 'invalid_options', message: expect.stringMatching(message) }),
  );
});

test.each([
  ['en', 'When are you open?'],
  ['zh-TW', '幾點開門'],
  ['zh-HK', '幾點開門'],
  ['zh-CN', '几点开门'],
  ['ja', '何時に開きますか'],
  ['ko', 'When are you open?'],
])('a customer who reads %s sees the question %s on the button', (language, question) => {
  const questions = ['何時に開きますか', '几点开门', 'When are you open?', '幾點開門'];
  expect(faqTitle({ ...hours, questions }, language)).toBe(question);
});

test('a title wins over the questions, and the first question serves when none is in the script', () => {
  expect(faqTitle({ ...hours, title: { en: 'Hours', 'zh-TW': '營業時間' } }, 'zh-TW')).toBe('營業時間');
  expect(faqTitle({ ...hours, questions: ['幾點開門', '營業時間'] }, 'en')).toBe('幾點開門');
});
