import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { manualClock } from '../../src/testing/index.js';
import { appointments, bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { texts } from '../helpers/small-flows.js';

const engineNumber = fc.nat(1);
const move = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      kind: fc.constant('send'),
      on: engineNumber,
      text: fc.constantFrom('Monday', 'Monday', 'yes', 'yes', 'no'),
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('repeat'), on: engineNumber, pick: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('time'), on: engineNumber, hours: fc.constantFrom(1, 24) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('restart'), on: engineNumber }) },
);
/** The moves of one round happen at once. */
const rounds = fc.array(fc.array(move, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 12 });

describe.each(databases)('interleaved messages, repeats, timers and restarts, on $name', ({ create }) => {
  test('every request is one turn, and every effect one key, one outcome and one row', async () => {
    const clock = manualClock();
    const keys = new Set();
    const book = async (_, { idempotencyKey }) => ({ reference: keys.add(idempotencyKey) && idempotencyKey });
    const options = {
      database: await create(),
      clock,
      flows: [bookingFlow({ book })],
      background: false,
      limits: { effectWait: 0 },
    };
    const engines = [await openEngine(options), await openEngine(options)];
    const seen = { timers: 0, outcomes: 0, repeats: 0 };
    let runs = 0;

    const property = fc.asyncProperty(rounds, async (script) => {
      const conversationId = `c${++runs}`;
      const [sent, answers] = [[], []];
      keys.clear();
      const send = async (on, { text, requestId }) =>
        answers.push(await engines[on].say(text, { conversationId, requestId }));
      const play = {
        send: ({ on, text }) => send(on, sent[sent.push({ text, requestId: `r${sent.length}` }) - 1]),
        repeat: ({ on, pick }) => sent.length && send(on, sent[pick % sent.length]),
        time({ on, hours }) {
          clock.advance(hours * hour);
          return engines[on].runDue();
        },
        async restart({ on }) {
          const old = engines[on];
          engines[on] = await openEngine(options);
          await old.close();
        },
      };
      for (const round of script) {
        const distinct = round.filter(
          (next, index) => next.kind !== 'restart' || index === round.findIndex(({ kind }) => kind === 'restart'),
        );
        await Promise.all(distinct.map((next) => play[next.kind](next)));
      }
      for (const engine of [...engines, ...engines]) await play.time({ on: engines.indexOf(engine), hours: 24 });

      const turns = await engines[0].turns(conversationId);
      const effects = turns.flatMap(({ trace }) => trace.filter(({ type }) => type === 'effect'));
      const outcomes = turns.filter(({ kind }) => kind === 'outcome');
      const rows = (await appointments(engines[0])).filter((row) => row.conversation_id === conversationId);
      expect(turns.map(({ seq }) => seq)).toEqual(turns.map((_, index) => index + 1));
      expect(turns.flatMap(({ requestId }) => requestId ?? []).sort()).toEqual(
        sent.map(({ requestId }) => requestId).sort(),
      );
      expect(answers.filter(({ duplicate }) => !duplicate)).toHaveLength(sent.length);
      for (const answer of answers) {
        const { seq } = turns.find(({ requestId }) => requestId === answer.requestId);
        expect(texts(answer)).toEqual(
          turns.filter((turn) => turn.seq <= answer.seq && (turn.seq === seq || turn.cause === seq)).flatMap(texts),
        );
      }
      expect(outcomes.map(({ event }) => event.effectId)).toEqual(effects.map(({ id }) => id));
      expect([...keys]).toEqual(effects.map(({ key }) => key));
      expect(rows.map(({ reference }) => reference).sort()).toEqual([...keys].sort());
      expect(turns.filter(({ kind, handled }) => kind === 'timer' && !handled)).toEqual([]);
      expect(turns.at(-1)?.snapshot.timers ?? []).toEqual([]);
      seen.timers += turns.filter(({ kind }) => kind === 'timer').length;
      seen.outcomes += outcomes.length;
      seen.repeats += answers.length - sent.length;
    });
    await fc.assert(property, { seed: 3, numRuns: 30, endOnFailure: true });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });
});
