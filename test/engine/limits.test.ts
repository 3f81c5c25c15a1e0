import { expect, test } from 'vitest';
import { createEngine } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { gate, openEngine } from '../helpers/engines.js';
import { echoFlow, texts } from '../helpers/small-flows.js';

test('past the bounds on queued turns the answer is busy, at once, and the rest are served', async () => {
  const model = gate();
  const engine = await openEngine({
    flows: [echoFlow({ work: () => model.pass() })],
    limits: { queuedPerConversation: 2, queued: 3 },
  });
  const accepted = [engine.say('1'), engine.say('2')];
  await expect(engine.say('3')).rejects.toMatchObject({
    code: 'busy',
    message: expect.stringContaining('This conversation'),
  });
  accepted.push(engine.say('1', { conversationId: 'd' }));
  await expect(engine.say('1', { conversationId: 'e' })).rejects.toMatchObject({ code: 'busy' });
  model.open('done');
  expect((await Promise.all(accepted)).map(({ seq }) => seq)).toEqual([1, 2, 1]);
  expect(await engine.say('3')).toMatchObject({ seq: 3 });
});

test('a task that never answers is aborted at its deadline, its late result is discarded, and the next message works', async () => {
  const [model, clock, signals] = [gate(), manualClock(), []];
  const work = (text, { signal }) => (signals.push(signal) === 1 ? model.pass() : text);
  const engine = await openEngine({ flows: [echoFlow({ work })], clock, limits: { taskTimeout: 1000 } });
  const sending = engine.say('first');
  await model.reached;
  clock.advance(1000);
  expect(texts(await sending)).toEqual(['failed: timeout']);
  model.open('late');
  expect(await engine.say('second')).toMatchObject({ seq: 2, view: { count: 1 }, replies: [{ text: 'second' }] });
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  expect(engine.errors).toMatchObject([{ during: 'task', name: 'work', error: { code: 'timeout' } }]);
});

test('close finishes the turns in flight and refuses new ones', async () => {
  const model = gate();
  const engine = await openEngine({ flows: [echoFlow({ work: () => model.pass() })] });
  const sending = [engine.say('1'), engine.say('2')];
  const closing = engine.close();
  await expect(engine.say('3')).rejects.toMatchObject({ code: 'engine_closed' });
  model.open('done');
  await closing;
  await expect(engine.get('c')).rejects.toMatchObject({ code: 'engine_closed' });
  expect((await Promise.all(sending)).map(({ seq }) => seq)).toEqual([1, 2]);
});

test('the snapshot of turn 5,000 is no larger than that of turn 100, but for its digits', async () => {
  const engine = await openEngine({ flows: [echoFlow()] });
  for (let turn = 0; turn < 5000; turn++) await engine.say('hi');
  const size = async (seq) => JSON.stringify((await engine.turns('c', { after: seq - 1, limit: 1 }))[0]).length;
  expect((await size(5000)) - (await size(100))).toBeLessThan(20);
});

test('a subscriber that throws fails no turn', async () => {
  const engine = await openEngine({ flows: [echoFlow()] });
  engine.subscribe(() => Promise.reject(new Error('socket closed')), { all: true });
  expect(await engine.say('hi')).toMatchObject({ seq: 1 });
  expect(engine.errors).toMatchObject([{ during: 'listener', error: { message: 'socket closed' } }]);
});

test.each([
  [{ flows: [] }, 'database'],
  [{ database: ':memory:', flows: [echoFlow] }, 'flows.0'],
  [{ database: ':memory:', flows: [echoFlow(), echoFlow()] }, 'same id'],
  [{ database: ':memory:', flows: [], limits: { lease: -1 } }, 'limits.lease'],
  [{ database: ':memory:', flows: [], limit: {} }, '"limit"'],
])('wrong options are refused by name (%#)', async (options, named) => {
  await expect(createEngine(options)).rejects.toMatchObject({
    code: 'invalid_options',
    message: expect.stringContaining(named),
  });
});
