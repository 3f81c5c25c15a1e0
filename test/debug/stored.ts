import { manualClock } from '../../src/testing/index.js';
import { bookingFlow, hour } from '../fixtures/booking-flow.js';
import { openEngine } from '../helpers/engines.js';

/** An engine on a manual clock. `talk` sends messages in turn, and `pass` lets time go by. */
export async function engineWith(flow, options = {}) {
  const clock = options.clock ?? manualClock();
  const engine = await openEngine({ flows: [flow], background: false, ...options, clock });
  return Object.assign(engine, {
    clock,
    async talk(texts, conversationId = 'c') {
      for (const text of texts) await engine.say(text, { conversationId });
    },
    async pass(ms) {
      await clock.advance(ms);
      await engine.runDue();
    },
    /** The same stored conversations, as another deployment would find them. */
    under: (...flows) => ({ ...engine, flows }),
  });
}

/** Nine turns: a question, a child machine's timer, a stale message, an effect, a reminder and a dispatch. */
export async function busyBooking(options = {}, flow = bookingFlow()) {
  const engine = await engineWith(flow, options);
  await engine.talk(['hello', 'Monday']);
  await engine.pass(hour);
  await engine.say('Tuesday');
  await engine.say('yes', { replyTo: 'p1' });
  await engine.say('yes');
  await engine.pass(24 * hour);
  await engine.dispatch({ conversationId: 'c', event: { type: 'desk.cancel', reason: 'Closed today.' } });
  return engine;
}

export async function everythingStored({ db }) {
  const tables = ['turnstate_conversations', 'turnstate_turns', 'turnstate_effects', 'appointments'];
  return Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
}
