import { expect, test } from 'vitest';
import { z } from 'zod';
import { builtInFlows } from '../../src/cli/built-in-flows.js';
import { askModel } from '../../src/model/ask-model.js';
import { modelFromEnvironment } from '../../src/model/environment-model.js';
import { answer, silence, startModelServer } from '../helpers/model-server.js';

async function askThrough(env) {
  const model = modelFromEnvironment(env);
  if (!model) throw new Error('No model was found.');
  return askModel({ model, schema: z.object({ ok: z.boolean() }), instructions: 'Judge.', input: 'hi' });
}

test.each([{}, { OPENAI_API_KEY: ' ', OPENAI_BASE_URL: '' }, { TURNSTATE_MODEL: 'x' }])('%j gives no model', (env) => {
  expect(modelFromEnvironment(env)).toBeUndefined();
});

test('a base URL needs no key', async () => {
  const { env } = await startModelServer([answer({ ok: true })], { needsKey: false });
  expect(await askThrough({ ...env, OPENAI_API_KEY: undefined })).toEqual({ ok: true });
  expect(modelFromEnvironment(env)).toMatchObject({ model: { modelId: 'test-model' } });
});

test.each(['/', '/chat/completions', '\r'])('a pasted key works, and a base URL ending in %j', async (ending) => {
  const { env } = await startModelServer([answer({ ok: true })]);
  const pasted = {
    ...env,
    OPENAI_API_KEY: ` ${env.OPENAI_API_KEY}\r\n`,
    OPENAI_BASE_URL: env.OPENAI_BASE_URL + ending,
  };
  expect(await askThrough(pasted)).toEqual({ ok: true });
});

test('one variable serves a server that takes only json_object', async () => {
  const { env } = await startModelServer([answer({ ok: true })], { jsonObjectOnly: true });
  expect(await askThrough({ ...env, TURNSTATE_MODEL_JSON_MODE: '1' })).toEqual({ ok: true });
});

test('the timeout is in seconds', async () => {
  const { env } = await startModelServer([silence]);
  await expect(askThrough({ ...env, TURNSTATE_MODEL_TIMEOUT: '0.05' })).rejects.toThrow('within 50 ms');
});

test.each([
  ['OPENAI_BASE_URL', 'localhost:8080/secret'],
  ['OPENAI_BASE_URL', 'http://me:secret@127.0.0.1/v1'],
  ['OPENAI_API_KEY', 'secret…'],
  ['TURNSTATE_MODEL_JSON_MODE', 'maybe'],
  ['TURNSTATE_MODEL_TIMEOUT', '30s'],
  ['TURNSTATE_MODEL_TIMEOUT', '0'],
])('%s=%s is refused by name, without its value', async (variable, value) => {
  const { env } = await startModelServer([]);
  const error = await askThrough({ ...env, [variable]: value }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'model_misconfigured', message: expect.stringContaining(variable) });
  expect(error.message).not.toContain('secret');
});

test("a long timeout also lengthens the engine's deadline on a task", async () => {
  const { env } = await startModelServer([]);
  const { limits } = await builtInFlows({ ...env, TURNSTATE_MODEL_TIMEOUT: '600' });
  expect(limits.taskTimeout).toBeGreaterThan(600_000);
});
