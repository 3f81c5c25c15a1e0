import { describe, expect, test } from 'vitest';
import { cancel, emit, raise } from 'xstate';
import { say } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { smallFlow, texts } from '../helpers/small-flows.js';

const transcript = async (engine, id = 'c') => (await engine.history(id)).flatMap(texts);

describe.each(databases)('timers, on $name', ({ create }) => {
  async function setUp(flow) {
    const options = { database: await create(), clock: manualClock(), flows: [flow], background: false };
    const engine = await openEngine(options);
    const later = (ms) => {
      options.clock.advance(ms);
      return engine.runDue();
    };
    return { engine, options, later };
  }

  test("a child machine's timer that came due while nothing ran fires once, though three engines start", async () => {
    const { engine, options } = await setUp(bookingFlow());
    await engine.say('Monday');
    await engine.close();
    options.clock.advance(hour);
    const engines = await Promise.all([1, 2, 3].map(() => openEngine({ ...options, background: true })));
    await expect.poll(async () => (await engines[0].get('c')).seq).toBe(2);
    await Promise.all(engines.map((each) => each.runDue()));
    expect(await transcript(engines[0])).toEqual(['Book Monday?', 'Nothing is booked.']);
  });

  test('timers in nested and parallel states fire in order, start anew on re-entry, and end with their state', async () => {
    const region = (delay) => ({
      initial: 'waiting',
      states: { waiting: { after: { [delay]: { target: 'over', actions: emit(say(delay)) } } }, over: {} },
    });
    const { engine, later } = await setUp(
      smallFlow({
        delays: { short: 100, long: 300 },
        guards: { stop: ({ event }) => event.text === 'stop' },
        machine: {
          initial: 'idle',
          on: {
            message: [
              { guard: 'stop', target: '.idle' },
              { target: '.both', reenter: true },
            ],
          },
          states: { idle: {}, both: { type: 'parallel', states: { slow: region('long'), quick: region('short') } } },
        },
      }),
    );
    await engine.say('start');
    await later(99);
    await engine.say('again');
    await later(99);
    expect(await transcript(engine)).toEqual([]);
    await later(1000);
    expect(await transcript(engine)).toEqual(['short', 'long']);
    await engine.say('start');
    await engine.say('stop');
    await later(1000);
    expect((await engine.get('c')).seq).toBe(6);
  });

  test('a delayed raise is stored with its payload, and can be cancelled by its id', async () => {
    const { engine, later } = await setUp(
      smallFlow({
        guards: { stop: ({ event }) => event.text === 'stop' },
        machine: {
          on: {
            message: [
              { guard: 'stop', actions: cancel('nudge') },
              { actions: raise(({ event }) => ({ type: 'nudge', about: event.text }), { id: 'nudge', delay: 50 }) },
            ],
            nudge: { actions: emit(({ event }) => say(event.about)) },
          },
        },
      }),
    );
    await engine.say('kept');
    await later(50);
    await engine.say('dropped');
    await engine.say('stop');
    await later(50);
    expect(await transcript(engine)).toEqual(['kept']);
  });

  test('an overdue timer goes before a message, which then no longer answers the closed prompt', async () => {
    const { engine, options } = await setUp(bookingFlow());
    await engine.say('Monday');
    options.clock.advance(hour);
    await engine.say('yes');
    expect((await engine.turns('c')).map(({ event }) => [event.type, event.stale])).toEqual([
      ['message', false],
      ['timer', undefined],
      ['message', true],
    ]);
  });

  test('a timer that fires in one process as the reply arrives in another gives one consistent order', async () => {
    const { engine, options } = await setUp(bookingFlow());
    const ahead = await openEngine({ ...options, clock: manualClock(options.clock.now() + hour) });
    for (let round = 0; round < 10; round++) {
      const conversationId = `c${round}`;
      await engine.say('Monday', { conversationId });
      const moves = [() => ahead.runDue(), () => engine.say('yes', { conversationId })];
      await Promise.all((round % 2 ? moves : moves.reverse()).map((move) => move()));
      expect([
        ['Book Monday?', 'Booked for Monday.'],
        ['Book Monday?', 'Nothing is booked.', 'Which day?'],
      ]).toContainEqual(await transcript(engine, conversationId));
    }
  });

  test('a timer whose turn keeps failing is parked, shuts nobody out, and fires after a retry', async () => {
    const rules = { 'no-timers': ({ event }) => event.type !== 'timer' };
    const { engine, options, later } = await setUp(bookingFlow({ overrides: { rules } }));
    await engine.say('Monday');
    await engine.say('Monday', { conversationId: 'd' });
    for (let round = 0; round < 8; round++) await later(hour);
    expect(engine.errors.filter(({ conversationId }) => conversationId === 'c')).toHaveLength(5);
    expect(texts(await engine.say('no', { conversationId: 'd' }))).toEqual(['Nothing is booked.']);
    expect(await engine.failures()).toMatchObject([
      { kind: 'parked_timer', conversationId: 'c', name: expect.stringContaining('patience') },
    ]);

    const mended = await openEngine({ ...options, flows: [bookingFlow()] });
    expect(await mended.retry()).toEqual({ retried: 1 });
    await mended.runDue();
    expect([await transcript(mended), await mended.failures()]).toEqual([['Book Monday?', 'Nothing is booked.'], []]);
  });

  test('an engine leaves the timers of flows that it does not have', async () => {
    const { engine, options, later } = await setUp(bookingFlow());
    await engine.say('Monday');
    const stranger = await openEngine({ ...options, flows: [smallFlow({ machine: {} })] });
    options.clock.advance(hour);
    await stranger.runDue();
    expect([stranger.errors, (await engine.get('c')).seq]).toEqual([[], 1]);
    await later(0);
    expect((await engine.get('c')).seq).toBe(2);
  });
});
