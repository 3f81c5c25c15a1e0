import { expect, test } from 'vitest';
import { scriptedModel } from '../../src/testing/index.js';
import { buttons, restaurant, said, table } from './restaurant.js';

const reads = (fields = {}) => ({ values: [], start: null, faq: null, request: null, confidence: 0.9, ...fields });
const value = (field, quote, value) => ({ field, quote, value });
const spanish = 'Una mesa para cuatro, mañana a las 7 de la tarde';
const filled = reads({
  start: 'booking',
  values: [
    value('guests', 'cuatro', '4'),
    value('date', 'mañana', '2019-03-02'),
    value('time', '7 de la tarde', '19:00'),
  ],
});

async function withModel(script, options = {}) {
  const model = scriptedModel(script);
  return { model, ...(await restaurant({ model: { model, maxRetries: 0 }, ...options })) };
}

test('one call fills a form in another language, and the model is told that language', async () => {
  const chat = await withModel([filled]);
  expect((await chat.send(spanish, { locale: 'es' })).view).toMatchObject({ status: 'confirming', values: table });
  expect(chat.model.requests).toHaveLength(1);
  expect(JSON.parse(chat.model.requests[0].input)).toMatchObject({ language: 'Spanish', today: 'Friday 2019-03-01' });
  expect(chat.model.requests[0].instructions).not.toContain('mesa');
});

test("a model's yes confirms nothing, and a plain yes needs no model", async () => {
  const chat = await withModel([filled, reads({ request: 'yes', confidence: 1 })]);
  await chat.send(spanish, { locale: 'es' });
  expect((await chat.say('supongo')).view.status).toBe('confirming');
  expect(chat.booked).toEqual([]);
  await chat.say('Yes');
  expect([chat.booked, chat.model.requests.length]).toEqual([[table], 2]);
});

test.each([
  ['words that the customer did not write', value('guests', 'two people', '2'), {}],
  ['no words', value('guests', '', '2'), {}],
  ['an unknown field', value('__proto__', 'table', 'x'), {}],
  ['a value of the wrong kind', value('guests', 'table', 'many'), {}],
  ['a wrong reading, where code can read the words', value('date', 'tomorrow', '2019-09-09'), { date: '2019-03-02' }],
])('a value with %s is not taken as it is', async (_, proposed, values) => {
  const chat = await withModel([reads({ start: 'booking', values: [proposed] })]);
  expect((await chat.say('a table for tomorrow')).view.values).toEqual(values);
});

test('below the threshold a form is offered and not started, and a yes starts it', async () => {
  const chat = await withModel([reads({ start: 'booking', confidence: 0.69 })]);
  const offer = await chat.say('dinner tomorrow, perhaps');
  expect([offer.view.form, buttons(offer)]).toEqual([null, ['Book a table', 'Talk to a person']]);
  expect((await chat.say('yes')).view).toMatchObject({ form: 'booking', values: { date: table.date } });
});

test('the model picks an FAQ entry among the candidates, or none, and never words the answer', async () => {
  const chat = await withModel([reads({ faq: 'parking' }), reads({ faq: 'invented' })]);
  expect(said(await chat.say('駐車場はありますか'))).toBe('Behind the house.');
  expect(said(await chat.say('ペットは？'))).toContain("can't help with that");
});

test('of a large FAQ, only the best candidates are sent', async () => {
  const many = Array.from({ length: 40 }, (_, n) => ({
    id: `e${n}`,
    questions: [`Do you stock item${n}x?`],
    answer: 'Yes.',
  }));
  const chat = await withModel([reads()], {
    faq: [...many, { id: 'dogs', questions: ['Are dogs allowed?'], answer: 'Yes.' }],
  });
  await chat.say('can I bring my dog');
  const candidates = Object.keys(JSON.parse(chat.model.requests[0].input).faq);
  expect(candidates[0]).toBe('dogs');
  expect(candidates.length).toBeLessThanOrEqual(12);
});

test('a failing model gets an apology that keeps the values, and then a person', async () => {
  const chat = await withModel([filled, new Error('down'), new Error('down')]);
  await chat.send(spanish, { locale: 'es' });
  expect((await chat.say('mejor a las ocho')).view).toMatchObject({ status: 'failed', values: table });
  await chat.say('mejor a las ocho');
  expect(chat.handoffs).toMatchObject([{ reason: 'classification_failed' }]);
});
