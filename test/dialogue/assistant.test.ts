import { describe, expect, test } from 'vitest';
import { assistantFlow } from '../../src/dialogue/index.js';
import {
  bookingForm,
  buttons,
  callbackForm,
  chatWith,
  day,
  faq,
  restaurant,
  said,
  table,
  whole,
} from './restaurant.js';

describe('with no form open', () => {
  test.each([
    ['What time do you open?', 'From noon.'],
    ['hi', 'Hello!\nWhat can I help you with?'],
    ['thanks!', "You're welcome!"],
    ['bye', 'Goodbye! Write again whenever you like.'],
  ])('%j is answered, however often it comes', async (text, reply) => {
    const turn = await (await restaurant()).say(text, text, text);
    expect([said(turn), turn.view.status]).toEqual([reply, 'answered']);
  });

  test('an unknown request gets buttons that work, and a person by the third', async () => {
    const chat = await restaurant();
    expect(buttons(await chat.say('my dog ate my shoe'))).toEqual([
      'Book a table',
      'When are you open?',
      'Is there parking?',
      'Talk to a person',
    ]);
    expect(said(await chat.say('the second one'))).toBe('From noon.');
    expect((await chat.say('my dog ate my shoe', 'the shoe!')).view.status).toBe('asking');
    expect((await chat.say('shoe')).view.status).toBe('handed_off');
  });

  test('when two forms fit, the customer chooses, and need not repeat the values', async () => {
    const others = [bookingForm({ id: 'snooker', title: 'Book a snooker table', examples: ['I want a table'] })];
    const chat = await restaurant({ booking: { title: 'Book a dinner table', examples: ['I want a table'] }, others });
    expect(buttons(await chat.say('I want a table for 4 people tomorrow at 7pm'))).toEqual([
      'Book a dinner table',
      'Book a snooker table',
      'Talk to a person',
    ]);
    expect((await chat.say('snooker')).view).toMatchObject({ form: 'snooker', status: 'confirming', values: table });
  });

  test('an FAQ alone makes an assistant', async () => {
    const chat = await chatWith(assistantFlow({ id: 'faq', faq }));
    expect(said(await chat.say('where do I park?'))).toBe('Behind the house.');
  });
});

describe('another form in the middle', () => {
  test.each([
    ['0912345678', 'We will call 0912345678.'],
    ['never mind', "I've stopped"],
  ])('ends with %j, and the first goes on', async (text, reply) => {
    const chat = await restaurant({ others: [callbackForm()] });
    expect((await chat.say('Book a table for tomorrow', 'please call me back')).view).toEqual({
      status: 'asking',
      form: 'callback',
      field: 'phone',
      values: {},
    });
    const turn = await chat.say(text);
    expect(said(turn)).toContain(reply);
    expect(said(turn)).toContain('Now back to “Book a table”.\nWhat time?');
    expect(turn.view).toMatchObject({ form: 'booking', values: { date: table.date } });
  });

  test('is cancelled alone by a double click', async () => {
    const chat = await restaurant({ others: [callbackForm()] });
    const { promptId } = await chat.say(whole, 'please call me back');
    for (const _ of [1, 2]) await chat.send('Cancel', { replyTo: promptId });
    expect((await chat.latest()).view).toMatchObject({ status: 'confirming', values: table });
  });

  test('that ends in a hand-off says that the first was not sent, and passes it on', async () => {
    const chat = await restaurant({ others: [callbackForm()] });
    expect(said(await chat.say(whole, 'please call me back', 'Talk to a person'))).toContain(
      '“Book a table” has not been sent',
    );
    expect(chat.handoffs).toMatchObject([{ pausedForms: [{ id: 'booking', values: table }] }]);
  });

  test('gives way again when the customer asks for the first', async () => {
    const chat = await restaurant({ others: [callbackForm()] });
    expect((await chat.say(whole, 'please call me back', 'book a table')).view).toMatchObject({
      status: 'confirming',
      values: table,
    });
    expect((await chat.say('yes')).view).toMatchObject({ form: 'callback', field: 'phone' });
  });
});

describe('a hand-off', () => {
  test('keeps the assistant silent until it is handed back', async () => {
    const chat = await restaurant();
    await chat.say('Book a table for tomorrow', 'let me talk to a human');
    expect(chat.handoffs).toMatchObject([
      { reason: 'customer_request', orderId: null, form: { values: { date: table.date } } },
    ]);
    expect(chat.handoffs[0].transcript.map(({ from }) => from)).toEqual([
      'customer',
      'assistant',
      'customer',
      'assistant',
    ]);
    expect((await chat.say('When are you open?')).replies).toEqual([]);
    expect((await chat.operator('reply', { text: 'Hello.' })).replies).toEqual([{ text: 'Hello.', from: 'operator' }]);
    expect((await chat.say('cancel')).view.status).toBe('handed_off');
    expect((await chat.operator('handBack')).view).toEqual({ status: 'idle', form: null, field: null, values: {} });
    expect(said(await chat.say('When are you open?'))).toBe('From noon.');
  });

  test.each([
    ['never mind', 'idle'],
    ['Never mind, is there parking?', 'idle'],
    ["I don't want to wait any more", 'idle'],
    ['take me out of the queue', 'idle'],
    ['不用等了，算了', 'idle'],
    ["I don't want to wait outside in the rain", 'handed_off'],
    ['cancel my table for Friday', 'handed_off'],
    ['我等了很久了', 'handed_off'],
  ])('that nobody has answered takes %j, and is then %s', async (text, status) => {
    expect((await (await restaurant()).say('Talk to a person', text)).view.status).toBe(status);
  });

  test('expires with an apology', async () => {
    const chat = await restaurant();
    await chat.say('Talk to a person');
    await chat.wait(day);
    expect(said(await chat.latest())).toContain('nobody was able to answer');
  });

  test("begins with an operator's reply, after which a yes to the old summary submits nothing", async () => {
    const chat = await restaurant();
    await chat.say(whole);
    expect(await chat.operator('reply', { text: 'Wait.' })).toMatchObject({
      replies: [{ text: 'Wait.' }],
      view: { status: 'handed_off', values: table },
    });
    await chat.say('yes');
    expect([chat.booked, chat.handoffs]).toEqual([[], []]);
  });
});
