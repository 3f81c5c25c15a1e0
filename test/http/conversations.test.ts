import fc from 'fast-check';
import { Hono } from 'hono';
import { describe, expect, test } from 'vitest';
import { createHandler } from '../../src/http/index.js';
import { PermanentError, sampleShop, supportFlow } from '../../src/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { byHeader, openApi, pathOf, refusal } from './api.js';

const seqs = (page) => page.body.turns.map(({ seq }) => seq);

describe.each(databases)('on $name', ({ create }) => {
  test('a conversation is held and read back, and a repeated request happens once', async () => {
    const { me } = await openApi({ engine: { database: await create() } });
    const asked = await me.say('Monday');
    expect(asked.body.replies).toEqual([{ text: 'Book Monday?', from: 'assistant', choices: ['yes', 'no'] }]);

    const answer = { requestId: 'r', replyTo: asked.body.promptId };
    const booked = await me.say('yes', answer);
    expect(booked.body).toMatchObject({ replies: [{ text: 'Booked for Monday.' }], seq: 3, duplicate: false });
    expect((await me.say('yes', answer)).body).toEqual({ ...booked.body, duplicate: true });
    expect(await me.say('no', answer)).toMatchObject(refusal(409, 'request_id_reused'));

    expect((await me.get(pathOf())).body).toMatchObject({ flow: 'booking', view: { day: 'Monday' }, seq: 3 });
    expect((await me.get(`${pathOf()}/history`)).body.turns.map(({ text }) => text)).toEqual(['Monday', 'yes', null]);
  });

  test('any id that is percent-encoded names its own conversation', async () => {
    const { me, engine } = await openApi({ engine: { database: await create() } });
    const awkward = [
      'a/b',
      'a%2Fb',
      'a%252Fb',
      '100%',
      '%',
      '訂單/一',
      'a b+c',
      '?x=1#y',
      'c/history',
      '/',
      'c/',
      '../x',
    ];
    const random = fc.sample(fc.string({ unit: 'binary', minLength: 1 }), { numRuns: 15, seed: 1 });
    for (const id of new Set([...awkward, 'line\nbreak', 'nul\0', 'back\\slash', '😀'.repeat(256), ...random])) {
      expect((await me.say('hello', { id })).body.seq).toBe(1);
      expect((await me.get(pathOf(id))).body.conversationId).toBe(id);
      expect(await engine.get(id)).toMatchObject({ conversationId: id });
    }
  });

  test('health follows the database', async () => {
    const { stranger, engine, reported } = await openApi({ engine: { database: await create(), background: false } });
    expect(await stranger.get('/healthz')).toMatchObject({ status: 200, body: { status: 'ok' } });

    await engine.db.schema.alterTable('turnstate_turns').renameTo('elsewhere').execute();
    const sick = await stranger.get('/healthz');
    expect(sick).toMatchObject(refusal(503, 'storage_failed'));
    expect(sick.body.error.message).not.toContain('turnstate_turns');
    expect(reported).toMatchObject([{ route: 'GET /healthz' }]);

    await engine.db.schema.alterTable('elsewhere').renameTo('turnstate_turns').execute();
    expect((await stranger.get('/healthz')).status).toBe(200);
  });
});

test('history comes in bounded pages, forwards or backwards', async () => {
  const { me, engine } = await openApi();
  for (let count = 0; count < 102; count++) await engine.say('hello');
  const page = (query) => me.get(`${pathOf()}/history?${query}`);

  const first = await page('');
  expect([seqs(first).length, first.body.more]).toEqual([100, true]);
  for (const [query, expected, more] of [
    ['after=100', [101, 102], false],
    ['after=100&limit=2', [101, 102], false],
    ['after=3&limit=2', [4, 5], true],
    ['after=102', [], false],
    ['last=2', [101, 102], true],
    ['before=3&last=2', [1, 2], false],
  ]) {
    const result = await page(query);
    expect([query, seqs(result), result.body.more]).toEqual([query, expected, more]);
  }
  for (const query of ['limit=501', 'limit=0', 'last=501', 'after=-1', 'after=', 'after=1e1', 'limit=1&last=1']) {
    expect(await page(query), query).toMatchObject(refusal(400, 'invalid_request'));
  }
});

describe('an operator', () => {
  test('takes a conversation over, replies and hands it back', async () => {
    const { me, operator } = await openApi({ engine: { flows: [supportFlow({ shop: sampleShop() })] } });
    const act = async (event) => (await operator.post(`${pathOf()}/events`, { event })).body;
    await me.say('I want a refund');

    expect((await act({ type: 'operator.takeOver' })).view.status).toBe('handed_off');
    await act({ type: 'operator.reply', text: 'I can help.' });
    const { turns } = (await me.get(`${pathOf()}/history?last=1`)).body;
    expect(turns[0].replies).toEqual([{ text: 'I can help.', from: 'operator' }]);
    expect((await act({ type: 'operator.handBack' })).view.status).toBe('idle');

    for (const event of [{ type: 'xstate.init' }, { type: 'operator.reply' }, 'operator.handBack', undefined]) {
      expect((await act(event)).error.code).toBe('invalid_message');
    }
  });

  test('lists conversations by filter and by page', async () => {
    const { me, other, operator } = await openApi();
    await me.say('Monday', { id: 'a' });
    await me.say('hello', { id: 'b' });
    await other.say('hello', { id: 'c' });
    const list = async (query) => (await operator.get(`/v1/conversations?${query}`)).body;
    const ids = async (query) => (await list(query)).conversations.map(({ conversationId }) => conversationId);

    expect(await ids('userId=me')).toEqual(['b', 'a']);
    expect(await ids('userId=')).toEqual([]);
    expect(await ids('state=confirming&flow=booking')).toEqual(['a']);
    expect(await ids(`limit=2&cursor=${(await list('limit=2')).next}`)).toEqual(['a']);
    expect(await operator.get('/v1/conversations?cursor=x')).toMatchObject({ status: 400 });
  });

  test('sees an effect that failed, and erases its conversation', async () => {
    const book = () => Promise.reject(new PermanentError('The diary is full.'));
    const { me, operator } = await openApi({ engine: { flows: [bookingFlow({ book })] } });
    await me.say('Monday');
    await me.say('yes');
    const { failures } = (await operator.get('/v1/failures')).body;
    expect(failures).toMatchObject([{ kind: 'failed_effect', name: 'book', error: 'The diary is full.' }]);
    expect(await operator.post('/v1/failures/retry', { id: 'c' })).toMatchObject(refusal(400, 'invalid_request'));

    expect((await operator.call('DELETE', pathOf())).body).toEqual({ conversations: 1 });
    expect(await operator.call('DELETE', pathOf())).toMatchObject(refusal(404, 'conversation_not_found'));
    expect((await me.get(pathOf())).status).toBe(404);
  });
});

test('the handler mounts under a prefix of another app', async () => {
  const { engine } = await openApi();
  await engine.say('hello');
  const handler = createHandler({ engine, authenticate: byHeader, basePath: '/help/chat/' });
  const app = new Hono().all('/help/chat/*', (context) => handler(context.req.raw));
  const get = (path, method = 'GET') => app.request(`/help/chat${path}`, { method, headers: { 'x-caller': 'me' } });

  expect(await (await get(pathOf())).json()).toMatchObject({ conversationId: 'c' });
  expect((await (await get('/openapi.json')).json()).servers).toEqual([{ url: '/help/chat' }]);
  expect((await get('/healthz', 'PUT')).status).toBe(405);
  expect((await handler(new Request('http://localhost/healthz'))).status).toBe(404);
});
