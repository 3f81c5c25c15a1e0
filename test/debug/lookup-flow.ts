import { assign, emit, setup } from 'xstate';
import { z } from 'zod';
import { ask, defineFlow, record, say, task } from '../../src/index.js';

/**
 * Looks a word up in two sources at once, under a time-out, and asks again up to `tries` times if the first to answer
 * does not know it. Its ids come from the seed, and its context holds the time.
 */
export function lookupFlow({
  near = async (word, _context) => ({ known: word.startsWith('a') }),
  far = async (_word, _context) => ({ known: false }),
  tries = 2,
  firstCount = 0,
  patience = 5000,
  question = 'Which word?',
  spell = (text) => text,
  stamp = false,
  overrides = {},
} = {}) {
  const output = z.object({ known: z.boolean() });
  const source = (name) => ({
    invoke: {
      id: name,
      src: name,
      input: ({ context }) => spell(context.word),
      onDone: {
        target: '#lookup.deciding',
        actions: assign({ known: ({ event }) => event.output.known, source: name }),
      },
      onError: { actions: emit(say(`${name} is down.`)) },
    },
  });
  const machine = setup({
    actors: { near: task({ output, run: near }), far: task({ output, run: far }) },
    guards: {
      stale: ({ event }) => event.stale,
      known: ({ context }) => context.known,
      triesExhausted: ({ context }) => context.asked >= tries,
    },
    delays: { patience },
  }).createMachine({
    id: 'lookup',
    context: { word: '', known: false, source: null, asked: firstCount, entry: null },
    initial: 'waiting',
    states: {
      waiting: {
        on: {
          message: [
            { guard: 'stale' },
            {
              target: 'looking',
              actions: assign(({ event }) => ({
                word: event.text,
                entry: stamp ? `${event.seed}@${event.now}` : null,
              })),
            },
          ],
        },
      },
      looking: {
        type: 'parallel',
        states: { near: source('near'), far: source('far') },
        after: { patience: { target: 'waiting', actions: emit(say('That took too long.')) } },
      },
      deciding: {
        always: [
          {
            guard: 'known',
            target: 'waiting',
            actions: [
              emit(({ context }) => say(`${context.source}: ${context.word}`)),
              emit(({ context }) => record({ word: context.word, entry: context.entry })),
            ],
          },
          { guard: 'triesExhausted', target: 'givenUp' },
          { target: 'waiting', actions: [assign({ asked: ({ context }) => context.asked + 1 }), emit(ask(question))] },
        ],
      },
      givenUp: { entry: emit(say('I give up.')) },
    },
  });
  return defineFlow({ id: 'lookup', machine, view: ({ context }) => ({ source: context.source }), ...overrides });
}

export const never = () => new Promise(() => {});
