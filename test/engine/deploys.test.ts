import { describe, expect, test, vi } from 'vitest';
import { createEngine, openArchive } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { appointments, bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { dumpTables } from '../helpers/own-kysely.js';

describe.each(databases)('deploys, on $name', ({ create }) => {
  /** Version 1 has booked `c`, and has `waiting` inside its child machine. */
  async function released() {
    const options = { database: await create(), clock: manualClock(), background: false };
    const deploy = (flowOptions, rest = {}) => openEngine({ ...options, flows: [bookingFlow(flowOptions)], ...rest });
    const old = await deploy({ version: 1 });
    await old.say('Monday');
    await old.say('yes');
    await old.say('Tuesday', { conversationId: 'waiting' });
    return { old, deploy, clock: options.clock };
  }

  test('a snapshot migrates on load, with its timer and its child', async () => {
    const { deploy, clock } = await released();
    const engine = await deploy({ version: 2 });
    expect(await engine.say('yes', { conversationId: 'waiting' })).toMatchObject({ state: 'scheduled' });
    clock.advance(24 * hour);
    await engine.runDue();
    expect(await engine.get('c')).toMatchObject({ flowVersion: 2, state: 'idle', view: { reminders: 1 } });
  });

  test.each([
    ['no migration', {}, 'no migration to version 2'],
    ['a renamed state', { 2: (snapshot) => snapshot }, 'the state "booked" no longer exists'],
    [
      'a missing counter',
      { 2: (snapshot) => ({ ...snapshot, timers: [], machine: { ...snapshot.machine, value: 'idle' } }) },
      'reminders',
    ],
    ['a migration that throws', { 2: () => JSON.parse('') }, 'JSON'],
  ])('%s gives snapshot_incompatible, and every row is intact', async (_, migrations, reason) => {
    const { deploy } = await released();
    const engine = await deploy({ version: 2, overrides: { migrations } });
    const before = await dumpTables(engine.db);
    await expect(engine.say('hello')).rejects.toMatchObject({
      code: 'snapshot_incompatible',
      message: expect.stringContaining(reason),
    });
    expect(await dumpTables(engine.db)).toEqual(before);
    expect(await engine.get('c')).toMatchObject({ state: 'booked' });
  });

  test('a conversation that cannot load holds up no other conversation, timer or effect, nor its own effect', async () => {
    const { deploy, clock } = await released();
    const stalled = await deploy({ book: () => new Promise(() => {}) }, { limits: { effectWait: 0 } });
    await stalled.say('yes', { conversationId: 'waiting' });
    await stalled.close();

    const book = vi.fn(async () => ({ reference: 'B-2' }));
    const engine = await deploy({ version: 2, book, overrides: { migrations: {} } });
    await engine.say('Monday', { conversationId: 'new' });
    await engine.say('yes', { conversationId: 'new' });
    for (let round = 0; round < 6; round++) {
      clock.advance(24 * hour);
      await engine.runDue();
    }
    expect((await engine.get('new')).view.reminders).toBe(1);
    expect((await engine.failures()).map(({ kind, conversationId }) => `${kind} ${conversationId}`).sort()).toEqual([
      'parked_outcome waiting',
      'parked_timer c',
    ]);

    const mended = await deploy({ version: 2, book });
    await mended.retry();
    await mended.runDue();
    expect([book.mock.calls.length, (await appointments(mended)).length, await mended.failures()]).toEqual([2, 3, []]);
  });

  test('old code refuses a newer snapshot, and leaves its timers to the new code', async () => {
    const { old, deploy, clock } = await released();
    const engine = await deploy({ version: 2 });
    await engine.say('yes', { conversationId: 'waiting' });
    await expect(old.say('hi', { conversationId: 'waiting' })).rejects.toMatchObject({
      code: 'snapshot_incompatible',
      message: expect.stringContaining('newer'),
    });
    clock.advance(24 * hour);
    await old.runDue();
    await engine.runDue();
    expect([old.errors, (await old.get('waiting')).view.reminders]).toEqual([[], 1]);
  });

  test('old code refuses a newer schema, to write or to read', async () => {
    const options = { database: await create(), flows: [] };
    const engine = await openEngine(options);
    await engine.db.updateTable('turnstate_migrations').set({ version: 99 }).execute();
    for (const open of [createEngine, openArchive]) {
      await expect(open(options)).rejects.toMatchObject({
        code: 'database_unusable',
        message: expect.stringContaining('migration 99'),
      });
    }
  });

  test('engines that start at once run each migration once, and a failed one leaves nothing behind', async () => {
    const database = await create();
    const createNotes = vi.fn((db) => db.schema.createTable('notes').addColumn('text', 'text').execute());
    const withMigrations = (...migrations) => ({
      database,
      flows: [bookingFlow({ overrides: { tables: [{ name: 'notes', migrations }] } })],
    });
    await expect(createEngine(withMigrations(createNotes, () => Promise.reject(new Error('typo'))))).rejects.toThrow(
      'typo',
    );
    const engines = await Promise.all([1, 2, 3, 4].map(() => openEngine(withMigrations(createNotes))));
    expect(createNotes).toHaveBeenCalledTimes(2);
    expect(await engines[0].db.selectFrom('notes').selectAll().execute()).toEqual([]);
  });
});
