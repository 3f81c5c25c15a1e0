import { describe, expect, test, vi } from 'vitest';
import { emit } from 'xstate';
import { effect, PermanentError, say } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { appointments, bookingFlow } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { gate, openEngine } from '../helpers/engines.js';
import { ownKysely } from '../helpers/own-kysely.js';
import { smallFlow, texts } from '../helpers/small-flows.js';

const booked = { reference: 'B-1' };
const cancel = { conversationId: 'c', event: { type: 'desk.cancel', reason: 'Closed.' } };
const keysOf = (book) => book.mock.calls.map(([, { idempotencyKey }]) => idempotencyKey);

describe.each(databases)('effects, on $name', ({ create }) => {
  /** A booking that waits for its yes. `send` does not wait for effects, and only `runDue` looks for work. */
  async function confirming(flowOptions, engineOptions = {}) {
    const database = await create();
    const options = {
      database,
      clock: manualClock(),
      flows: [bookingFlow(flowOptions)],
      background: false,
      limits: { effectWait: 0 },
      ...engineOptions,
    };
    const engine = await openEngine(options);
    await engine.say('Monday');
    const later = async (ms, worker = engine) => {
      options.clock.advance(ms);
      await worker.runDue();
    };
    return { engine, options, later };
  }

  test('an effect starts only once its turn is committed, and can read that turn', async () => {
    const book = vi.fn(async (_, { history }) => ({ reference: (await history()).map(({ text }) => text).join() }));
    const { engine, later } = await confirming({ book });
    await engine.say('yes');
    await later(0);
    expect(await appointments(engine)).toMatchObject([{ reference: 'Monday,yes' }]);
  });

  test('send does not ask the database after an effect that runs in its own process', async () => {
    const booking = gate();
    const statements = [];
    const intercept = (sql, run) => statements.push(sql) && run();
    const { engine } = await confirming(
      { book: () => booking.pass().then(() => booked) },
      { database: ownKysely(await create(), { intercept }), limits: { effectWait: 100, pollInterval: 5 } },
    );
    expect(await engine.say('yes')).toMatchObject({ pending: true });
    booking.open();
    expect(statements.filter((sql) => sql.startsWith('select') && sql.includes('"cause"'))).toEqual([]);
  });

  test('send returns the replies of an outcome that another engine has applied', async () => {
    const book = vi.fn(async () => booked).mockRejectedValueOnce(new Error('calendar down'));
    const { engine, options, later } = await confirming({ book }, { limits: { effectWait: 30_000, pollInterval: 5 } });
    const other = await openEngine(options);
    const sending = engine.say('yes');
    await expect.poll(() => later(200, other).then(() => book.mock.calls.length)).toBe(2);
    expect(texts(await sending)).toEqual(['Booked for Monday.']);
  });

  test('a turn that breaks a rule is not stored, and its effect never runs', async () => {
    const book = vi.fn();
    const rules = { 'never-book': ({ trace }) => !trace.some(({ type }) => type === 'effect') };
    const { engine, later } = await confirming({ book, overrides: { rules } });
    await expect(engine.say('yes')).rejects.toMatchObject({ code: 'rule_violated', rules: ['never-book'] });
    await later(60_000);
    expect([book.mock.calls, (await engine.get('c')).seq]).toEqual([[], 1]);
  });

  test('a failing effect backs off under one key, then reaches the machine and the list of failures', async () => {
    const book = vi.fn(() => Promise.reject(new Error('calendar down')));
    const { engine, later } = await confirming({ book }, { limits: { effectWait: 0, effectAttempts: 3 } });
    const heard = [];
    engine.subscribe((update) => heard.push(...texts(update)));
    expect(await engine.say('yes')).toMatchObject({ pending: true, replies: [] });
    const attempts = [];
    for (const ms of [0, 150, 100, 300, 200, 60_000]) attempts.push(await later(ms).then(() => book.mock.calls.length));

    expect(attempts).toEqual([1, 1, 2, 2, 3, 3]);
    expect(new Set(keysOf(book)).size).toBe(1);
    expect(heard).toEqual(['The booking failed.']);
    expect(await engine.failures()).toMatchObject([
      {
        kind: 'failed_effect',
        conversationId: 'c',
        name: 'book',
        input: 'Monday',
        error: 'calendar down',
        idempotencyKey: keysOf(book)[0],
      },
    ]);
  });

  test.each([
    ['a permanent error', () => Promise.reject(new PermanentError('no such day'))],
    ['invalid output', async () => ({ reference: 7 })],
  ])('%s is not tried again', async (_, run) => {
    const book = vi.fn(run);
    const { engine, later } = await confirming({ book }, { limits: { effectWait: 60_000 } });
    expect(texts(await engine.say('yes'))).toEqual(['The booking failed.']);
    await later(60_000);
    expect(book).toHaveBeenCalledOnce();
  });

  test('an effect cut off by close is run by the next engine with no further message', async () => {
    const book = vi
      .fn()
      .mockReturnValueOnce(new Promise(() => {}))
      .mockResolvedValue(booked);
    const { engine, options } = await confirming({ book });
    await engine.say('yes');
    await engine.close();
    const next = await openEngine({ ...options, background: true });
    await expect.poll(() => appointments(next)).toHaveLength(1);
    expect([book.mock.calls[0][1].signal.aborted, new Set(keysOf(book)).size]).toEqual([true, 1]);
  });

  test('a lease is renewed while its effect runs, so no other worker takes it', async () => {
    const calendar = gate();
    const book = vi.fn(() => calendar.pass());
    const { engine, options, later } = await confirming({ book });
    const other = await openEngine(options);
    const leaseLeft = async () =>
      (await other.db.selectFrom('turnstate_effects').select('run_at').executeTakeFirst()).run_at - options.clock.now();
    await engine.say('yes');
    for (let round = 0; round < 3; round++) {
      await later(15_000, other);
      await expect.poll(leaseLeft).toBe(20_000);
    }
    calendar.open(booked);
    await later(0);
    expect([book.mock.calls.length, (await appointments(engine)).length]).toEqual([1, 1]);
  });

  test.each([
    ['success', booked],
    ['failure', { reference: null }],
  ])(
    'a call that outlasts its lease shares its key with the second, and its late %s is not applied',
    async (_, late) => {
      const [slow, second] = [gate(), gate()];
      const book = vi.fn().mockImplementationOnce(slow.pass).mockImplementationOnce(second.pass);
      const { engine, options } = await confirming({ book });
      // This worker's clock is past the lease, as if the first had stalled.
      const other = await openEngine({ ...options, clock: manualClock(options.clock.now() + 600_000) });
      await engine.say('yes');
      const takingOver = other.runDue();
      await second.reached;
      if (late.reference) second.open({ reference: 'B-2' });
      if (late.reference) await takingOver;
      slow.open(late);
      await engine.runDue();
      second.open({ reference: 'B-2' });
      await takingOver;

      expect(new Set(keysOf(book)).size).toBe(1);
      expect(await appointments(engine)).toMatchObject([{ reference: 'B-2' }]);
      expect((await engine.history('c')).map(({ kind }) => kind)).toEqual(['message', 'message', 'outcome']);
    },
  );

  test('an outcome goes to its own invocation, and is offered as an event if that state was left', async () => {
    const calls = { Monday: gate(), Tuesday: gate() };
    const { engine } = await confirming({ book: (day) => calls[day].pass() });
    await engine.say('yes');
    await engine.dispatch(cancel);
    await engine.say('Tuesday');
    await engine.say('yes');
    calls.Monday.open({ reference: 'for Monday' });
    await expect
      .poll(async () => (await engine.history('c')).at(-1))
      .toMatchObject({ cause: 2, state: 'booking', replies: [{ text: 'The earlier booking went through.' }] });
    calls.Tuesday.open({ reference: 'for Tuesday' });
    await expect.poll(() => appointments(engine)).toMatchObject([{ day: 'Tuesday', reference: 'for Tuesday' }]);
  });

  test('an outcome that cannot be applied is parked, and a retry does not run the effect again', async () => {
    const book = vi.fn(async () => booked);
    const write = () => Promise.reject(new Error('a bug'));
    const { engine, options, later } = await confirming({ book, overrides: { write } });
    await engine.say('yes');
    for (let round = 0; round < 8; round++) await later(10_000);
    expect(engine.errors).toHaveLength(5);
    expect(await engine.failures()).toMatchObject([
      { kind: 'parked_outcome', error: expect.stringContaining('a bug') },
    ]);

    const mended = await openEngine({ ...options, flows: [bookingFlow({ book })] });
    expect(await mended.retry({ conversationId: 'other' })).toEqual({ retried: 0 });
    expect(await mended.retry({ conversationId: 'c' })).toEqual({ retried: 1 });
    await later(0, mended);
    expect([book.mock.calls.length, (await appointments(mended)).length, await mended.failures()]).toEqual([1, 1, []]);
  });

  test("a conversation's effects start in commit order, even when the first one's process has died", async () => {
    const [database, clock, started] = [await create(), manualClock(), []];
    const flowWith = (run) =>
      smallFlow({
        actors: { notify: effect({ run }) },
        machine: {
          initial: 'idle',
          on: { message: { target: '.notifying', reenter: true } },
          states: {
            idle: {},
            notifying: { invoke: { id: 'notify', src: 'notify', input: ({ event }) => event.text, onDone: 'idle' } },
          },
        },
      });
    let alive = true;
    const intercept = (_, run) => (alive ? run() : Promise.reject(new Error('dead')));
    const options = { clock, background: false, limits: { effectWait: 0 } };
    const dying = await openEngine({
      ...options,
      database: ownKysely(database, { intercept }),
      flows: [flowWith(() => new Promise(() => (alive = false)))],
    });
    await dying.say('first');
    const engine = await openEngine({ ...options, database, flows: [flowWith((text) => void started.push(text))] });
    await engine.say('second');
    await engine.runDue();
    expect(started).toEqual([]);
    clock.advance(20_000);
    await engine.runDue();
    expect(started).toEqual(['first', 'second']);
  });

  test('send follows a chain of effects, in a child machine too, each under the key that it derives', async () => {
    const step = effect({
      key: (name, { userId }) => `${userId}:${name}`,
      run: (_, { idempotencyKey }) => idempotencyKey,
    });
    const invoke = (id, target) => ({
      id,
      src: 'step',
      input: id,
      onDone: { target, actions: emit(({ event }) => say(event.output)) },
    });
    const { machine: child } = smallFlow({
      actors: { step },
      machine: {
        initial: 'a',
        states: { a: { invoke: invoke('a', 'b') }, b: { invoke: invoke('b', 'end') }, end: { type: 'final' } },
      },
    });
    const flow = smallFlow({
      actors: { child },
      machine: {
        initial: 'idle',
        states: { idle: { on: { message: 'busy' } }, busy: { invoke: { id: 'steps', src: 'child', onDone: 'idle' } } },
      },
    });
    const engine = await openEngine({ database: await create(), flows: [flow], limits: { effectWait: 60_000 } });
    const heard = vi.fn();
    engine.subscribe(heard);
    const turn = await engine.say('go');
    expect([texts(turn), turn.seq, turn.state, turn.pending]).toEqual([['me:a', 'me:b'], 3, 'idle', false]);
    expect(heard).not.toHaveBeenCalled();
  });
});
