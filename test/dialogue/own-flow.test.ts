import { expect, test } from 'vitest';
import { emit, setup } from 'xstate';
import { verify } from '../../src/debug/index.js';
import { formActor, withForms } from '../../src/dialogue/index.js';
import { defineFlow, flowTypes, say } from '../../src/index.js';
import { gate } from '../helpers/engines.js';
import { bookingForm, chatWith, faq, fields, said, whole } from './restaurant.js';

function deskMachine(form, input = undefined) {
  return setup({
    types: flowTypes(),
    actors: { booking: formActor(form, { faq }) },
    guards: { quits: ({ event }) => event.text === '/quit' },
  }).createMachine({
    id: 'desk',
    initial: 'idle',
    states: {
      idle: { on: { message: 'booking' } },
      booking: {
        invoke: {
          id: 'booking',
          src: 'booking',
          input,
          onDone: {
            target: 'idle',
            actions: emit(({ event }) => say(`${event.output.ending} ${event.output.values.guests}`)),
          },
        },
        on: { message: { guard: 'quits', target: 'idle' } },
      },
    },
  });
}
const desk = (machine) => defineFlow(withForms({ id: 'desk', machine }));

test('a form in a flow of your own gets the opening message and the later ones, and gives its result', async () => {
  const chat = await chatWith(desk(deskMachine(bookingForm())));
  expect(said(await chat.say('tomorrow at 7pm', 'Is there parking?'))).toBe('Behind the house.\nHow many?');
  expect(said(await chat.say('4', 'yes'))).toBe('One moment…\nBooked: B-1.\nsubmitted 4');
});

test('the parent can give values, which are checked like any other', async () => {
  const chat = await chatWith(desk(deskMachine(bookingForm(), { values: { time: '19:00', guests: 99 } })));
  expect(said(await chat.say('tomorrow'))).toBe('How many?');
});

test('a form inside a child machine is reached too', async () => {
  const machine = setup({ actors: { inner: deskMachine(bookingForm()) } }).createMachine({
    invoke: { id: 'inner', src: 'inner' },
  });
  expect(said(await (await chatWith(desk(machine))).say(whole, 'yes'))).toContain('submitted 4');
});

test("the state's own transitions come first, and a submission that outlasts the state is still reported", async () => {
  const { pass, open } = gate();
  const chat = await chatWith(desk(deskMachine(bookingForm({ submit: pass }))), { limits: { effectWait: 0 } });
  expect((await chat.say(whole, 'yes', '/quit')).state).toBe('idle');
  open({ reference: 'B-9' });
  await expect.poll(async () => said(await chat.latest())).toBe('Booked: B-9.');
});

test('the flow gains the rules and the classes of its form', () => {
  const { verdict, rules } = verify(desk(deskMachine(bookingForm({ fields: { time: fields.time }, confirm: true }))), {
    walkTurns: 100,
  });
  expect([verdict, rules.length]).toEqual(['passed', 4]);
});

test('a flow that invokes no form is refused', () => {
  expect(() => desk(setup({}).createMachine({}))).toThrow(/invokes no form/);
});
