import { expect, test } from 'vitest';
import { assign, emit, fromPromise, raise } from 'xstate';
import { z } from 'zod';
import { effect, say, task } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { gate, openEngine } from '../helpers/engines.js';
import { echoFlow, smallFlow, texts } from '../helpers/small-flows.js';

const work = fromPromise(async () => 1);
const onMessage = (state) => ({ initial: 'idle', states: { idle: { on: { message: 'busy' } }, busy: state } });

test.each([
  [
    'eventless transitions in a loop',
    { machine: onMessage({ always: { actions: assign({ again: true }) } }) },
    'did not finish',
  ],
  [
    'events raised in a loop',
    { machine: onMessage({ entry: raise({ type: 'x' }), on: { x: { target: 'busy', reenter: true } } }) },
    'did not finish',
  ],
  [
    'timers with no delay in a loop',
    { delays: { none: 0 }, machine: onMessage({ after: { none: { target: 'busy', reenter: true } } }) },
    'did not finish',
  ],
  [
    'tasks in a loop',
    {
      actors: { work },
      machine: onMessage({ invoke: { id: 'a', src: 'work', onDone: { target: 'busy', reenter: true } } }),
    },
    'within 100 tasks',
  ],
  [
    'a failed task with no onError',
    {
      actors: { work: fromPromise(() => Promise.reject(new Error('503'))) },
      machine: onMessage({ invoke: { id: 'a', src: 'work' } }),
    },
    'has no onError: 503',
  ],
  ['an action that throws', { machine: onMessage({ entry: assign(() => JSON.parse('')) }) }, 'JSON'],
  [
    'NaN in the context',
    { machine: onMessage({ entry: assign({ count: ({ context }) => context.count + 1 }) }) },
    'context.count is NaN',
  ],
  [
    'a Date in the context',
    { machine: onMessage({ entry: assign({ list: [{ at: new Date() }] }) }) },
    'context.list.0.at is a Date',
  ],
  ['a context outside its schema', { context: z.object({ count: z.int() }), machine: onMessage({}) }, 'count'],
  ['a rule that throws', { rules: { broken: () => JSON.parse('') }, machine: {} }, 'JSON'],
])('%s fails the turn with its cause, and stores nothing', async (_, parts, cause) => {
  const engine = await openEngine({ flows: [smallFlow(parts)] });
  await expect(engine.say('go')).rejects.toMatchObject({
    code: 'flow_failed',
    message: expect.stringContaining(cause),
  });
  expect(await engine.get('c')).toBeUndefined();
});

test('parallel tasks are recorded in the order that they end, with their time and usage', async () => {
  const [clock, slow, quick] = [manualClock(), gate(), gate()];
  const run = async (name, { reportUsage }) => {
    for (const inputTokens of [10, 20]) reportUsage({ inputTokens, outputTokens: 1 });
    return { slow, quick }[name].pass();
  };
  const invoke = ['slow', 'quick'].map((id) => ({ id, src: 'work', input: id }));
  const engine = await openEngine({
    clock,
    flows: [smallFlow({ actors: { work: task({ run }) }, machine: onMessage({ invoke }) })],
  });
  const sending = engine.say('go');
  await quick.reached;
  clock.advance(7);
  quick.open('first');
  setImmediate(() => slow.open('second'));
  await sending;
  expect((await engine.turns('c'))[0].trace.filter(({ type }) => type === 'task')).toMatchObject([
    {
      id: 'quick',
      input: 'quick',
      outcome: { ok: true, output: 'first' },
      ms: 7,
      usage: { calls: 2, inputTokens: 30, outputTokens: 2 },
    },
    { id: 'slow', outcome: { ok: true, output: 'second' } },
  ]);
});

test("a state's timer can cut its task short within the turn", async () => {
  const [clock, model] = [manualClock(), gate()];
  let signal;
  const run = (_, context) => {
    signal = context.signal;
    return model.pass();
  };
  const busy = {
    invoke: { id: 'work', src: 'work', onDone: 'idle' },
    after: { patience: { target: 'idle', actions: emit(say('too slow')) } },
  };
  const engine = await openEngine({
    clock,
    flows: [smallFlow({ actors: { work: task({ run }) }, delays: { patience: 50 }, machine: onMessage(busy) })],
  });
  const sending = engine.say('go');
  await model.reached;
  clock.advance(50);
  expect([texts(await sending), signal.aborted, (await engine.get('c')).seq]).toEqual([['too slow'], true, 1]);
});

test('a machine that starts with a task hears the first message once that is done', async () => {
  const states = {
    loading: { invoke: { id: 'load', src: 'work', onDone: 'ready' } },
    ready: { on: { message: { actions: emit(({ event }) => say(event.text)) } } },
  };
  const engine = await openEngine({
    flows: [smallFlow({ actors: { work }, machine: { initial: 'loading', states } })],
  });
  expect(await engine.say('hello')).toMatchObject({ handled: true, replies: [{ text: 'hello' }] });
});

test("only a failure's name, code and message are stored, and the developer hears the error itself", async () => {
  const error = Object.assign(new Error('refused'), { code: 'bad_key', request: { authorization: 'sk-secret' } });
  const engine = await openEngine({ flows: [echoFlow({ work: () => Promise.reject(error) })] });
  expect(texts(await engine.say('hi'))).toEqual(['failed: bad_key']);
  expect(JSON.stringify(await engine.turns('c'))).not.toContain('sk-secret');
  expect(engine.errors[0].error).toBe(error);
});

test('effects that ask for each other without end are stopped', async () => {
  const busy = { invoke: { id: 'call', src: 'call', onDone: { target: 'busy', reenter: true } } };
  const flows = [smallFlow({ actors: { call: effect({ run() {} }) }, machine: onMessage(busy) })];
  const engine = await openEngine({ flows, limits: { effectWait: 0 } });
  await engine.say('go');
  await expect.poll(() => engine.errors[0]?.error.message).toContain('within 100 effects in a row');
  expect((await engine.get('c')).seq).toBe(100);
});

test("what a dispatched event's effect leads to reaches subscribers, as no send is waiting for it", async () => {
  const calling = { invoke: { id: 'call', src: 'call', onDone: { target: 'idle', actions: emit(say('done')) } } };
  const machine = { initial: 'idle', states: { idle: { on: { start: 'calling' } }, calling } };
  const engine = await openEngine({
    flows: [smallFlow({ actors: { call: effect({ run() {} }) }, events: { start: z.object({}) }, machine })],
  });
  const heard = [];
  engine.subscribe((update) => heard.push(...texts(update)));
  await engine.say('hi');
  await engine.dispatch({ conversationId: 'c', event: { type: 'start' } });
  await expect.poll(() => heard).toEqual(['done']);
});
