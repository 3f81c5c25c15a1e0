import { onTestFinished } from 'vitest';
import { createEngine } from '../../src/index.js';

/** An engine that is closed when the test ends, and keeps what `onError` hears in `errors`. */
export async function openEngine(options) {
  const errors = [];
  const engine = await createEngine({
    database: ':memory:',
    onError: (error, origin) => errors.push({ error, ...origin }),
    ...options,
    limits: { pollInterval: 20, ...options.limits },
  });
  onTestFinished(() => engine.close());
  const say = (text, rest = {}) =>
    engine.send({ flow: options.flows[0].id, conversationId: 'c', userId: 'me', text, ...rest });
  return Object.assign(engine, { errors, say });
}

/** A promise that the test settles, and that says when something has begun to wait for it. */
export function gate() {
  let open;
  let arrive;
  const opened = new Promise((resolve) => (open = resolve));
  const reached = new Promise((resolve) => (arrive = resolve));
  return {
    open,
    reached,
    pass() {
      arrive();
      return opened;
    },
  };
}
