import { expect, test } from 'vitest';
import { cardFlow } from '../helpers/card-flow.js';
import { openApi, pathOf, refusal } from './api.js';

const data = { timeZone: 'Asia/Tokyo', page: { path: '/cart' } };
const withCards = () => openApi({ engine: { flows: [cardFlow()] } });

test("a message's language and data, and a reply's data, reach the answer, the history and the stream", async () => {
  const { me } = await withCards();
  const replies = [{ text: 'In ja-JP.', from: 'assistant', data: { card: data } }];
  expect((await me.say('hello', { locale: 'ja_jp', data })).body.replies).toEqual(replies);
  await me.say('again');

  const { turns } = (await me.get(`${pathOf()}/history`)).body;
  expect(turns).toMatchObject([{ language: 'ja-JP', data, replies }, { language: 'ja-JP' }]);
  expect(turns[1]).not.toHaveProperty('data');
  const stream = await me.follow();
  await expect.poll(() => stream.turns).toEqual(turns);
});

test('oversized or too deep data and a malformed tag are a 400 that names the cause, and store nothing', async () => {
  const { me, engine } = await withCards();
  for (const [fields, code, cause] of [
    [{ data: 'x'.repeat(40_000) }, 'message_too_long', '32768'],
    [{ data: JSON.parse('['.repeat(100) + ']'.repeat(100)) }, 'invalid_message', 'data'],
    [{ locale: 'not a tag' }, 'invalid_message', 'language tag'],
    [{ locale: 7 }, 'invalid_message', 'locale'],
  ]) {
    const answer = await me.say('hello', fields);
    expect(answer).toMatchObject(refusal(400, code));
    expect(answer.body.error.message).toContain(cause);
  }
  expect((await engine.list()).conversations).toEqual([]);
});

test('the OpenAPI document describes language and data', async () => {
  const { paths, components } = (await (await withCards()).stranger.get('/openapi.json')).body;
  const sent = paths['/v1/conversations/{id}/messages'].post.requestBody.content['application/json'].schema;
  expect(sent.properties.data.description).toContain('32768 bytes');
  expect(sent.required).not.toContain('data');
  expect(Object.keys(components.schemas.HistoryEntry.properties)).toEqual(expect.arrayContaining(['language', 'data']));
  expect(components.schemas.Reply.properties).toHaveProperty('data');
});
