import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { expect, onTestFinished, test } from 'vitest';
import { openApi, pathOf } from './api.js';

const body = JSON.stringify({ flow: 'booking', text: 'hello' });

/** Posts a message to a Node server that runs `middleware` before the handler, as Express does. */
async function postThrough(middleware, headers) {
  const { handler, reported } = await openApi();
  const listener = getRequestListener(handler, { overrideGlobalObjects: false });
  const server = createServer(async (incoming, outgoing) => {
    await middleware(incoming);
    listener(incoming, outgoing);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}${pathOf()}/messages`;
  const [response] = await once(
    request(url, { method: 'POST', headers: { 'x-caller': 'me', ...headers } }).end(body),
    'response',
  );
  return { status: response.statusCode, ...(await json(response)), reported };
}

const framings = [{ 'content-length': body.length }, { 'transfer-encoding': 'chunked' }];

test.each(framings)('a body with %j is read', async (headers) => {
  expect(await postThrough(() => {}, headers)).toMatchObject({ status: 200, seq: 1 });
});

test.each(framings)('behind a body parser, the answer to %j says that the body was already read', async (headers) => {
  expect((await postThrough(buffer, headers)).error.message).toMatch(/already read.*express\.json/);
});

test("a body parser is the server's mistake, so onError is told", async () => {
  expect(await postThrough(buffer, framings[0])).toMatchObject({ status: 500, reported: [{}] });
});
