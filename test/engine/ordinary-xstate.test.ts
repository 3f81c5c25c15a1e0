import { expect, onTestFinished, test, vi } from 'vitest';
import { assign, emit, fromCallback, fromPromise, log } from 'xstate';
import { z } from 'zod';
import { continueFork, forkConversation, replay, verify } from '../../src/debug/index.js';
import { effect, say, task } from '../../src/index.js';
import { findCall } from '../../src/runtime/actors.js';
import { openEngine } from '../helpers/engines.js';
import { smallFlow, texts } from '../helpers/small-flows.js';

function silenced(object, method) {
  const spy = vi.spyOn(object, method).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const sayOutput = emit(({ event }) => say(JSON.stringify(event.output ?? event.error.message)));
const calling = (src, next = 'idle') => ({
  invoke: { id: src, src, onDone: { target: next, actions: sayOutput }, onError: { target: next, actions: sayOutput } },
});

test('a flow that is spread with another machine runs that machine, and is checked like any other', async () => {
  const flow = smallFlow({
    guards: { isOpen: () => false },
    machine: { on: { message: { guard: 'isOpen', actions: emit(say('open')) } } },
  });
  const provide = (parts) => ({ ...flow, machine: flow.machine.provide(parts) });
  const reply = async (one) => texts(await (await openEngine({ flows: [one] })).say('hi'));
  expect([await reply(flow), await reply(provide({ guards: { isOpen: () => true } }))]).toEqual([[], ['open']]);

  const unstorable = provide({ actors: { socket: fromCallback(() => {}) } });
  await expect(openEngine({ flows: [unstorable] })).rejects.toMatchObject({ code: 'invalid_flow' });
  expect(() => verify(unstorable)).toThrow('"socket" would have to keep running');
});

/** Three machines that each have a task `look` and an effect `save`. Their outputs are of the type of `sample`. */
function namesakesFlow() {
  const parts = (output, sample, states, children = {}) => ({
    actors: { look: task({ output, run: () => sample }), save: effect({ output, run: () => sample }), ...children },
    machine: { initial: Object.keys(states)[0], states },
  });
  const child = (output, sample) =>
    smallFlow(parts(output, sample, { a: calling('look', 'b'), b: calling('save', 'c'), c: { type: 'final' } }))
      .machine;
  const states = {
    idle: { on: { message: 'first' } },
    first: { invoke: { id: 'child', src: 'numbers', onDone: 'second' } },
    second: { invoke: { id: 'child', src: 'flags', onDone: 'own' }, on: { message: 'idle' } },
    own: calling('save'),
  };
  return smallFlow(parts(z.string(), 'a', states, { numbers: child(z.number(), 1), flags: child(z.boolean(), true) }));
}

test('effects and tasks of one name in a parent and its children each have their own schema', async () => {
  const engine = await openEngine({ flows: [namesakesFlow()] });
  expect(texts(await engine.say('go'))).toEqual(['1', '1', 'true', 'true', '"a"']);

  const gives = (output) => ({ type: 'outcome', outcome: { ok: true, output } });
  let fork = await forkConversation(engine, 'c', { at: 1 });
  for (const [wrong, right] of [
    ['a', 2],
    [2, false],
    [false, 'b'],
  ]) {
    await expect(continueFork(engine, fork, gives(wrong))).rejects.toThrow('does not fit its schema');
    fork = await continueFork(engine, fork, gives(right));
  }
  const edit = (output) =>
    continueFork(engine, { ...fork, at: 2, turns: [] }, { ...gives(output), type: 'edit', task: 'look' });
  await expect(edit('a')).rejects.toThrow('does not fit its schema');
  expect(texts((await edit(false)).turns[0])).toEqual(['1', 'false']);
});

test("an effect that was stored with only its machine's invoke id is looked for in the children", () => {
  const { machine } = namesakesFlow();
  expect(findCall(machine, { name: 'save', actor: 'child' }).output.type).toBe('number');
});

test('a late outcome says which child machine it is from', async () => {
  const child = smallFlow({ actors: { save: effect({ run() {} }) }, machine: { invoke: { id: 'save', src: 'save' } } });
  const flow = smallFlow({
    actors: { child: child.machine },
    machine: {
      initial: 'a',
      states: { a: { invoke: { id: 'form', src: 'child' }, on: { message: 'b' } }, b: {} },
      on: { 'effect.late': { actions: emit(({ event }) => say(`${event.actor} ${event.name}`)) } },
    },
  });
  expect(texts(await (await openEngine({ flows: [flow] })).say('go'))).toEqual(['form save']);
});

test.each([
  ['self', ({ self }) => self.send({ type: 'x' }), 'cannot use `self`'],
  ['system', ({ system }) => system.get('x'), 'cannot use `system`'],
])('a fromPromise actor that uses %s fails with a message that says so', async (_, use, words) => {
  const flow = smallFlow({
    actors: { work: fromPromise(async (args) => use({ ...args })) },
    machine: { initial: 'idle', states: { idle: { on: { message: 'busy' } }, busy: calling('work') } },
  });
  const engine = await openEngine({ flows: [flow] });
  expect(texts(await engine.say('go'))).toEqual([expect.stringContaining(words)]);
  expect(engine.errors).toMatchObject([{ name: 'work', error: { message: expect.stringContaining(words) } }]);
});

test('log() prints in a live turn, and not in a replay, a fork or verify', async () => {
  const printed = silenced(console, 'log');
  const flow = smallFlow({ machine: { on: { message: { actions: [log('heard'), emit(say('ok'))] } } } });
  const engine = await openEngine({ flows: [flow] });
  await engine.say('hi');
  await replay(engine);
  await continueFork(engine, await forkConversation(engine, 'c', { at: 1 }), { type: 'message', text: 'again' });
  verify(flow, { walkTurns: 5 });
  expect(printed.mock.calls).toEqual([['heard']]);
});

const large = 'x'.repeat(300_000);

test.each([
  ['context.shop.catalogue', { count: 0, shop: { name: 'A', catalogue: large } }],
  ['context.pages', { pages: Object.fromEntries([...'abc'].map((key) => [key, large.slice(200_000)])) }],
  ['context.rows', { rows: [large] }],
])('a large value at %s is stored, with one warning that names it', async (path, context) => {
  const warnings = silenced(process, 'emitWarning');
  const machine = {
    context: {},
    on: { message: { guard: ({ event }) => event.text, actions: assign(() => context) } },
  };
  const engine = await openEngine({ flows: [smallFlow({ machine, view: () => ({}) })] });
  await engine.say('');
  expect(warnings).not.toHaveBeenCalled();
  await engine.say('a');
  expect(await engine.say('b')).toMatchObject({ seq: 3 });
  expect(warnings.mock.calls).toEqual([[expect.stringContaining(`is ${path}. `), { code: 'TURNSTATE_LARGE_STATE' }]]);
});
