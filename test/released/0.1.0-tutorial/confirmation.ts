// confirmation.ts
import { ask, closePrompt, flowTypes } from 'turnstate';
import { assign, emit, setup } from 'xstate';

export const hour = 60 * 60 * 1000;

export const confirmation = setup({
  types: flowTypes<{ input: string; context: { day: string; agreed: boolean }; output: { agreed: boolean } }>(),
  guards: {
    stale: ({ event }) => event.type === 'message' && event.stale,
    saidYes: ({ event }) => event.type === 'message' && /^yes$/i.test(event.text.trim()),
  },
  delays: { patience: hour },
}).createMachine({
  id: 'confirmation',
  context: ({ input }) => ({ day: input, agreed: false }),
  output: ({ context }) => ({ agreed: context.agreed }),
  initial: 'waiting',
  states: {
    waiting: {
      entry: emit(({ context }) => ask(`Shall I book ${context.day}?`, { choices: ['Yes', 'No'] })),
      on: {
        message: [
          { guard: 'stale' },
          { guard: 'saidYes', target: 'done', actions: assign({ agreed: true }) },
          { target: 'done' },
        ],
      },
      after: { patience: 'done' },
    },
    done: { type: 'final', entry: emit(closePrompt()) },
  },
});
