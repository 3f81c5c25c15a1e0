import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { manualClock } from '../../src/testing/index.js';
import { appointments, bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { gate, openEngine } from '../helpers/engines.js';
import { ownKysely } from '../helpers/own-kysely.js';
import { texts } from '../helpers/small-flows.js';

/**
 * Every step of a turn ends in a statement, so failing the first statement, then the second, and so on, puts a fault
 * into each step of a message's turn, an effect's, its outcome's and a timer's.
 */
describe.each(databases)('a fault at every statement, on $name', ({ create }) => {
  test.each([
    { fault: 'the statement fails', executed: false, fatal: false },
    { fault: 'its answer is lost', executed: true, fatal: false },
    { fault: 'the process dies after it', executed: true, fatal: true },
  ])('when $fault, sending again gives the same conversation', async ({ executed, fatal }) => {
    const clock = manualClock();
    const keys = [];
    const book = async (_, { idempotencyKey }) => ({ reference: String(keys.push(idempotencyKey)) });
    const options = {
      clock,
      flows: [bookingFlow({ book })],
      background: false,
      limits: { effectWait: 0, pollInterval: 60_000 },
    };
    const database = await create();
    const survivor = await openEngine({ ...options, database });
    const struck = new Set();
    let countdown = Number.POSITIVE_INFINITY;

    let death = gate();

    const intercept = async (sql, run) => {
      // A server rolls back by itself when its client is gone.
      if (/^(rollback|pragma)/.test(sql)) return run();
      countdown--;
      if (countdown > 0 || (countdown < 0 && !fatal)) return run();
      if (fatal) death.pass();
      if (countdown === 0) struck.add(sql.split(' ', 3).join(' '));
      // Nor does it keep a transaction that it has begun for a lost connection.
      if (countdown === 0 && executed && !sql.startsWith('begin')) await run();
      throw Object.assign(new Error('connection lost'), { code: 'ECONNRESET' });
    };
    const faultyDatabase = ownKysely(database, { intercept });

    for (let position = 1; ; position++) {
      countdown = Number.POSITIVE_INFINITY;
      const faulty = await openEngine({ ...options, database: faultyDatabase });
      countdown = position;
      death = gate();
      keys.length = 0;
      const conversationId = `c${position}`;
      for (const text of ['Monday', 'yes']) {
        const message = { conversationId, requestId: text };
        await faulty.say(text, message).catch((error) => {
          expect(error).toMatchObject({ code: 'storage_failed', requestId: text });
          return (fatal ? survivor : faulty).say(text, message);
        });
      }
      const dead = () => fatal && countdown <= 0;
      // Time passes only once the effect's attempt is over, or it would run into its deadline.
      await setImmediate();
      for (const wait of [hour, hour, 24 * hour, hour]) {
        if (dead()) await faulty.close();
        clock.advance(wait);
        // A process that dies in here would hold its outcome for ever, waiting for the database.
        await Promise.race([(dead() ? survivor : faulty).runDue().catch(() => {}), ...(dead() ? [] : [death.reached])]);
      }
      await faulty.close();
      await survivor.runDue();

      const history = await survivor.history(conversationId);
      expect(history.map(texts), `fault at statement ${position}`).toEqual([
        ['Book Monday?'],
        [],
        ['Booked for Monday.'],
        ['Reminder: Monday.'],
      ]);
      expect(await appointments(survivor)).toHaveLength(position);
      expect(new Set(keys).size).toBe(1);
      if (!fatal) expect(keys).toHaveLength(1);
      if (countdown > 0) break;
    }
    expect(await survivor.failures()).toEqual([]);
    expect([...struck]).toEqual(
      expect.arrayContaining([
        'commit',
        'insert into "turnstate_conversations"',
        'update "turnstate_conversations" set',
        'insert into "turnstate_turns"',
        'insert into "turnstate_effects"',
        'delete from "turnstate_effects"',
        'insert into "appointments"',
      ]),
    );
  });
});
