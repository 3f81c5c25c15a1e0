import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startInspectorRelay } from '../../src/debug/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { describeInBrowser } from '../helpers/browser.js';
import { engineWith } from './stored.js';
import { watchRelay } from './watch-relay.js';

async function relayed(options = {}) {
  const relay = await startInspectorRelay(options);
  onTestFinished(() => relay.close());
  return { relay, engine: await engineWith(bookingFlow(), { inspect: relay }) };
}

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  response.destroy();
  return response.statusCode;
}

const lastState = (events) =>
  events.findLast(({ sessionId, snapshot }) => sessionId === 'booking:c' && snapshot)?.snapshot.value;

test('the relay answers only its own link, host and origin', async () => {
  const { relay } = await relayed();
  const { origin, hostname, pathname } = new URL(relay.url);
  expect(hostname).toBe('127.0.0.1');
  expect(pathname).not.toBe(new URL((await relayed()).relay.url).pathname);

  for (const url of [relay.url, `${relay.url}/events`]) {
    expect(await statusOf(url, { origin })).toBe(200);
    expect(await statusOf(url, { host: 'rebound.example' })).toBe(403);
    expect(await statusOf(url, { origin: 'https://elsewhere.example' })).toBe(403);
  }
  for (const path of ['/', '/events', pathname.slice(0, -1)]) expect(await statusOf(origin + path)).toBe(404);
});

test('a viewer who arrives after the backlog has overflowed still gets whole definitions, and the state', async () => {
  const { relay, engine } = await relayed({ backlog: 3000 });
  const early = await watchRelay(relay.url);
  await engine.talk(['hello', 'hello', 'Monday']);
  for (let count = 0; count < 5; count++) await engine.say('yes', { replyTo: 'p1' });
  await engine.talk(['hello'], 'other');
  await expect.poll(() => early.at(-1)).toMatchObject({ rootId: 'booking:other', snapshot: { status: 'done' } });

  const late = await watchRelay(relay.url);
  await expect.poll(() => late.at(-1)).toEqual(early.at(-1));

  expect(late.length).toBeLessThan(early.length / 3);
  expect(late.slice(0, 2)).toMatchObject([
    { name: 'booking c', definition: early[0].definition, snapshot: { value: 'confirming' } },
    { name: 'confirm', parentId: 'booking:c' },
  ]);
  expect(late[0].definition).not.toMatch(/\[Object\]|\[Array\]/);
  expect(JSON.parse(late[0].definition).states.deciding.always[0].guard).toBe('dayMissing');
});

test('a viewer who connects again gets only what it missed', async () => {
  const { relay, engine } = await relayed();
  const all = await watchRelay(relay.url);
  await engine.say('Monday');
  await expect.poll(() => lastState(all)).toBe('confirming');
  const rest = await watchRelay(relay.url, { 'last-event-id': '4' });
  await expect.poll(() => rest).toEqual(all.slice(4));
});

/** Speaks the viewer's side of the handshake, as the package's `createBrowserReceiver` does, and keeps what it is sent. */
async function standInViewer() {
  const page = `<script>
    window.received = [];
    addEventListener('message', ({ data }) => typeof data._version === 'string' && received.push(data));
    parent.postMessage({ type: '@statelyai.connected' }, '*');
  </script>`;
  const referrers = [];
  const server = createServer((request, response) => {
    referrers.push(request.headers.referer);
    response.writeHead(200, { 'content-type': 'text/html' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/inspect`, referrers };
}

describeInBrowser('the link, in a browser, with a stand-in for the viewer', (newPage) => {
  test('shows what came before and what comes after, also when the viewer loads again', async () => {
    const viewer = await standInViewer();
    const { relay, engine } = await relayed({ viewerUrl: viewer.url });
    await engine.say('Monday');
    const page = await newPage();
    const frame = () => page.frames().find((candidate) => candidate.url() === viewer.url);
    const received = async () =>
      (await frame()
        ?.evaluate('window.received')
        .catch(() => [])) ?? [];

    await page.goto(relay.url);
    await expect.poll(async () => lastState(await received())).toBe('confirming');
    await engine.say('yes');
    await expect.poll(async () => lastState(await received())).toBe('booked');

    const before = await received();
    expect(before.filter(({ name }) => name === 'booking c')).toHaveLength(1);
    expect(await page.getByRole('status').isVisible()).toBe(false);
    await frame().goto(viewer.url);
    await expect.poll(received).toEqual(before);

    expect(viewer.referrers.join()).not.toContain(new URL(relay.url).pathname);
    await relay.close();
    await page.getByText('Turnstate has stopped sending.').waitFor();
    expect(page.errors).toEqual([]);
  });
});
