import { expect, test } from 'vitest';
import { defaultTexts, placeholder } from '../../machines/tutor/texts/wording.js';
import { tutorFlow } from '../../src/index.js';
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

test.each(['zh-TW', 'zh-CN'])('every %s text has the placeholders and commands of the English one', (locale) => {
  const parts = (text) => [...(text.match(placeholder) ?? []), ...(text.match(/\/[a-z]+/g) ?? [])].sort();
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
