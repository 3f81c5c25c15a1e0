import 'ai';
import { afterEach, expect, test, vi } from 'vitest';
import { createMatcher } from '../../src/dialogue/matcher/matcher.js';
import { diner } from './shops.js';

afterEach(() => void vi.useRealTimers().restoreAllMocks());

const paraphrase = 'we are hungry and coming over';
const subjects = [/table|reserv|hungry/i, /return/i, /open/i, /pay/i, /./];

/** A model that knows four subjects. `common` is a part that all vectors share, which raises every cosine. */
function fakeModel({ common = 0, specificationVersion = 'v3' } = {}) {
  const vectorOf = (text) => {
    const subject = subjects.findIndex((pattern) => pattern.test(text));
    const rest = Array.from({ length: 64 }, (_, at) => Number(subject === 4 && at === text.length % 64));
    return [common, ...[0, 1, 2, 3].map((at) => Number(at === subject)), ...rest];
  };
  const answer = async ({ values }) => ({ embeddings: values.map(vectorOf), warnings: [] });
  return { specificationVersion, provider: 'fake', modelId: 'small', doEmbed: vi.fn(answer), answer };
}

const sure = async (matcher, message) => (await matcher.match(message)).find(({ score }) => score >= 0.7)?.id;
const sent = (model) => model.doEmbed.mock.calls.flatMap(([{ values }]) => values);
const silenceWarnings = () => vi.spyOn(process, 'emitWarning').mockImplementation(() => {});

test('a model finds a paraphrase that shares no word, with the same score whatever its range of cosines', async () => {
  expect(await sure(createMatcher(diner), paraphrase)).toBeUndefined();
  const scores = [];
  for (const options of [{ common: 0 }, { common: 3, specificationVersion: 'v4' }]) {
    const matcher = createMatcher(diner, { embeddingModel: fakeModel(options) });
    expect(await sure(matcher, paraphrase)).toBe('booking');
    expect(await sure(matcher, 'I want to dance')).toBeUndefined();
    expect(await sure(matcher, 'cancel my table')).toBeUndefined();
    scores.push((await matcher.match(paraphrase))[0].score);
  }
  expect(scores[0]).toBeCloseTo(scores[1]);
});

test('examples are embedded once, not before the first message, and a button needs no model', async () => {
  const embeddingModel = fakeModel();
  const matcher = createMatcher(diner, { embeddingModel });
  await matcher.match('book a table');
  expect(sent(embeddingModel)).toEqual([]);
  await Promise.all([matcher.match('first'), matcher.match('second')]);
  await matcher.match('third');
  expect(sent(embeddingModel)).toEqual(expect.arrayContaining(['When are you open?', 'first', 'second', 'third']));
  expect(sent(embeddingModel)).toEqual([...new Set(sent(embeddingModel))]);
});

test.each([
  ['fails', () => Promise.reject(new Error('refused: what time do you open'))],
  ['returns too few vectors', async () => ({ embeddings: [], warnings: [] })],
  ['returns no numbers', async ({ values }) => ({ embeddings: values.map(() => [Number.NaN]), warnings: [] })],
])('while a model %s, words alone answer, with one warning, and later it is tried again', async (_, misbehave) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const warn = silenceWarnings();
  const embeddingModel = fakeModel();
  embeddingModel.doEmbed.mockImplementation(misbehave);
  const matcher = createMatcher(diner, { embeddingModel });
  const byWords = await createMatcher(diner).match('what time do you open');
  for (let turn = 0; turn < 5; turn++) expect(await matcher.match('what time do you open')).toEqual(byWords);
  expect(embeddingModel.doEmbed).toHaveBeenCalledTimes(2);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^The embedding model "small" failed(?!.*what time)/)]]);

  embeddingModel.doEmbed.mockImplementation(embeddingModel.answer);
  vi.advanceTimersByTime(5000);
  expect(await sure(matcher, paraphrase)).toBe('booking');
});

test('a customer waits three seconds at most for a slow model, whose work is used once it is done', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  silenceWarnings();
  const embeddingModel = fakeModel();
  const slowly = (call) =>
    new Promise((resolve) => setTimeout(resolve, 10_000)).then(() => embeddingModel.answer(call));
  const matcher = createMatcher(diner, { embeddingModel });
  async function askWhileSlow() {
    embeddingModel.doEmbed.mockClear().mockImplementationOnce(slowly);
    const answer = sure(matcher, 'what time do you open');
    while (embeddingModel.doEmbed.mock.calls.length === 0) await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(3000);
    expect(await answer).toBe('hours');
  }

  await askWhileSlow();
  expect(await sure(matcher, paraphrase)).toBeUndefined();
  await vi.advanceTimersByTimeAsync(7000);
  expect(await sure(matcher, paraphrase)).toBe('booking');
  await askWhileSlow();
});

test('an abort ends the wait, and is not held against the model', async () => {
  const warn = silenceWarnings();
  const embeddingModel = fakeModel();
  const matcher = createMatcher(diner, { embeddingModel });
  await matcher.match(paraphrase);
  const controller = new AbortController();
  embeddingModel.doEmbed.mockImplementationOnce(() => new Promise(() => controller.abort(new Error('gone'))));
  await expect(matcher.match(paraphrase, controller)).rejects.toThrow('gone');
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ['openai/text-embedding-3-small', /embeddingModel is a string/],
  [{ specificationVersion: 'v3', doGenerate() {} }, /not an embedding model/],
  [null, /not an embedding model/],
])('%j is refused as an embedding model', (embeddingModel, message) => {
  expect(() => createMatcher(diner, { embeddingModel })).toThrow(message);
});
