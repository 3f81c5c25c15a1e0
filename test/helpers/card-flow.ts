import { emit } from 'xstate';
import { say } from '../../src/index.js';
import { smallFlow } from './small-flows.js';

/** Replies with the message's language, and with a card made from the message's data if it has any. */
export function cardFlow(card = (data) => ({ card: data })) {
  const reply = ({ event }) => say(`In ${event.language ?? 'no language'}.`, { data: event.data && card(event.data) });
  return smallFlow({
    machine: { context: {}, initial: 'idle', states: { idle: { on: { message: { actions: emit(reply) } } } } },
  });
}
