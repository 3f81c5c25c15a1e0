import { expect, test } from 'vitest';
import { z } from 'zod';
import { assistantFlow, field } from '../../src/dialogue/index.js';
import { bookingForm, faq, fields } from './restaurant.js';

const ask = 'Which?';
const withField = (extra) => ({ fields: { ...fields, extra } });
const refusal = (message) =>
  expect.objectContaining({ code: 'invalid_options', message: expect.stringMatching(message) });

test.each([
  [{ confirm: 'Book {dat}?' }, /"booking".*confirm has the unknown placeholder \{dat\}.*\{date\}, \{time\}/],
  [{ confirm: { en: 'Book {date}?', 'zh-TW': '{日期}？' } }, /placeholder \{日期\}/],
  [{ done: 'Booked: {refrence}', returns: ['reference'] }, /done has the unknown placeholder \{refrence\}/],
  [withField(field.text({ ask: 'For {gests}?' })), /"extra": ask has the unknown placeholder \{gests\}/],
  [withField(field.number({ ask, min: 5, max: 2 })), /"extra": min \(5\) is above max \(2\)/],
  [withField(field.time({ ask, min: '22:00', max: '02:00' })), /min \(22:00\) is above max/],
  [withField(field.time({ ask, min: '9am' })), /min: must be a time in 24 hours/],
  [withField(field.number({ ask, maximum: 2 })), /"extra".*maximum/],
  [withField(field.text({})), /"extra".*ask: must be a text/],
  [withField(field.text()), /"extra"/],
  [withField({ ask }), /"extra".*must come from field/],
  [withField(field.choice({ ask, options: [] })), /"extra": it has no options/],
  [withField(field.choice({ ask, options: ['Red', 'red'] })), /two of its options are called "red"/],
  [withField(field.pattern({ ask, pattern: /\d{3}/, example: '1234' })), /example does not match/],
  [withField(field.schema({ ask, schema: z.email(), example: 'x' })), /schema must accept the example/],
  [{ fields: { ...fields, 'first name': field.text({ ask }) } }, /"first name": its name must/],
  [{ fields: { constructor: field.text({ ask }) } }, /"constructor": its name must/],
  [withField(field.text({ ask, when: ({ date }) => date.startsWith('2') })), /"extra": when also runs before/],
  [{ title: { english: 'Book' } }, /title: must be a text/],
  [{ submit: undefined }, /submit: must be a function/],
  [{ onSubmit() {} }, /onSubmit/],
])('a mistake in a form is named when it is defined: %#', (changes, message) => {
  expect(() => bookingForm(changes)).toThrow(refusal(message));
});

test.each([
  [{ forms: [bookingForm(), bookingForm()] }, /the id "booking" is used twice/],
  [{ forms: [{ id: 'x' }] }, /must be made by form\(\)/],
  [{ faq: [...faq, faq[0]] }, /"hours" is used twice/],
  [{ faq, timeZone: 'Taipei' }, /timeZone: must be the IANA name/],
  [{ faq, model: 'gpt' }, /model: The model is a string/],
  [{ faq, texts: { en: { cancelled: 'Bye {name}' } } }, /texts.en.cancelled/],
  [{}, /at least one form or FAQ entry/],
])("a mistake in an assistant's options is named at once: %#", (options, message) => {
  expect(() => assistantFlow({ id: 'a', ...options })).toThrow(refusal(message));
});
