import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import {
  and,
  assign,
  cancel,
  createActor,
  emit,
  enqueueActions,
  forwardTo,
  fromCallback,
  fromEventObservable,
  fromObservable,
  fromPromise,
  fromTransition,
  log,
  not,
  raise,
  SimulatedClock,
  sendParent,
  sendTo,
  setup,
  stateIn,
  stopChild,
} from 'xstate';
import { defineFlow, effect, say } from '../../src/index.js';
import { nextTimer, timerKey } from '../../src/runtime/snapshot.js';
import { transitionsOf } from '../../src/runtime/state-nodes.js';
import {
  afterEvent,
  isGeneratedId,
  promiseCreatorOf,
  readAfterEvent,
  xstateEvents,
} from '../../src/runtime/xstate-internals.js';
import { smallFlow, texts } from '../helpers/small-flows.js';
import { play, startTurn } from './steps.js';

const waitingOn = (src) => ({
  initial: 'idle',
  states: {
    idle: { on: { message: 'waiting' } },
    waiting: { invoke: { id: 'call', src, input: 'in', onDone: 'idle' } },
  },
});

test('a promise actor is held back as a task, and its creator can be called with the input', async () => {
  const creator = vi.fn(async ({ input }) => `${input}-out`);
  const [pending] = startTurn(
    smallFlow({ actors: { work: fromPromise(creator) }, machine: waitingOn('work') }),
    undefined,
    'go',
  ).tasks;
  expect(creator).not.toHaveBeenCalled();
  expect(await pending.definition.run(pending.input, {})).toBe('in-out');
});

test('only a promise actor is taken for one', () => {
  const reducer = fromTransition(() => ({ status: 'done' }), {});
  const others = [fromCallback(() => {}), fromObservable(() => {}), fromEventObservable(() => {}), reducer];
  expect(others.filter(promiseCreatorOf)).toEqual([]);
});

test('a machine, its actions and its promise actors may come from a second copy of xstate', async () => {
  const other = createRequire(import.meta.url)('../../node_modules/xstate/dist/xstate.umd.min.js');
  expect(String(other.fromPromise)).not.toBe(String(fromPromise));
  const machine = other
    .setup({ actors: { work: other.fromPromise(async ({ input }) => `${input}-out`) } })
    .createMachine({ ...waitingOn('work'), entry: other.emit(say('Hello')) });
  const run = startTurn(defineFlow({ id: 'copy', machine }), undefined, 'go');
  const [pending] = run.tasks;
  expect(await pending.definition.run(pending.input, {})).toBe('in-out');
  run.settle(pending, { ok: true });
  expect(run.finish()).toMatchObject({ state: 'idle', replies: [{ text: 'Hello' }] });
});

test('XState names its own events as we spell them', () => {
  const { machine } = smallFlow({
    actors: { work: fromPromise(async () => 1) },
    delays: { soon: 5 },
    machine: {
      initial: 'a',
      states: {
        a: {
          invoke: { id: 'w', src: 'work', onDone: {}, onError: {}, onSnapshot: {} },
          after: { soon: {} },
          onDone: {},
        },
      },
    },
  });
  const { actorDone, actorError, actorSnapshot, stateDone, init, stop } = xstateEvents;
  const after = afterEvent('soon', 'small.a');
  expect(
    transitionsOf(machine.states.a)
      .map(({ eventType }) => eventType)
      .sort(),
  ).toEqual([after, `${actorDone}w`, `${actorError}w`, `${actorSnapshot}w`, `${stateDone}small.a`].sort());
  expect(readAfterEvent(after)).toEqual({ delay: 'soon', stateId: 'small.a' });
  const seen = new Set();
  createActor(machine, { inspect: ({ event }) => seen.add(event?.type) })
    .start()
    .stop();
  expect([...seen]).toEqual(expect.arrayContaining([init, stop]));
});

test.each([
  [
    ['a', 'b', 'c'],
    ['a', 'b', 'c'],
  ],
  [['a', 'b', 'cancel'], ['a']],
  [['a', 'cancel', 'b'], ['b']],
  [
    ['a', 'b', 'cancel', 'c'],
    ['a', 'c'],
  ],
])('delayed events with one id fire as under plain XState, after %j', (messages, fired) => {
  const remind = raise(({ event }) => ({ type: 'due', text: event.text }), { id: 'remind', delay: 5 });
  const flow = smallFlow({
    machine: {
      context: { fired: [] },
      on: {
        message: [{ guard: ({ event }) => event.text === 'cancel', actions: cancel('remind') }, { actions: remind }],
        due: { actions: assign({ fired: ({ context, event }) => [...context.fired, event.text] }) },
      },
    },
  });
  const clock = new SimulatedClock();
  const plain = createActor(flow.machine, { clock }).start();
  for (const text of messages) {
    plain.send({ type: 'message', text });
    clock.increment(1);
  }
  clock.increment(5);
  let step = play(flow, ...messages);
  while (step.snapshot.timers.length) {
    step = startTurn(flow, step, { type: 'timer', key: timerKey(nextTimer(step.snapshot.timers)) }).finish();
  }
  expect([plain.getSnapshot().context, step.view]).toEqual([{ fired }, { fired }]);
});

test("log() in a machine or its child goes to the turn's own logger", () => {
  const child = smallFlow({ machine: { entry: log('child') } }).machine;
  const flow = smallFlow({ actors: { child }, machine: { entry: log('parent'), invoke: { id: 'c', src: 'child' } } });
  const lines = [];
  startTurn(flow, undefined, 'hi', { log: (line) => lines.push(line) });
  expect(lines.sort()).toEqual(['child', 'parent']);
});

test('a restored effect is not started again', () => {
  const step = play(
    smallFlow({ actors: { pay: effect({ run() {} }) }, machine: waitingOn('pay') }),
    'go',
    'still there?',
  );
  expect([step.trace, step.snapshot.effects.length, step.handled]).toEqual([[], 1, false]);
});

test('named guards report their results, with parameters and inside and, not and stateIn', () => {
  const flow = smallFlow({
    guards: {
      longerThan: ({ event }, { length }) => event.text.length > length,
      ready: and([stateIn('a'), not({ type: 'longerThan', params: { length: 5 } })]),
    },
    machine: {
      initial: 'a',
      states: { a: { on: { message: [{ guard: not('ready') }, { target: 'b' }] } }, b: { always: 'c' }, c: {} },
    },
  });
  expect(play(flow, 'hi').trace).toEqual([
    { type: 'guard', name: 'longerThan', passed: false },
    { type: 'guard', name: 'ready', passed: true },
    { type: 'transition', event: 'message', from: 'a', index: 1, state: 'b' },
    { type: 'transition', event: '', from: 'b', index: 0, state: 'c' },
  ]);
});

test('a grandchild survives three saves, speaks for itself, and reaches its parent', () => {
  const relay = (child) => ({
    actors: { child },
    machine: {
      invoke: { id: 'inner', src: 'child' },
      on: { message: { actions: forwardTo('inner') }, third: { actions: emit(say('heard')) } },
    },
  });
  const count = enqueueActions(({ context, enqueue }) => {
    enqueue.assign({ count: context.count + 1 });
    enqueue.emit(say(`count ${context.count + 1}`));
    if (context.count === 2) enqueue(sendParent({ type: 'third' }));
  });
  const grandchild = smallFlow({ machine: { context: { count: 0 }, on: { message: { actions: count } } } }).machine;
  const step = play(smallFlow(relay(smallFlow(relay(grandchild)).machine)), 'a', 'b', 'c');
  expect(texts(step)).toEqual(['count 3', 'heard']);
  expect(step.trace.map(({ actor }) => actor)).toEqual([undefined, 'inner', 'inner/inner', 'inner']);
});

test('a spawned child held in the context is restored, and takes a delayed event', () => {
  const child = smallFlow({ machine: { on: { ping: { actions: emit(say('pong')) } } } }).machine;
  const flow = smallFlow({
    actors: { child },
    view: () => ({}),
    machine: {
      context: ({ spawn }) => ({ helper: spawn('child', { id: 'helper' }) }),
      on: {
        message: { actions: sendTo(({ context }) => context.helper, { type: 'ping' }, { id: 'later', delay: 5 }) },
      },
    },
  });
  const step = play(flow, 'a', 'b');
  const timer = { id: 'later', dueAt: 1005, to: 'helper', event: { type: 'ping' } };
  expect(step.snapshot.timers).toEqual([timer, { ...timer, repeat: 2 }]);
  expect(texts(startTurn(flow, step, { type: 'timer', key: 'later' }).finish())).toEqual(['pong']);
});

test('an actor that is spawned without an id gets one that is recognised as generated', () => {
  const machine = setup({ actors: { child: fromTransition((state) => state, 0) } }).createMachine({
    context: ({ spawn }) => ({ unnamed: spawn('child'), named: spawn('child', { id: 'helper' }) }),
  });
  const { unnamed, named } = createActor(machine).getSnapshot().context;
  expect([unnamed.id, named.id].map(isGeneratedId)).toEqual([true, false]);
});

test('a child spawned from inline logic fails the turn', () => {
  const spawnInline = assign({ helper: ({ spawn }) => spawn(fromPromise(async () => 1)) });
  expect(() => play(smallFlow({ machine: { on: { message: { actions: spawnInline } } } }), 'go')).toThrow(/inline/);
});

test('a function inside enqueueActions fails the turn before it runs', () => {
  const mail = vi.fn();
  const actions = enqueueActions(({ enqueue }) => enqueue(mail));
  expect(() => play(smallFlow({ machine: { on: { message: { actions } } } }), 'go')).toThrow('Invoke an effect()');
  expect(mail).not.toHaveBeenCalled();
});

test('an async guard fails the turn, and does not pass unread', () => {
  const flow = smallFlow({
    guards: { allowed: async () => false },
    machine: { on: { message: { guard: 'allowed' } } },
  });
  expect(() => play(flow, 'go')).toThrow('"allowed" is async');
});

test('a history state remembers across saves', () => {
  const flow = smallFlow({
    guards: { pause: ({ event }) => event.text === 'pause' },
    machine: {
      initial: 'on',
      states: {
        on: {
          initial: 'one',
          states: { one: { on: { message: 'two' } }, two: {}, last: { type: 'history' } },
          on: { message: { guard: 'pause', target: 'off' } },
        },
        off: { on: { message: 'on.last' } },
      },
    },
  });
  expect(play(flow, 'next', 'pause', 'resume').state).toEqual({ on: 'two' });
});

test('an invoke that the machine has stopped itself, or that has ended, stays so', () => {
  const child = smallFlow({ machine: {} }).machine;
  const stopping = smallFlow({
    actors: { child },
    machine: { invoke: { id: 'child', src: 'child' }, on: { message: { actions: stopChild('child') } } },
  });
  expect(play(stopping, 'a', 'b').snapshot.machine.children).toBeUndefined();

  const ending = smallFlow({
    actors: { work: fromPromise(async () => 1) },
    machine: { invoke: { id: 'work', src: 'work' } },
  });
  const run = startTurn(ending, undefined, 'a');
  run.settle(run.tasks[0], { ok: true });
  expect(startTurn(ending, run.finish(), 'b').tasks).toEqual([]);
});

test('a finished machine drops its timers, and stores later messages unhandled', () => {
  const flow = smallFlow({
    delays: { soon: 5 },
    machine: { after: { soon: {} }, initial: 'a', states: { a: { on: { message: 'end' } }, end: { type: 'final' } } },
  });
  expect(play(flow, 'a', 'b')).toMatchObject({
    handled: false,
    state: 'end',
    snapshot: { timers: [], machine: { status: 'done' } },
  });
});
