import { describe, expect, test } from 'vitest';
import { replay } from '../../src/debug/index.js';
import { assistantFlow, field } from '../../src/dialogue/index.js';
import { PermanentError } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { databases } from '../helpers/databases.js';
import { gate } from '../helpers/engines.js';
import { buttons, callbackForm, chatWith, fields, friday, restaurant, said, table, whole } from './restaurant.js';

describe('the summary', () => {
  test('two yeses at once submit once, and the next form starts empty', async () => {
    const chat = await restaurant();
    await chat.say(whole);
    const turns = await Promise.all([chat.send('Yes, book it'), chat.send('yes')]);
    expect(turns.map(said).join()).toContain('Booked: B-1.');
    expect(chat.booked).toEqual([table]);
    expect((await chat.say('I want to book a table')).view).toMatchObject({ field: 'date', values: {} });
  });

  test.each(['ok bye', 'yes?', 'yes if there is a window', 'maybe', 'yes, cancel it', 'yes, at 7pm', '好的，知道了'])(
    '%j submits nothing',
    async (text) => {
      const chat = await restaurant();
      await chat.say(whole, text);
      expect(chat.booked).toEqual([]);
    },
  );

  test('a yes with a change shows the new summary, which a yes from before it does not confirm', async () => {
    const chat = await restaurant();
    const { promptId } = await chat.say(whole);
    expect(said(await chat.say('yes, but make it 8pm'))).toContain('8:00 PM');
    expect((await chat.send('yes', { replyTo: promptId })).view.status).toBe('confirming');
    expect(chat.booked).toEqual([]);
    await chat.say('yes');
    expect(chat.booked).toEqual([{ ...table, time: '20:00' }]);
  });

  test('it is asked twice at most, not counting a side question', async () => {
    const chat = await restaurant();
    expect(said(await chat.say(whole, 'Is there parking?', 'hmm'))).toMatch(/clear yes or no.*Book Saturday/s);
    expect(said(await chat.say('hmm'))).not.toContain('Book Saturday');
    expect(chat.handoffs).toMatchObject([{ reason: 'clarifications_exhausted', form: { values: table } }]);
  });

  test('a no asks what to change, and a second no cancels', async () => {
    const chat = await restaurant();
    expect(buttons(await chat.say(whole, 'no'))).toEqual(['Date', 'Time', 'Guests', 'Cancel']);
    expect((await chat.say('Time')).view).toMatchObject({ field: 'time', values: { date: table.date, guests: 4 } });
    expect((await chat.say('8pm', 'no', 'no')).view.status).toBe('cancelled');
  });

  test.each([
    [['no, I have to ask the others first'], { status: 'asking', field: null }],
    [['No, can it be at 8 pm?'], { values: { time: '20:00' } }],
    [['change the time', 'an hour later'], { values: { time: '20:00' } }],
  ])('it understands %j', async (texts, view) => {
    expect((await (await restaurant()).say(whole, ...texts)).view).toMatchObject(view);
  });

  test('a day that has passed since the summary is asked for again', async () => {
    const chat = await restaurant();
    await chat.say('Book a table for 4 people today at 7pm');
    await chat.wait(20 * 60 * 60 * 1000);
    expect((await chat.say('yes')).view).toMatchObject({ status: 'asking', field: 'date' });
    expect(chat.booked).toEqual([]);
  });

  test.each([
    ['ok thanks', []],
    ['好的', []],
    ['yes, thanks', [table]],
  ])('after a side question, %j books %j', async (text, booked) => {
    const chat = await restaurant();
    await chat.say(whole, 'Is there parking?', text);
    expect(chat.booked).toEqual(booked);
  });
});

describe('a form with no summary', () => {
  const name = field.text({ ask: 'Name?' });

  test('is not submitted again by a double send', async () => {
    const chat = await restaurant({ booking: { confirm: undefined } });
    const { promptId } = await chat.say('I want to book a table');
    for (const _ of [1, 2]) await chat.send(whole, { replyTo: promptId });
    expect(chat.booked).toEqual([table]);
  });

  test.each([
    [['how much is it to book a table for 4 people tomorrow at 7pm?']],
    [['I no longer need a table for 4 people tomorrow at 7pm']],
    [['I booked a table for 4 people tomorrow at 7pm and got no email']],
    [['Book a table for 4 people tomorrow', 'cancel, we will cook at 7pm']],
  ])('is not submitted by %j', async (texts) => {
    const chat = await restaurant({ booking: { confirm: undefined } });
    await chat.say(...texts);
    expect(chat.booked).toEqual([]);
  });

  test.each([
    ['wait no', 'asking'],
    ['我再想想', 'asking'],
    ['actually cancel that, I found another place', 'cancelled'],
    ['不好意思我不想訂了', 'cancelled'],
  ])('does not take %j for a name', async (text, status) => {
    const chat = await restaurant({ booking: { fields: { ...fields, name }, confirm: undefined } });
    expect([(await chat.say(whole, text)).view.status, chat.booked]).toEqual([status, []]);
  });

  test('takes a change of mind as a reason, where one is asked for', async () => {
    const chat = await restaurant({ booking: { fields: { why: field.text({ ask: 'Why?' }) }, confirm: undefined } });
    await chat.say('I want to book a table', 'I changed my mind');
    expect(chat.booked).toEqual([{ why: 'I changed my mind' }]);
  });

  test('is submitted by the message that fills it', async () => {
    const chat = await restaurant({ booking: { confirm: undefined } });
    expect((await chat.say(whole)).view).toEqual({ status: 'answered', form: 'booking', field: null, values: table });
  });
});

describe('submit', () => {
  test('may refuse a value, and then needs another yes', async () => {
    const submit = ({ values, refuse }) =>
      values.time === '19:00' ? refuse('time', 'Just taken.') : { reference: 'B-2' };
    const chat = await restaurant({ booking: { submit } });
    expect(said(await chat.say(whole, 'yes'))).toBe('One moment…\nJust taken.\nWhat time?');
    expect((await chat.say('8pm')).view.status).toBe('confirming');
    expect(said(await chat.say('yes'))).toContain('B-2');
  });

  test('that fails is never called done, and the operators are told', async () => {
    const chat = await restaurant({ booking: { submit: () => Promise.reject(new PermanentError('down')) } });
    const turn = await chat.say(whole, 'yes');
    expect(said(turn)).toContain("can't tell whether");
    expect(said(turn)).not.toMatch(/Booked|done/);
    expect(chat.handoffs).toMatchObject([{ reason: 'shop_failed', form: { values: table, submitFailed: true } }]);
  });

  test.each([
    [undefined, 'Book a table: done.'],
    [{ reference: 7n, at: new Date(0), row: new Map() }, 'Booked: 7.'],
  ])('that returns %o has still succeeded, and shows no placeholder', async (returned, text) => {
    const chat = await restaurant({ booking: { submit: () => returned } });
    expect((await chat.say(whole, 'yes')).replies.at(-1).text).toBe(text);
    expect(chat.booked).toHaveLength(1);
  });

  test('cannot be cancelled once it is under way, and is reported even after a take-over', async () => {
    const { pass, open } = gate();
    const chat = await restaurant({ booking: { submit: pass }, engine: { limits: { effectWait: 0 } } });
    expect(said(await chat.say(whole, 'yes', 'cancel'))).toContain("can't be changed now");
    await chat.operator('takeOver');
    open({ reference: 'B-9' });
    await expect.poll(async () => said(await chat.latest())).toBe('Booked: B-9.');
  });
});

describe.each(databases)('a deploy while a customer waits, on $name', ({ create }) => {
  async function deployed(texts, booking) {
    const database = await create();
    const before = await restaurant({ engine: { database } });
    await before.say(...texts);
    expect(await replay(before.engine)).toMatchObject({ turns: texts.length, differences: { route: { groups: [] } } });
    await before.engine.close();
    return booking
      ? restaurant({ booking, engine: { database } })
      : chatWith(assistantFlow({ id: 'restaurant', forms: [callbackForm()] }), {
          database,
          clock: manualClock(friday),
        });
  }
  const { date, time, guests } = fields;

  test('that adds a field asks for it, and shows it before anything is submitted', async () => {
    const chat = await deployed([whole], { fields: { ...fields, name: field.text({ ask: 'Name?' }) } });
    expect((await chat.say('yes')).view).toMatchObject({ field: 'name', values: table });
    expect(said(await chat.say('Ann'))).toContain('Name: Ann');
    expect(chat.booked).toEqual([]);
  });

  test('that removes a field shows the summary again', async () => {
    const chat = await deployed([whole], { fields: { date, guests }, confirm: true });
    expect((await chat.say('yes')).view.status).toBe('confirming');
    await chat.say('yes');
    expect(chat.booked).toEqual([{ date: table.date, guests: 4 }]);
  });

  test('that reorders the fields gives the answer to the field that was asked', async () => {
    const chat = await deployed(['Book a table for tomorrow at 7pm'], {
      fields: { children: field.number({ ask: 'Children?' }), guests, time, date },
    });
    expect((await chat.say('4')).view).toMatchObject({ field: 'children', values: table });
  });

  test('that narrows a field asks again for that one only', async () => {
    const chat = await deployed([whole], {
      fields: { date, time, guests: field.number({ ask: 'How many?', max: 2 }) },
    });
    expect((await chat.say('yes')).view).toMatchObject({
      field: 'guests',
      values: { date: table.date, time: table.time },
    });
  });

  test.each([
    ['removes the summary', [whole], { confirm: undefined }, 'not sure yet'],
    [
      'removes the last question',
      ['Book a table for tomorrow at 7pm'],
      { fields: { date, time }, confirm: undefined },
      'no',
    ],
    ['rewords the summary', [whole], { confirm: 'Book {date} at {time} for {guests}, for $50?' }, 'yes'],
    [
      'adds a check',
      [whole],
      { fields: { ...fields, time: field.time({ ask: 'When?', check: () => 'Taken.' }) } },
      'yes',
    ],
  ])('that %s submits nothing unseen', async (_, texts, booking, answer) => {
    const chat = await deployed(texts, booking);
    expect(['asking', 'confirming']).toContain((await chat.say(answer)).view.status);
    expect(chat.booked).toEqual([]);
  });

  test('that removes the form says so', async () => {
    expect(said(await (await deployed([whole])).say('yes'))).toContain('no longer available');
  });
});
