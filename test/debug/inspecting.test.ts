import { createInspector } from '@statelyai/inspect';
import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { redactInspection, replayConversation } from '../../src/debug/index.js';
import { mostInspected } from '../../src/engine/inspection.js';
import { createEngine } from '../../src/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { lookupFlow } from './lookup-flow.js';
import { busyBooking, engineWith } from './stored.js';

/** The package's own inspector. `heard` resolves to its events as they would go over a wire. */
function listening(options = {}) {
  const events = [];
  const send = (event) => events.push(JSON.parse(JSON.stringify(event)));
  const inspector = createInspector({ send }, { serializationDepthLimit: 100, ...options });
  return Object.assign(inspector, { heard: () => new Promise((resolve) => setTimeout(resolve, 1, events)) });
}

/** Without what differs between any two runs. Actors are numbered in the order in which they were announced. */
function comparable(events) {
  const actors = events.filter(({ type }) => type === '@xstate.actor').map(({ sessionId }) => sessionId);
  return events.map(({ type, sessionId, rootId, parentId, sourceId, definition, event, snapshot }) => ({
    type,
    actors: [sessionId, rootId, parentId, sourceId].map((id) => actors.indexOf(id)),
    definition,
    event: event && [event.type, event.text, event.data, event.output],
    snapshot: type === '@xstate.snapshot' && [snapshot.status, snapshot.value, snapshot.context, snapshot.output],
  }));
}

const rootsOf = (events) => events.filter(({ type, parentId }) => type === '@xstate.actor' && !parentId);

test('over several turns, the events are those that the package makes for one plain actor', async () => {
  const flow = bookingFlow({ book: async () => ({ reference: 'B-1' }) });
  const texts = ['hello', 'Monday', 'yes'];

  const plain = listening();
  const actor = createActor(flow.machine, { inspect: plain.inspect }).start();
  for (const text of texts) {
    actor.send({ type: 'message', text, stale: false });
    await waitFor(actor, ({ value }) => value !== 'extracting' && value !== 'booking');
  }
  const expected = comparable(await plain.heard());
  actor.stop();

  const ours = listening();
  await (await engineWith(flow, { inspect: ours.inspect })).talk(texts);

  expect(expected.length).toBeGreaterThan(30);
  expect(comparable(await ours.heard())).toEqual(expected);
});

test('a replay shows what the live conversation showed', async () => {
  const [live, replayed] = [listening(), listening()];
  const engine = await busyBooking({ inspect: live });
  await replayConversation(engine, 'c', { inspect: replayed });

  expect(rootsOf(await live.heard())).toMatchObject([{ name: 'booking c' }]);
  expect(comparable(await replayed.heard())).toEqual(comparable(await live.heard()));
});

test('a conversation that another process began is announced once, with its children', async () => {
  const database = await databases[0].create();
  const other = await engineWith(bookingFlow(), { database });
  const inspector = listening();
  const engine = await engineWith(bookingFlow(), { database, inspect: inspector });
  await other.say('Monday');
  await engine.say('no');
  await other.say('Tuesday');
  await engine.say('no');

  const events = await inspector.heard();
  const announced = events.filter(({ type }) => type === '@xstate.actor');
  expect(announced.map(({ name }) => name)).toEqual(['booking c', 'confirm', 'confirm']);
  expect(announced[0].snapshot.value).toBe('confirming');
  expect(events.filter(({ sessionId }) => !announced.some((actor) => actor.sessionId === sessionId))).toEqual([]);
});

test('a turn that is refused, and a duplicate, show nothing', async () => {
  const events = [];
  const rules = { polite: ({ event }) => event.text !== 'oi' };
  const engine = await engineWith(lookupFlow({ overrides: { rules } }), { inspect: (event) => events.push(event) });
  await expect(engine.say('oi')).rejects.toMatchObject({ code: 'rule_violated' });
  expect(events).toEqual([]);

  await engine.say('apple', { requestId: 'r' });
  const shown = events.length;
  await engine.say('apple', { requestId: 'r' });
  expect(shown).toBeGreaterThan(0);
  expect(events).toHaveLength(shown);
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('no'))],
])('an inspector that %s does not fail the turn', async (_, inspect) => {
  const engine = await engineWith(lookupFlow(), { inspect });
  expect((await engine.say('apple')).replies).toHaveLength(1);
  await expect.poll(() => engine.errors[0]).toMatchObject({ during: 'listener' });
});

test('something that is no inspector is refused', async () => {
  await expect(createEngine({ database: ':memory:', flows: [], inspect: true })).rejects.toThrow(
    /expected an inspector/,
  );
});

test('only so many conversations are remembered; a forgotten one comes back under the same id', async () => {
  const roots = [];
  const inspect = ({ type, actorRef, rootId }) =>
    type === '@xstate.actor' && actorRef.sessionId === rootId && roots.push(rootId);
  const engine = await engineWith(lookupFlow(), { inspect });
  await engine.talk(['apple', 'apple']);
  await Promise.all(Array.from({ length: mostInspected }, (_, index) => engine.talk(['apple'], `other${index}`)));
  await engine.say('apple');
  expect(roots.filter((id) => id === 'lookup:c')).toHaveLength(2);
});

test("redaction hides messages and their data, context, actors' input, output and errors, and ids; states stay", async () => {
  const extract = async (text) => (text.includes('fail') ? Promise.reject(new Error(text)) : { day: 'Monday' });
  const inspector = listening({ serialize: redactInspection(true) });
  const engine = await engineWith(bookingFlow({ extract, book: async () => ({ reference: 'secret-4' }) }), {
    inspect: inspector,
  });
  for (const text of ['fail secret-1', 'secret-2', 'yes'])
    await engine.say(text, {
      conversationId: 'secret-3',
      userId: 'secret-5',
      data: { page: ['secret-6'], 'secret-7': 1 },
    });

  const events = await inspector.heard();
  expect(JSON.stringify(events)).not.toMatch(/secret|Monday/);
  expect(events.findLast(({ snapshot }) => snapshot?.value).snapshot).toMatchObject({
    value: 'booked',
    context: { day: '[redacted]' },
  });
  expect(new Set(events.map(({ rootId }) => rootId))).toEqual(new Set([rootsOf(events)[0].sessionId]));
});

test('a function chooses what to hide, and keys that are data are hidden too', () => {
  const redact = redactInspection((value, path) => (path.at(-1) === 'count' ? value : '…'));
  const context = { count: 2, 'ann@example.com': [7], sure: true };
  expect(redact({ type: '@xstate.snapshot', sessionId: 's', snapshot: { context } }).snapshot.context).toEqual({
    count: 2,
    '[redacted] 2': ['…'],
    sure: true,
  });
});
