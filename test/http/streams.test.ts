import { describe, expect, test, vi } from 'vitest';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { openApi, pathOf, readEvents, refusal } from './api.js';

const streamPath = `${pathOf()}/stream`;
const neverPolls = { pollInterval: 2 ** 30, heartbeat: 2 ** 30 };
const oneTo = (length) => Array.from({ length }, (_, index) => index + 1);

/** An API on which `me` has said one thing. */
async function started(options = {}) {
  const api = await openApi(options);
  await api.me.say('hello');
  return api;
}

describe.each(databases)('on $name', ({ create }) => {
  test('turns that two engines commit arrive once each and in order', async () => {
    const database = await create();
    const { me, engine } = await started({ engine: { database }, streams: { pollInterval: 20 } });
    const elsewhere = await openEngine({ database, flows: [bookingFlow()] });
    const stream = await me.follow();
    await Promise.all(oneTo(20).map((number) => (number % 2 ? engine : elsewhere).say('hello')));
    await expect.poll(() => stream.ids).toEqual(oneTo(21));

    await elsewhere.dispatch({ conversationId: 'c', event: { type: 'desk.cancel', reason: 'We are closed.' } });
    await expect.poll(() => stream.turns.at(-1).replies).toEqual([{ text: 'We are closed.', from: 'operator' }]);
    expect(stream.turns).toEqual((await me.get(`${pathOf()}/history`)).body.turns);

    await elsewhere.erase({ userId: 'me' });
    expect(await stream.ended).toBe('erased');
  });
});

test("this engine's turns arrive without waiting for a poll, a timer's too", async () => {
  const { me } = await started({ engine: { flows: [bookingFlow({ remindAfter: 30 })] }, streams: neverPolls });
  const stream = await me.follow();
  await me.say('Monday');
  await me.say('yes');
  await expect.poll(() => stream.turns.at(-1)?.replies[0]?.text).toBe('Reminder: Monday.');
  expect(stream.ids).toEqual(oneTo(5));
});

test('a stream resumes after Last-Event-ID, or else after ?after=, through a long backlog', async () => {
  const { me, engine } = await started({ streams: neverPolls });
  for (const _ of oneTo(119)) await engine.say('hello');
  for (const [query, headers, seen] of [
    ['', {}, 0],
    ['?after=117', {}, 117],
    ['?after=3', { 'last-event-id': '118' }, 118],
  ]) {
    const stream = await me.follow(query, { headers });
    await expect.poll(() => stream.ids).toEqual(oneTo(120).slice(seen));
  }
  for (const id of ['x', '-1', '121']) {
    expect((await me.fetch(streamPath, { headers: { 'last-event-id': id } })).status, id).toBe(400);
  }
});

test("a user's text cannot forge an event", async () => {
  const { me } = await started();
  const text = 'a\n\nevent: end\rdata: {"reason":"erased"}\r\n\r\nid: 99\u2028';
  await me.say(text);
  const stream = await me.follow('?after=1');
  await expect.poll(() => stream.turns).toMatchObject([{ seq: 2, text }]);
  expect(stream.ids).toEqual([2]);
});

test.each(['me', 'other'])('a stream does not go on into a conversation that %s starts under its id', async (name) => {
  const api = await started();
  // Nothing is read until the id has changed hands, and the new conversation has overtaken the old.
  const response = await api.me.fetch(`${streamPath}?after=1`);
  const { createdAt } = await api.engine.get('c');
  await api.engine.erase({ conversationId: 'c' });
  await expect.poll(() => Date.now()).toBeGreaterThan(createdAt);
  for (const _ of oneTo(3)) await api[name].say('private');

  const stream = readEvents(response);
  expect(await stream.ended).toBe('erased');
  expect(stream.turns).toEqual([]);
});

test('a silent stream has heartbeats, and every stream an end', async () => {
  const quiet = await (await started({ streams: { heartbeat: 10 } })).me.follow();
  await expect.poll(() => quiet.heartbeats).toBeGreaterThan(2);
  const brief = await (await started({ streams: { lifetime: 20 } })).me.follow();
  expect(await brief.ended).toBe('expired');
});

test('a client that stops reading makes no turns pile up, and loses its place when its stream expires', async () => {
  const { me, engine } = await started({ streams: { open: 1, lifetime: 50 } });
  for (const _ of oneTo(60)) await engine.say('hello');
  const history = vi.spyOn(engine, 'history');
  await me.fetch(streamPath);
  await expect.poll(async () => (await me.fetch(streamPath, { method: 'HEAD' })).status).toBe(200);
  expect(history.mock.calls.length).toBeLessThan(2);
});

test('stopping ends the streams, open or yet to come, and fails the health check', async () => {
  const stopping = new AbortController();
  const { me } = await started({ signal: stopping.signal, streams: neverPolls });
  const stream = await me.follow();
  stopping.abort();
  expect(await stream.ended).toBe('stopping');
  expect(await (await me.follow()).ended).toBe('stopping');
  expect(await me.get('/healthz')).toMatchObject(refusal(503, 'engine_closed'));
});

test('a stream ends when its engine closes', async () => {
  const { me, engine, reported } = await started({ streams: { pollInterval: 10 } });
  const stream = await me.follow();
  await engine.close();
  expect(await stream.ended).toBe('failed');
  expect(reported).toHaveLength(1);
});

test('streams are bounded, in all and for each user', async () => {
  const { me, operator } = await started({ streams: { open: 3, openPerUser: 1 } });
  await me.follow();
  expect(await me.get(streamPath)).toMatchObject(refusal(429, 'busy'));
  await operator.follow();
  await operator.follow();
  expect((await operator.get(streamPath)).headers.get('retry-after')).toBe('1');
});

test('a client that leaves frees its place and its subscription, however it leaves', async () => {
  const { me, engine } = await started({ streams: { open: 1 } });
  const unsubscribe = vi.fn();
  vi.spyOn(engine, 'subscribe').mockReturnValue(unsubscribe);

  expect((await me.fetch(streamPath, { method: 'HEAD' })).status).toBe(200);
  await (await me.fetch(streamPath)).body.cancel();
  const leaving = new AbortController();
  expect((await me.fetch(streamPath, { signal: leaving.signal })).status).toBe(200);
  leaving.abort();
  expect(unsubscribe).toHaveBeenCalledTimes(2);
  expect((await me.fetch(streamPath, { signal: leaving.signal })).status).toBe(200);
  await me.follow();
});
