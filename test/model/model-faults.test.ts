import { inspect } from 'node:util';
import { createOpenAI } from '@ai-sdk/openai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { askModel } from '../../src/model/ask-model.js';
import { diagnose } from '../../src/model/diagnose.js';
import { scriptedModel } from '../../src/testing/scripted-model.js';
import { answer, type Respond, refuse, silence, startModelServer, usagePerAnswer } from '../helpers/model-server.js';

const question = { schema: z.object({ ok: z.boolean() }), instructions: 'Judge it.', input: 'my secret text' };
const atOnce = { 'retry-after': '0' };
const unpaid = { inputTokens: 0, outputTokens: 0 };

async function failure(options) {
  const error = await askModel({ ...question, ...options }).then(
    () => expect.unreachable(),
    (thrown) => thrown,
  );
  expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(/secret|sk-test|Judge it/);
  return error;
}

describe('a fault is named, with nothing private in the error', () => {
  test('a wrong key, which the server quotes', async () => {
    const server = await startModelServer([]);
    const error = await failure({ model: server.connect({ apiKey: 'sk-test-wrong' }) });
    expect(error).toMatchObject({ name: 'ModelError', code: 'model_key_rejected' });
    expect(error.message).toContain(`${new URL(server.baseURL).origin} rejected the API key (HTTP 401)`);
    expect(server.requests).toHaveLength(1);
  });

  test('an unknown model', async () => {
    const server = await startModelServer([]);
    const error = await failure({ model: server.connect({ name: 'typo' }) });
    expect(error).toMatchObject({ code: 'model_not_found', message: expect.stringContaining('"typo"') });
  });

  test('a server that has stopped', async () => {
    const server = await startModelServer([]);
    await server.close();
    const error = await failure({ model: server.model, maxRetries: 0 });
    expect(error).toMatchObject({ code: 'model_unreachable', message: expect.stringContaining('ECONNREFUSED') });
  });

  test('a server that takes only json_object', async () => {
    const { model } = await startModelServer([], { jsonObjectOnly: true });
    const error = await failure({ model });
    expect(error).toMatchObject({ code: 'model_schema_rejected', message: expect.stringContaining('jsonMode') });
  });

  test("a provider's own error", async () => {
    const error = await failure({ model: scriptedModel([new RangeError('my secret text')]) });
    expect(error).toMatchObject({ code: 'model_failed', message: expect.stringContaining('RangeError') });
  });

  test.each<[string, Respond, string, number]>([
    ['a key refused with 400', refuse(400, 'API key not valid'), 'model_key_rejected', 1],
    ['an empty account', refuse(429, 'insufficient_quota', atOnce), 'model_quota_exhausted', 1],
    ['too long a request', refuse(400, 'exceeds the available context size'), 'model_input_too_long', 1],
    ['another refusal', refuse(422), 'model_request_rejected', 1],
    ['a web page', (response) => response.end('<html>secret</html>'), 'model_failed', 1],
    ['a lasting rate limit', refuse(429, 'Slow down', atOnce), 'model_rate_limited', 3],
    ['a lasting server error', refuse(503, 'Loading', atOnce), 'model_server_error', 3],
    ['a wait beyond the deadline', refuse(429, 'Slow down', { 'retry-after': '3600' }), 'model_rate_limited', 1],
  ])('%s', async (_, respond, code, requestCount) => {
    const { model, requests } = await startModelServer([respond]);
    expect(await failure({ model })).toMatchObject({ code });
    expect(requests).toHaveLength(requestCount);
  });
});

test("a user's words, quoted by the server, do not change the diagnosis", async () => {
  const { model } = await startModelServer([refuse(503, 'Busy', atOnce), answer({ ok: true })]);
  const input = 'What is insufficient_quota, model_not_found or a context window?';
  expect(await askModel({ model, ...question, input })).toEqual({ ok: true });
});

describe('retries', () => {
  test('get past a dropped connection and a server error, and each request is reported', async () => {
    const drop: Respond = (response) => response.destroy();
    const { model } = await startModelServer([drop, refuse(500, 'Oops', atOnce), answer({ ok: true })]);
    const reportUsage = vi.fn();
    expect(await askModel({ model, ...question, reportUsage })).toEqual({ ok: true });
    expect(reportUsage.mock.calls).toEqual([[unpaid], [unpaid], [usagePerAnswer]]);
  });

  test('come no sooner than Retry-After', async () => {
    let reopensAt = Number.POSITIVE_INFINITY;
    const limit: Respond = (response, request) => {
      reopensAt = performance.now() + 950;
      refuse(429, 'Slow down', { 'retry-after': '1' })(response, request);
    };
    const { model } = await startModelServer([
      limit,
      (...exchange) => answer({ ok: performance.now() >= reopensAt })(...exchange),
    ]);
    expect(await askModel({ model, ...question })).toEqual({ ok: true });
  });

  test.each([
    [{ 'retry-after': '120' }, 120_000],
    [{ 'retry-after-ms': '250', 'retry-after': '1' }, 250],
    [{ 'retry-after': 'Thu, 01 Jan 2026 00:00:07 GMT' }, 7000],
    [{ 'retry-after': 'soon' }, undefined],
    [{}, undefined],
  ])('read %j as a wait of %s ms', (responseHeaders, wait) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 0, 1));
    const thrown = Object.assign(new Error(), { name: 'AI_APICallError', statusCode: 429, responseHeaders });
    expect(diagnose(thrown, 'm').retryAfter).toBe(wait);
    now.mockRestore();
  });

  test('are not granted afresh for the second try at usable output', async () => {
    const busy = refuse(503, 'Busy', atOnce);
    const { model, requests } = await startModelServer([busy, busy, answer('prose'), busy]);
    expect(await failure({ model })).toMatchObject({ code: 'model_server_error' });
    expect(requests).toHaveLength(4);
  });
});

describe('a model that does not answer', () => {
  test('times out', async () => {
    const { model } = await startModelServer([silence]);
    const error = await failure({ model: { model, timeout: 100 } });
    expect(error).toMatchObject({ code: 'model_timeout', message: expect.stringContaining('100 ms') });
  });

  test("is not asked again when Node's fetch gives up on it", async () => {
    const cause = Object.assign(new Error('Headers Timeout Error'), { code: 'UND_ERR_HEADERS_TIMEOUT' });
    const fetch = vi.fn().mockRejectedValue(new TypeError('fetch failed', { cause }));
    const { baseURL } = await startModelServer([]);
    const model = createOpenAI({ baseURL, apiKey: 'none', fetch }).chat('test-model');
    expect(await failure({ model })).toMatchObject({ code: 'model_timeout' });
    expect(fetch).toHaveBeenCalledOnce();
  });

  test('times out even if it ignores the signal, and its late answer counts for nothing', async () => {
    let answerLate = (_: object) => {};
    const model = scriptedModel(
      () =>
        new Promise((resolve) => {
          answerLate = resolve;
        }),
    );
    const reportUsage = vi.fn();
    expect(await failure({ model, timeout: 100, reportUsage })).toMatchObject({ code: 'model_timeout' });
    answerLate({ ok: true });
    await new Promise(setImmediate);
    expect(reportUsage.mock.calls).toEqual([[unpaid]]);
  });

  test("is hung up on when the caller aborts, and the call rejects with the caller's reason", async () => {
    const controller = new AbortController();
    const reason = new Error('The turn is over.');
    const hungUp = vi.fn();
    const { model } = await startModelServer([
      (response) => {
        response.on('close', hungUp);
        controller.abort(reason);
      },
    ]);
    await expect(askModel({ model, ...question, signal: controller.signal })).rejects.toBe(reason);
    await expect.poll(() => hungUp).toHaveBeenCalled();
  });

  test('is not asked at all once the caller has aborted', async () => {
    const model = scriptedModel([{ ok: true }]);
    await expect(askModel({ model, ...question, signal: AbortSignal.abort('late') })).rejects.toBe('late');
    expect(model.requests).toEqual([]);
  });
});
