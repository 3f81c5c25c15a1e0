import { loadSnapshot } from '../../src/runtime/load-snapshot.js';
import { Run } from '../../src/runtime/run.js';

/** Starts the turn after `previous`, from its snapshot as JSON would return it. */
export function startTurn(flow, previous, event = {}, rest = {}) {
  const snapshot = previous && loadSnapshot(flow, JSON.parse(JSON.stringify(previous.snapshot)));
  const message = typeof event === 'string' ? { type: 'message', text: event, stale: false, locale: 'en' } : event;
  return new Run(flow, {
    conversationId: 'c',
    userId: 'me',
    seq: 1,
    now: 1000,
    seed: 'seed',
    snapshot,
    event: message,
    ...rest,
  });
}

/** The last step of a conversation whose turns need no task. */
export function play(flow, ...messages) {
  return messages.reduce((previous, text) => startTurn(flow, previous, text).finish(), undefined);
}
