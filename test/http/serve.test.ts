import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isLoopback, readAddress, urlOf } from '../../src/cli/serve/address.js';
import { turnstate } from '../helpers/cli.js';
import { databases, scratchFolder } from '../helpers/databases.js';
import { readEvents, refusal } from './api.js';
import { configPath, startServer } from './server.js';

const messages = '/v1/conversations/c/messages';

async function ownServer(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

describe('with the built-in flows and no token', () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ args: [] });
  });
  afterAll(() => server.stop());

  test('it prints its loopback address, and answers there', async () => {
    expect(server.announced).toMatch(/ at http:\/\/127\.0\.0\.1:[1-9]\d*$/);
    const { body } = await server.say('我要退款', { id: '訂單/100%', locale: 'zh-TW' });
    expect(body).toMatchObject({ seq: 1, view: { status: 'asking' } });
    expect((await server.call('/v1/conversations')).body.conversations).toMatchObject([
      { conversationId: '訂單/100%' },
    ]);
    expect((await server.call('/workbench/api/flows')).status).toBe(200);
  });

  test('a page elsewhere cannot drive it', async () => {
    const { port } = new URL(server.url);
    for (const headers of [
      { host: `shop.example:${port}` },
      { host: `localhost.shop.example:${port}`, origin: `http://localhost.shop.example:${port}` },
      { host: '127.0.0.1.shop.example' },
      { origin: 'https://shop.example' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' },
      { 'x-forwarded-for': '192.0.2.1' },
    ]) {
      expect(await server.say('hello', { headers }), JSON.stringify(headers)).toMatchObject(refusal(403, 'forbidden'));
      expect((await server.call('/v1/conversations', { headers })).status).toBe(403);
    }
    expect((await server.call('/v1/conversations/c')).status).toBe(404);
  });

  test('its own page, a link to it and a tunnel can', async () => {
    for (const headers of [
      { origin: server.url, 'sec-fetch-site': 'same-origin' },
      { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
      { host: 'localhost:9999', origin: 'http://localhost:9999' },
      { host: '[::1]:9999' },
    ]) {
      expect((await server.call('/v1/conversations', { headers })).status, JSON.stringify(headers)).toBe(200);
    }
  });

  test('a body over 1 MB is refused before it has ended, with a length or in chunks', async () => {
    const declared = { 'content-length': '50000000' };
    let invited = false;
    for (const request of [
      { headers: declared, write: (outgoing) => outgoing.write('{') },
      { write: (outgoing) => outgoing.write(' '.repeat(1_100_000)) },
      {
        headers: { ...declared, expect: '100-continue' },
        write: (outgoing) => outgoing.on('continue', () => (invited = true)),
      },
    ]) {
      expect(await server.call(messages, request)).toMatchObject(refusal(413, 'body_too_large'));
    }
    expect(invited).toBe(false);
  });

  test('a small body is read in chunks or on invitation, and broken JSON is a 400', async () => {
    const inChunks = (outgoing) => outgoing.write('{"text"', () => outgoing.end(':'));
    const onInvitation = (outgoing) => outgoing.on('continue', () => outgoing.end('{'));
    for (const request of [{ write: inChunks }, { headers: { expect: '100-continue' }, write: onInvitation }]) {
      expect(await server.call(messages, request)).toMatchObject(refusal(400, 'invalid_json'));
    }
  });

  test('a second server on its port says so and exits', async () => {
    const { port } = new URL(server.url);
    const result = await turnstate(['serve', '--port', port, '--db', ':memory:', '--config', configPath]);
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(`${port} .*in use.*--port`) });
  });
});

test('with a token it asks for it under any host name, and logs neither text nor keys', async () => {
  const env = { TURNSTATE_TOKEN: 'PRIVATE-token\n', OPENAI_API_KEY: 'sk-PRIVATE-key' };
  const server = await ownServer({ env, args: ['--config', configPath, '--json', '--no-workbench'] });
  const headers = { authorization: 'Bearer PRIVATE-token', host: 'chat.shop.example' };
  expect(JSON.parse(server.announced)).toEqual({ url: server.url, host: '127.0.0.1', port: expect.any(Number) });

  expect((await server.call('/healthz')).status).toBe(200);
  expect((await server.say('PRIVATE')).status).toBe(401);
  expect((await server.say('PRIVATE', { headers: { authorization: 'Bearer PRIVATE-guess' } })).status).toBe(401);
  expect((await server.call('/workbench/api/flows', { headers })).status).toBe(404);
  expect((await server.call(messages, { headers, body: 'PRIVATE' })).status).toBe(400);
  for (const text of ['PRIVATE', 'crash PRIVATE'])
    expect((await server.say(text, { headers, id: text })).status).toBe(200);

  server.child.kill('SIGINT');
  expect(await server.exited).toBe(0);
  expect(server.log()).toMatch(/support task classify failed: Error at .*server-config\.mjs:\d+/);
  expect(server.log()).not.toContain('PRIVATE');
});

test.each(databases)('SIGTERM finishes a turn in flight, and another process streams it, on $name', async (kind) => {
  const db = await kind.create();
  const [stopping, staying] = await Promise.all([ownServer({ db }), ownServer({ db })]);
  const follow = async ({ url }) => readEvents(await fetch(`${url}/v1/conversations/c/stream`));
  await stopping.say('hello');
  const [ending, lasting] = [await follow(stopping), await follow(staying)];
  const stalled = connect(new URL(stopping.url).port, '127.0.0.1').on('error', () => {});
  stalled.resume().write(`POST ${messages} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{`);
  const dropped = once(stalled, 'close');
  const inFlight = stopping.say('a slow refund', { requestId: 'r' });
  await expect.poll(stopping.log).toContain('waiting');

  stopping.child.kill('SIGTERM');
  expect(await ending.ended).toBe('stopping');
  await expect(stopping.call('/healthz')).rejects.toThrow();
  stopping.child.kill('SIGTERM');

  expect(await inFlight).toMatchObject({ status: 200, body: { seq: 2, duplicate: false } });
  expect(await stopping.exited).toBe(0);
  await dropped;
  expect(stopping.log()).not.toContain('failed');
  await expect.poll(() => lasting.turns.map(({ text }) => text)).toEqual(['hello', 'a slow refund']);
  expect((await staying.say('a slow refund', { requestId: 'r' })).body.duplicate).toBe(true);
});

test('a host that others may reach is refused without a token, before anything is opened', async () => {
  const db = join(scratchFolder(), 'never.db');
  // The config is missing too: were the check broken, that would stop the command before it could listen.
  const args = ['serve', '--host', '0.0.0.0', '--port', '0', '--db', db, '--config', 'missing.mjs'];
  const result = await turnstate(args, { env: { TURNSTATE_TOKEN: ' ' } });
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('TURNSTATE_TOKEN') });
  expect(existsSync(db)).toBe(false);
});

test('only localhost and loopback addresses count as this machine', () => {
  expect(['localhost', '127.0.0.1', '127.8.9.1', '::1', '[::1]', '0:0:0:0:0:0:0:1'].filter(isLoopback)).toHaveLength(6);
  expect(['0.0.0.0', '::', '0', '', '192.0.2.1', '127.0.0.1.example', 'localhost.example'].filter(isLoopback)).toEqual(
    [],
  );
});

test('--host and --port are read strictly', () => {
  expect(urlOf(readAddress({ host: 'localhost', port: '0' }))).toBe('http://127.0.0.1:0');
  expect(urlOf(readAddress({ host: '[::1]', port: '80' }))).toBe('http://[::1]:80');
  for (const port of ['', 'http', '-1', '65536', '80.5'])
    expect(() => readAddress({ host: '::1', port })).toThrow('--port');
  expect(() => readAddress({ host: '', port: '80' })).toThrow('--host');
});
