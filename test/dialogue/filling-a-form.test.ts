import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { field } from '../../src/dialogue/index.js';
import { buttons, day, fields, restaurant, said, table, whole } from './restaurant.js';

describe('asking', () => {
  test('a form asks only for what is missing, and takes values in any order', async () => {
    const chat = await restaurant();
    expect((await chat.say('I want to book a table')).view).toEqual({
      status: 'asking',
      form: 'booking',
      field: 'date',
      values: {},
    });
    expect((await chat.say('4 people at 7pm')).view).toMatchObject({
      field: 'date',
      values: { time: '19:00', guests: 4 },
    });
    const summary = await chat.say('tomorrow');
    expect(said(summary)).toBe('Book Saturday, March 2, 2019 at 7:00 PM for 4?');
    expect(summary.view).toEqual({ status: 'confirming', form: 'booking', field: null, values: table });
  });

  test('a field is asked twice, and then a person gets the values so far', async () => {
    const chat = await restaurant();
    expect(said(await chat.say('Book a table for 4 people', 'blorp'))).toBe("Sorry, I didn't catch that.\nWhich day?");
    expect((await chat.say('blorp')).view).toMatchObject({ status: 'handed_off', values: { guests: 4 } });
    expect(chat.handoffs).toMatchObject([
      { reason: 'clarifications_exhausted', form: { id: 'booking', values: { guests: 4 } } },
    ]);
  });

  test.each([
    ['when are you open?', 'From noon.'],
    ['do you allow dogs in the garden?', "don't know the answer"],
    ['what did you ask?', ''],
    ['hello', 'Hello!'],
    ['thanks', ''],
    ['what can you do?', 'start again'],
    ['I want to book a table', ''],
    ['7pm', ''],
    [' ', ''],
  ])('%j uses up no question, and the form goes on', async (text, reply) => {
    const chat = await restaurant();
    const turn = await chat.say('I want to book a table', 'blorp', text);
    expect(said(turn)).toContain(reply);
    expect(turn.replies.at(-1).text).toBe('Which day?');
    expect(turn.view).toMatchObject({ status: 'asking', field: 'date' });
  });

  test('a day that a question only mentions is not chosen', async () => {
    const chat = await restaurant();
    expect((await chat.say('I want to book a table', 'are you open on Sunday?')).view.values).toEqual({});
    expect((await chat.say('what is on the menu on Sunday?')).view.values).toEqual({});
    expect((await chat.say('can we do Sunday?')).view.values).toEqual({ date: '2019-03-03' });
    expect((await chat.say('do you have live music on Monday?')).view.values).toEqual({ date: '2019-03-03' });
  });

  test('an answer and a side question may share a message', async () => {
    const turn = await (await restaurant()).say('I want to book a table', 'Tomorrow, please. Is there parking?');
    expect(said(turn)).toBe('Behind the house.\nWhat time?');
  });

  test('a stale bare answer fills no other field, keeps the prompt and uses up no question', async () => {
    const chat = await restaurant();
    const { promptId } = await chat.say('Book a table tomorrow at 7pm', 'blorp');
    expect(await chat.sayStale('4')).toMatchObject({ promptId, view: { status: 'asking', field: 'guests' } });
    expect((await chat.sayStale('4 people')).view).toMatchObject({ status: 'confirming', values: table });
  });
});

describe('values', () => {
  test.each([
    ['Book a table for 20 people tomorrow at 7pm', "can't be more than 12", 'guests'],
    ['Book a table for 4 people yesterday at 7pm', 'has already passed', 'date'],
    ['Book a table for 4 people on February 30 at 7pm', "can't find that day", 'date'],
  ])('%j is explained, and the other values are kept', async (text, reason, name) => {
    const turn = await (await restaurant()).say(text);
    const { [name]: _, ...others } = table;
    expect(said(turn)).toContain(reason);
    expect(turn.view).toEqual({ status: 'asking', form: 'booking', field: name, values: others });
  });

  test.each([
    ['Wednesday, April 3, 2019', '2019-04-03'],
    ['March', '2019-03-04'],
  ])('an ambiguous day is asked about, and %j settles it', async (answer, date) => {
    const chat = await restaurant();
    const question = await chat.say('I want to book a table', '03/04');
    expect(buttons(question).toSorted()).toEqual(['Monday, March 4, 2019', 'Wednesday, April 3, 2019']);
    expect((await chat.say(answer)).view.values).toEqual({ date });
  });

  test("dates follow the customer's time zone, which is remembered, and otherwise the flow's", async () => {
    const dateFor = async (data) => {
      const chat = await restaurant({ timeZone: 'Pacific/Honolulu' });
      await chat.send('I want to book a table', { data });
      return (await chat.say('tomorrow')).view.values.date;
    };
    expect(await dateFor({ timeZone: 'Asia/Taipei' })).toBe('2019-03-02');
    expect(await dateFor(undefined)).toBe('2019-03-01');
    expect(await dateFor({ timeZone: 'Mars/Olympus' })).toBe('2019-03-01');
  });

  test("a time's range settles an hour with no am or pm, and is explained", async () => {
    const chat = await restaurant({
      booking: { fields: { ...fields, time: field.time({ ask: 'When?', min: '12:00', max: '21:00' }) } },
    });
    expect((await chat.say('Book a table for tomorrow at 8')).view.values.time).toBe('20:00');
    expect(said(await chat.say('make it 11pm'))).toBe('Sorry, the latest time is 9:00 PM.\nWhen?');
  });

  test.each([
    ['Any allergies?', { note: 'no' }],
    ['Your name?', {}],
  ])('"no" to %j gives %j', async (ask, values) => {
    const chat = await restaurant({ booking: { fields: { note: field.text({ ask }) }, confirm: true } });
    expect((await chat.say('I want to book a table', 'no')).view.values).toEqual(values);
  });

  test.each([
    [['none'], { guests: 4, children: 0 }],
    [['sorry, 3'], { guests: 3 }],
    [['7', 'sorry, 3'], { guests: 4, children: 3 }],
  ])('with two counts, %j gives %j', async (texts, values) => {
    const children = field.number({ ask: 'How many children?', min: 0, max: 4 });
    const chat = await restaurant({ booking: { fields: { guests: fields.guests, children }, confirm: true } });
    expect((await chat.say('I want to book a table', '4', ...texts)).view.values).toEqual(values);
  });

  test('a correction before the summary is acknowledged', async () => {
    const turn = await (await restaurant()).say('Book a table for tomorrow', 'not Saturday, Sunday');
    expect(said(turn)).toBe('Date: Sunday, March 3, 2019. Got it.\nWhat time?');
  });

  test('an optional field is skipped by its button, by a no, or after two tries', async () => {
    const seat = field.choice({
      ask: 'Where?',
      options: { in: 'Indoors', out: ['Terrace', 'outside'] },
      optional: true,
    });
    for (const [answers, expected] of [
      [['Skip'], {}],
      [['no'], {}],
      [['blorp', 'blorp'], {}],
      [['outside'], { seat: 'out' }],
      [['the first'], { seat: 'in' }],
    ]) {
      const chat = await restaurant({ booking: { fields: { ...fields, seat } } });
      expect(buttons(await chat.say(whole))).toEqual(['Indoors', 'Terrace', 'Skip']);
      await chat.say(...answers, 'yes');
      expect(chat.booked).toEqual([{ ...table, ...expected }]);
    }
  });

  test('a required field cannot be skipped', async () => {
    expect(said(await (await restaurant()).say('I want to book a table', 'skip'))).toMatch(
      /can't go on without.*Which day/s,
    );
  });

  test('a field with a condition is asked, and submitted, only while that holds', async () => {
    const room = field.yesNo({ ask: 'A private room?', when: ({ guests }) => guests > 8 });
    const chat = await restaurant({ booking: { fields: { ...fields, room } } });
    expect((await chat.say(whole, 'make it 10 people')).view.field).toBe('room');
    expect(said(await chat.say('yes'))).toContain('Room: Yes');
    await chat.say('actually 4 people', 'yes');
    expect(chat.booked).toEqual([table]);
  });

  test('a text is taken as it is, but a side question is not taken for it', async () => {
    const chat = await restaurant({ booking: { fields: { ...fields, name: field.text({ ask: 'Name?' }) } } });
    expect(said(await chat.say(whole, 'Is there parking?'))).toBe('Behind the house.\nName?');
    expect((await chat.say('do you have wifi?')).view).toMatchObject({ field: 'name', values: table });
    expect(said(await chat.say('my name is {date} <b>'))).toContain('Name: {date} <b>');
  });

  test('a field for requests takes a question as its text', async () => {
    const chat = await restaurant({ booking: { fields: { ...fields, wishes: field.text({ ask: 'Any requests?' }) } } });
    expect((await chat.say(whole, 'Could we have a high chair?')).view.values.wishes).toBe(
      'Could we have a high chair?',
    );
  });

  test('a schema finds its value in a sentence, and shows its example after a refusal', async () => {
    const email = field.schema({ ask: 'Email?', schema: z.email().toLowerCase(), example: 'you@example.com' });
    const chat = await restaurant({ booking: { fields: { ...fields, email } } });
    expect(said(await chat.say(whole, 'ann at home'))).toContain('you@example.com');
    expect((await chat.say('sure, use Ann@Example.org.')).view.values.email).toBe('ann@example.org');
  });

  test('a check refuses with its reason, and runs again when another value changes', async () => {
    const check = (time, { values }) =>
      values.date === '2019-03-03' && time === '19:00' ? 'That time is taken.' : null;
    const chat = await restaurant({
      booking: { fields: { ...fields, time: field.time({ ask: 'What time?', check }) } },
    });
    const turn = await chat.say(whole, 'make it Sunday');
    expect(said(turn)).toBe('That time is taken.\nWhat time?');
    expect(turn.view.values).toEqual({ date: '2019-03-03', guests: 4 });
  });

  test.each([
    [1, 'confirming'],
    [2, 'handed_off'],
  ])('after a check has failed %i times, the form is %s, with its values', async (failures, status) => {
    let calls = 0;
    const check = () => (++calls <= failures ? Promise.reject(new Error('down')) : null);
    const chat = await restaurant({
      booking: { fields: { ...fields, time: field.time({ ask: 'What time?', check }) } },
    });
    expect((await chat.say(whole)).view.status).toBe('failed');
    expect((await chat.say('hm')).view).toMatchObject({ status, values: table });
  });
});

describe('leaving', () => {
  test.each(['never mind', 'cancel', '算了'])('%j ends the form, and nothing is left of it', async (text) => {
    const chat = await restaurant();
    expect((await chat.say(whole, text)).view).toEqual({ status: 'cancelled', form: null, field: null, values: {} });
    expect((await chat.say('I want to book a table')).view.values).toEqual({});
    expect(chat.booked).toEqual([]);
  });

  test('starting again empties the form', async () => {
    expect((await (await restaurant()).say(whole, 'start over')).view).toMatchObject({ field: 'date', values: {} });
  });

  test('an unanswered summary expires, and a later yes submits nothing', async () => {
    const chat = await restaurant();
    await chat.say(whole);
    await chat.wait(day);
    expect(await chat.latest()).toMatchObject({ view: { status: 'expired', values: {} }, promptId: null });
    await chat.say('yes');
    expect(chat.booked).toEqual([]);
  });
});

describe('languages', () => {
  test('with no locale, Chinese is answered in Chinese, and a name does not change the language', async () => {
    expect(said(await (await restaurant()).say('我要訂位'))).toBe('哪一天？');
    const chat = await restaurant({ booking: { fields: { name: field.text({ ask: 'Name?' }), ...fields } } });
    expect(said(await chat.say('I want to book a table', '王小明'))).toBe('Which day?');
  });

  test('any language can have texts, its yes button confirms, and a missing text is English', async () => {
    const chat = await restaurant({ texts: { ja: { yes: 'はい', no: 'いいえ' } } });
    expect(buttons(await chat.send(whole, { locale: 'ja-JP' }))).toEqual(['はい', 'いいえ']);
    expect(said(await chat.say('はい'))).toBe('One moment…\nBooked: B-1.');
  });
});
