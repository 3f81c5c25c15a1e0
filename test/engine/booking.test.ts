import { describe, expect, test } from 'vitest';
import { manualClock } from '../../src/testing/index.js';
import { appointments, bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';

describe.each(databases)("a flow of one's own, on $name", ({ create }) => {
  test('runs from first message to reminder with a restart before every turn', async () => {
    const options = { database: await create(), clock: manualClock(), flows: [bookingFlow()] };
    const said = [];
    for (const text of ['an appointment', 'Monday', 'yes']) {
      const engine = await openEngine(options);
      said.push(...(await engine.say(text)).replies.map((reply) => reply.text));
      await engine.close();
    }
    options.clock.advance(24 * hour);
    const engine = await openEngine(options);
    await engine.runDue();

    expect(said).toEqual(['Which day?', 'Book Monday?', 'Booked for Monday.']);
    expect((await engine.history('c')).map(({ kind, cause }) => [kind, cause])).toEqual([
      ['message', null],
      ['message', null],
      ['message', null],
      ['outcome', 3],
      ['timer', null],
    ]);
    expect((await engine.history('c', { last: 1 }))[0].replies).toEqual([
      { text: 'Reminder: Monday.', from: 'assistant' },
    ]);
    expect(await appointments(engine)).toMatchObject([{ day: 'Monday', user_id: 'me' }]);
    expect(engine.errors).toEqual([]);
  });
});
