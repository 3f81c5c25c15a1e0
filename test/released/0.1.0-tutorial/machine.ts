// machine.ts
import { ask, flowTypes, record, say } from 'turnstate';
import { assign, emit, forwardTo, setup } from 'xstate';
import type { Appointment } from './appointments.js';
import { bookDay } from './book-day.js';
import { confirmation, hour } from './confirmation.js';
import { days, readDay } from './read-day.js';

export const machine = setup({
  types: flowTypes<{ context: { day: string }; records: Appointment }>(),
  actors: { readDay, confirmation, bookDay },
  guards: {
    dayMissing: ({ context }) => context.day === '',
    agreed: (_, output: { agreed: boolean }) => output.agreed,
  },
  delays: { reminder: 24 * hour },
}).createMachine({
  id: 'appointment',
  context: { day: '' },
  initial: 'idle',
  states: {
    idle: { on: { message: 'reading' } },
    reading: {
      invoke: {
        id: 'readDay',
        src: 'readDay',
        input: ({ event }) => (event.type === 'message' ? event.text : ''),
        onDone: { target: 'deciding', actions: assign({ day: ({ event }) => event.output.day ?? '' }) },
        onError: { target: 'idle', actions: emit(say('Sorry, please say that again.')) },
      },
    },
    deciding: {
      always: [
        { guard: 'dayMissing', target: 'idle', actions: emit(ask('Which day suits you?', { choices: days })) },
        { target: 'confirming' },
      ],
    },
    confirming: {
      invoke: {
        id: 'confirmation',
        src: 'confirmation',
        input: ({ context }) => context.day,
        onDone: [
          { guard: { type: 'agreed', params: ({ event }) => event.output }, target: 'booking' },
          { target: 'idle', actions: emit(say('Nothing is booked.')) },
        ],
      },
      on: { message: { actions: forwardTo('confirmation') } },
    },
    booking: {
      invoke: {
        id: 'bookDay',
        src: 'bookDay',
        input: ({ context }) => context.day,
        onDone: {
          target: 'booked',
          actions: emit(({ context, event }) => record({ day: context.day, reference: event.output.reference })),
        },
        onError: { target: 'idle', actions: emit(say('The calendar did not answer. Please call us.')) },
      },
      on: { message: { actions: emit(say('One moment, please.')) } },
    },
    booked: {
      entry: emit(({ context }) => say(`You are booked for ${context.day}.`)),
      on: { message: { actions: emit(({ context }) => say(`See you on ${context.day}.`)) } },
      after: { reminder: { target: 'idle', actions: emit(({ context }) => say(`A reminder: ${context.day}.`)) } },
    },
  },
});
