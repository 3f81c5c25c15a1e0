import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { manualClock } from '../../src/testing/index.js';
import { appointments, bookingFlow } from '../fixtures/booking-flow.js';
import { databases, scratchFolder } from '../helpers/databases.js';
import { gate, openEngine } from '../helpers/engines.js';
import { dumpTables } from '../helpers/own-kysely.js';
import { echoFlow } from '../helpers/small-flows.js';

describe.each(databases)('retention, on $name', ({ create }) => {
  test('after 1,000 turns and a prune the conversation continues, and after erasure no table holds its text', async () => {
    const clock = manualClock();
    const engine = await openEngine({
      database: await create(),
      flows: [echoFlow()],
      clock,
      limits: { queuedPerConversation: 1000 },
    });
    await Promise.all(Array.from({ length: 1000 }, (_, n) => engine.say(`private ${n}`, { requestId: `r${n}` })));
    clock.advance(1);
    expect(await engine.prune({ before: new Date(clock.now()) })).toEqual({ turns: 999 });
    expect(await engine.prune({ before: clock.now() })).toEqual({ turns: 0 });
    expect(JSON.stringify(await dumpTables(engine.db))).not.toContain('private 5');
    expect(await engine.say('private 5', { requestId: 'r5' })).toMatchObject({
      duplicate: true,
      replies: [],
      seq: 1000,
    });
    await expect(engine.say('other', { requestId: 'r5' })).rejects.toMatchObject({ code: 'request_id_reused' });
    expect(await engine.say('private again')).toMatchObject({ seq: 1001, view: { count: 1001 } });
    expect((await engine.history('c')).map(({ seq }) => seq)).toEqual([1000, 1001]);

    expect(await engine.erase({ userId: 'me' })).toEqual({ conversations: 1 });
    const { turnstate_migrations: _, ...tables } = await dumpTables(engine.db);
    expect(Object.values(tables).flat()).toEqual([]);
  });

  test('pruning spares recent turns, and a conversation whose effect is under way', async () => {
    const [clock, calendar] = [manualClock(), gate()];
    const engine = await openEngine({
      database: await create(),
      flows: [bookingFlow({ book: calendar.pass })],
      clock,
      limits: { effectWait: 0 },
    });
    for (const text of ['Monday', 'yes']) await engine.say(text);
    await engine.say('old', { conversationId: 'd' });
    clock.advance(1000);
    for (const text of ['new', 'newer']) await engine.say(text, { conversationId: 'd' });
    expect(await engine.prune({ before: clock.now() })).toEqual({ turns: 1 });
    expect([(await engine.history('c')).length, (await engine.history('d')).length]).toEqual([2, 2]);
  });

  test("erasing takes the flow's rows too, and nobody else's", async () => {
    const engine = await openEngine({ database: await create(), flows: [bookingFlow()] });
    for (const [conversationId, userId] of [
      ['a', 'me'],
      ['b', 'me'],
      ['c', 'you'],
    ]) {
      for (const text of ['Monday', 'yes']) await engine.say(text, { conversationId, userId });
    }
    const left = async () => (await appointments(engine)).map((row) => row.conversation_id).sort();
    await engine.erase({ conversationId: 'a' });
    expect(await left()).toEqual(['b', 'c']);
    await engine.erase({ userId: 'me' });
    expect(await left()).toEqual(['c']);
    for (const target of [{}, { userId: 'you', conversationId: 'c' }])
      await expect(engine.erase(target)).rejects.toMatchObject({ code: 'invalid_options' });
  });

  test("an engine without a conversation's flow refuses to erase it", async () => {
    const database = await create();
    await (await openEngine({ database, flows: [bookingFlow()] })).say('Monday');
    const engine = await openEngine({ database, flows: [] });
    await expect(engine.erase({ userId: 'me' })).rejects.toMatchObject({ code: 'unknown_flow' });
    expect(await engine.get('c')).toBeDefined();
  });

  test('neither a turn in flight, one queued behind it, nor an outcome brings an erased conversation back', async () => {
    const [model, calendar] = [gate(), gate()];
    const extract = (text) => (text === 'slow' ? model.pass() : { day: 'Monday' });
    const engine = await openEngine({
      database: await create(),
      flows: [bookingFlow({ extract, book: calendar.pass })],
      limits: { effectWait: 0 },
    });
    for (const text of ['Monday', 'yes']) await engine.say(text, { conversationId: 'booking' });
    for (const text of ['Monday', 'no']) await engine.say(text);
    const inFlight = Promise.allSettled([engine.say('slow'), engine.say('queued')]);
    await model.reached;
    await engine.erase({ userId: 'me' });
    model.open({ day: null });
    calendar.open({ reference: 'B-1' });
    expect((await inFlight).map(({ reason }) => reason?.code)).toEqual([
      'conversation_not_found',
      'conversation_not_found',
    ]);
    await engine.runDue();
    expect([(await engine.list()).conversations, await appointments(engine)]).toEqual([[], []]);
    expect(await engine.say('Monday')).toMatchObject({ seq: 1 });
  });
});

test("erased text is gone from SQLite's files too", async () => {
  const folder = scratchFolder();
  const engine = await openEngine({ database: join(folder, 'a.db'), flows: [echoFlow()] });
  const onDisk = () => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes('my secret'));
  for (let turn = 0; turn < 20; turn++) await engine.say('my secret');
  expect(onDisk()).toBe(true);
  await engine.erase({ conversationId: 'c' });
  expect(onDisk()).toBe(false);
});
