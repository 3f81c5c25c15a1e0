import { expect, onTestFinished, test } from 'vitest';
import { urlOf } from '../../src/cli/serve/address.js';
import { listen } from '../../src/cli/serve/listen.js';
import { describeInBrowser } from '../helpers/browser.js';
import { openApi, pathOf } from './api.js';

describeInBrowser("a browser's EventSource", (newPage) => {
  test('resumes where its stream ended, and misses and repeats nothing', async () => {
    const { engine, handler } = await openApi({ authenticate: () => ({ userId: 'me' }), streams: { lifetime: 500 } });
    const server = await listen(handler, { host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close(async () => {}));
    await engine.say('first');
    const page = await newPage();
    await page.goto(`${urlOf(server.address)}/healthz`);
    await page.evaluate((path) => {
      Object.assign(window, { texts: [], ends: [] });
      const stream = new EventSource(path);
      stream.onmessage = ({ data }) => window.texts.push(JSON.parse(data).text);
      stream.addEventListener('end', ({ data }) => window.ends.push(JSON.parse(data).reason));
    }, `${pathOf()}/stream?after=0`);

    await expect.poll(() => page.evaluate(() => window.ends)).toContain('expired');
    await engine.say('第二');
    await expect.poll(() => page.evaluate(() => window.texts)).toEqual(['first', '第二']);
  });
});
