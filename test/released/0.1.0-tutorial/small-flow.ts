// small-flow.ts
import { ask, closePrompt, defineFlow, flowTypes, say } from 'turnstate';
import { assign, emit, setup } from 'xstate';

const days = ['Monday', 'Wednesday', 'Friday'];

const machine = setup({
  types: flowTypes<{ context: { day: string | null } }>(),
  guards: { namesDay: ({ event }) => event.type === 'message' && days.includes(event.text) },
}).createMachine({
  id: 'small',
  context: { day: null },
  initial: 'idle',
  states: {
    idle: { on: { message: 'asking' } },
    asking: {
      entry: emit(ask('Which day suits you?', { choices: days })),
      on: {
        message: [
          { guard: 'namesDay', target: 'noted', actions: assign({ day: ({ event }) => event.text }) },
          { actions: emit(say('Please choose Monday, Wednesday or Friday.')) },
        ],
      },
    },
    noted: {
      entry: [emit(({ context }) => say(`See you on ${context.day}.`)), emit(closePrompt())],
      on: { message: 'asking' },
    },
  },
});

export const smallFlow = defineFlow({ id: 'small', machine, view: ({ context }) => ({ day: context.day }) });
