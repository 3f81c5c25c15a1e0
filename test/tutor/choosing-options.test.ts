import { expect, test } from 'vitest';
import { placeholdersOf } from '../../machines/placeholders.js';
import { defaultTexts } from '../../machines/tutor/texts/wording.js';
import { tutorFlow } from '../../src/index.js';
import { scriptedModel } from '../../src/testing/index.js';
import { openScripted, openTutor, pretendPython, said } from './lessons.js';

test.each([
  [null, 'expected object'],
  [{ makeQuestion: async () => null }, 'makeQuestion'],
  [{ gradeAnswer: true }, 'gradeAnswer: expected a function'],
  [{ bank: 'course.yaml' }, 'await loadBank'],
  [{ bank: Promise.resolve() }, 'await loadBank'],
  [{ model: 'gpt-4.1-mini' }, 'The model is a string'],
  [{ texts: { french: {} } }, 'french'],
  [{ texts: { en: { tryAgian: 'x' } } }, 'tryAgian'],
  [{ texts: { en: { right: '{praise}' } } }, 'can fill in only {feedback}'],
])('%j is refused at definition', (options, message) => {
  expect(() => tutorFlow(options)).toThrow(
    expect.objectContaining({ code: 'invalid_options', message: expect.stringContaining(message) }),
  );
});

test('a text can be replaced in one locale', async () => {
  const tutor = await openScripted({ texts: { en: { wrong: 'Hmm: {feedback}' } } });
  expect(said(await tutor.sayAll(['lists', 'wrong']))).toBe('Hmm: Feedback.\nTry again.');
  expect(said(await tutor.say('wrong', { locale: 'zh-TW' }))).toContain('還不對。Feedback.');
});

test('texts may be in any language, and a missing one comes from the nearest language and then English', async () => {
  const texts = { ja: { wrong: '残念。{feedback}' }, en: { tryAgain: 'Again.' }, 'zh-HK': { tryAgain: '再試多次。' } };
  const tutor = await openScripted({ texts });
  const miss = async (locale) => said(await tutor.sayAll(['lists', 'wrong'], { locale, conversationId: locale }));
  expect(await miss('ja-JP')).toBe('残念。Feedback.\nAgain.');
  expect(await miss('zh-HK')).toBe('還不對。Feedback.\n再試多次。');
  expect(await miss('fr')).toBe('Not yet. Feedback.\nAgain.');
  expect([tutor.made[0], tutor.graded[0]]).toMatchObject(Array(2).fill({ locale: 'en', language: 'ja-JP' }));
});

test('every prompt names the real language', async () => {
  const questions = [...'abcde'].map((question) => ({ question, rubric: 'r' }));
  const verdicts = Array(5).fill({ correct: true, feedback: 'Yes.' });
  const model = scriptedModel([{ topicKey: 'sets', questions }, { reply: 'So.' }, ...verdicts, { nextTopic: 'loops' }]);
  const tutor = await openTutor({ model });
  await tutor.sayAll(['sets', '/ask why', ...Array(5).fill('42')], { locale: 'ja' });
  expect(model.requests.map((request) => JSON.stringify(request).includes('Japanese'))).toEqual(Array(8).fill(true));
});

test.each(['zh-TW', 'zh-CN'])('every %s text has the placeholders and commands of the English one', (locale) => {
  const parts = (text) => [...placeholdersOf(text), ...(text.match(/\/[a-z]+/g) ?? [])].sort();
  for (const [name, text] of Object.entries(defaultTexts.en)) {
    expect(parts(defaultTexts[locale][name]), name).toEqual(parts(text));
    expect(defaultTexts[locale][name], name).not.toBe(text);
  }
});

test('each suggested first message starts a round or shows the help', async () => {
  const tutor = await openTutor({ checkPython: pretendPython });
  for (const [locale, texts] of Object.entries(tutor.flows[0].suggestions)) {
    for (const text of texts) {
      expect(said(await tutor.say(text, { conversationId: locale + text, locale })), text).toContain('/help');
    }
  }
  expect(await tutor.rows('select * from turnstate_rounds')).toHaveLength(15);
});
