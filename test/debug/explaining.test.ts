import { expect, test } from 'vitest';
import { explainConversation } from '../../src/debug/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { lookupFlow } from './lookup-flow.js';
import { busyBooking, engineWith } from './stored.js';

async function explanations(engine, span = {}) {
  const all = [];
  for await (const { explanation } of explainConversation(engine, 'c', span)) all.push(explanation);
  return all;
}

test('a repeated question names the guard behind it', async () => {
  const engine = await engineWith(bookingFlow());
  await engine.talk(['hello', 'some day', 'Monday']);
  expect(await explanations(engine)).toMatchObject([
    { prompt: 'opened' },
    { prompt: 'reopened', because: 'dayMissing passed', states: ['idle', 'extracting', 'deciding', 'idle'] },
    { prompt: 'opened' },
  ]);
});

test('where no guard passed, or a task failed, it says so, with the tokens spent', async () => {
  const lookup = await engineWith(lookupFlow());
  await lookup.say('x');
  expect(await explanations(lookup)).toMatchObject([{ because: 'none of known, triesExhausted passed' }]);

  const extract = async (_, { reportUsage }) => {
    reportUsage({ inputTokens: 30, outputTokens: 4 });
    throw new Error('down');
  };
  const booking = await engineWith(bookingFlow({ extract }));
  await booking.say('Monday');
  expect(await explanations(booking)).toMatchObject([
    { because: 'extract failed', usage: { calls: 1, inputTokens: 30, outputTokens: 4 } },
  ]);
});

test("changes of context and timers are against the turn before, a child's included", async () => {
  const [asked, stale, agreed] = await explanations(await busyBooking(), { from: 4, to: 6 });
  expect(asked.contextChanges).toEqual([
    { path: 'day', before: 'Monday', after: 'Tuesday' },
    { path: 'confirm/day', after: 'Tuesday' },
    { path: 'confirm/agreed', after: false },
  ]);
  expect(asked.timersSet).toMatchObject([{ actor: 'confirm' }]);
  expect(stale).toMatchObject({ prompt: 'kept', because: 'stale passed', contextChanges: [], timersSet: [] });
  expect(agreed).toMatchObject({ prompt: 'closed', timersCancelled: [{ actor: 'confirm' }] });
});

test('after pruning, the changes of the first kept turn are unknown rather than wrong', async () => {
  const engine = await busyBooking();
  await engine.prune({ before: engine.clock.now() });
  expect((await explanations(engine)).map(({ contextChanges }) => contextChanges)).toEqual([null, []]);
});
