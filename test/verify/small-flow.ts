import { setup } from 'xstate';
import { z } from 'zod';
import { defineFlow, effect, task } from '../../src/index.js';

function mustNotRun() {
  throw new Error('verify ran an actor.');
}

export const taskOf = (output = z.boolean(), rest = {}) => task({ output, run: mustNotRun, ...rest });
export const effectOf = (output = z.void()) => effect({ output, run: mustNotRun });

/** A flow that starts in its first state. */
export function smallFlow({ states, context = {}, on = {}, actors = {}, guards = {}, delays = {}, ...definition }) {
  const initial = Object.keys(states)[0];
  const machine = setup({ actors, guards, delays }).createMachine({ id: 'small', initial, context, states, on });
  return defineFlow({ id: 'small', machine, ...definition });
}

export function invoking(src, onDone, onError = 'idle') {
  return { invoke: { id: src, src, onDone, onError } };
}

export const never = (state) => ({ [`never-${state}`]: ({ after }) => !after.matches(state) });
export const back = { on: { message: 'idle' } };
