import { describe, expect, test, vi } from 'vitest';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { gate, openEngine } from '../helpers/engines.js';
import { echoFlow, texts } from '../helpers/small-flows.js';

describe.each(databases)('requests, on $name', ({ create }) => {
  const open = async (flow, options = {}) => openEngine({ database: await create(), flows: [flow], ...options });

  test('a message delivered three times, once in mid-turn and once after a restart, is one turn', async () => {
    const model = gate();
    const work = vi.fn((text) => model.pass().then(() => text));
    const options = { database: await create(), flows: [echoFlow({ work })] };
    const engine = await openEngine(options);
    const sending = engine.say('hi', { requestId: 'r' });
    await model.reached;
    const resending = engine.say('hi', { requestId: 'r' });
    model.open();
    const [first, second] = await Promise.all([sending, resending]);
    await engine.close();
    const third = await (await openEngine(options)).say('hi', { requestId: 'r' });

    expect(first).toMatchObject({ seq: 1, duplicate: false });
    expect([second, third]).toEqual([0, 1].map(() => ({ ...first, duplicate: true })));
    expect(work).toHaveBeenCalledOnce();
  });

  test('a repeat returns the follow-up turns too, and not the turns in between', async () => {
    const calendar = gate();
    const engine = await open(bookingFlow({ book: () => calendar.pass() }));
    await engine.say('Monday');
    const sending = engine.say('yes', { requestId: 'r' });
    await calendar.reached;
    expect(await engine.say('hello?')).toMatchObject({ seq: 3, handled: false, pending: false });
    const resending = engine.say('yes', { requestId: 'r' });
    calendar.open({ reference: 'B-1' });
    for (const turn of [await sending, await resending, await engine.say('yes', { requestId: 'r' })]) {
      expect([texts(turn), turn.seq, turn.pending]).toEqual([['Booked for Monday.'], 4, false]);
    }
  });

  test('a request id belongs to its conversation, and to one text', async () => {
    const engine = await open(echoFlow());
    await engine.say('a', { requestId: 'r' });
    expect(await engine.say('b', { requestId: 'r', conversationId: 'other' })).toMatchObject({ duplicate: false });
    await expect(engine.say('b', { requestId: 'r' })).rejects.toMatchObject({ code: 'request_id_reused' });
    await expect(engine.say('a', { requestId: 'r', userId: 'you' })).rejects.toMatchObject({
      code: 'conversation_not_found',
    });
  });

  test('a message is stale if the prompt that it answers has gone by the time of its turn', async () => {
    const engine = await open(echoFlow());
    const burst = () => Promise.all(['a', 'b', 'c'].map(async (text) => (await engine.say(text)).view.stale));
    expect([await burst(), await burst()]).toEqual([0, 1].map(() => [false, true, true]));

    const { promptId } = await engine.say('d');
    expect((await engine.say('e', { replyTo: promptId })).view.stale).toBe(false);
    expect((await engine.say('f', { replyTo: promptId })).view.stale).toBe(true);
    expect((await engine.say('g', { replyTo: null })).view.stale).toBe(true);
  });

  test('a refused message changes nothing', async () => {
    const engine = await openEngine({ database: await create(), flows: [echoFlow(), bookingFlow()] });
    await engine.say('😀'.repeat(20_000));
    for (const [text, rest, code] of [
      ['x'.repeat(20_001), {}, 'message_too_long'],
      [{ type: 'xstate.done.actor.work' }, {}, 'invalid_message'],
      ['hi', { conversationId: '' }, 'invalid_message'],
      ['hi', { conversationId: 'x'.repeat(257) }, 'invalid_message'],
      ['hi', { userId: 7 }, 'invalid_message'],
      ['hi', { flow: 'nope', conversationId: 'new' }, 'unknown_flow'],
      ['hi', { flow: 'booking' }, 'conversation_not_found'],
      ['hi', { userId: 'you' }, 'conversation_not_found'],
    ]) {
      await expect(engine.say(text, rest)).rejects.toMatchObject({ name: 'TurnstateError', code });
    }
    expect((await engine.list()).conversations).toMatchObject([{ conversationId: 'c', seq: 1 }]);
  });

  test('the locale is read leniently and kept', async () => {
    const engine = await open(echoFlow());
    const locales = [];
    for (const locale of [undefined, 'zh_TW', undefined, 'zh-Hans-HK', 'zh-Hant', 'zh', 'fr']) {
      locales.push((await engine.say('hi', { locale })).view.locale);
    }
    expect(locales).toEqual(['en', 'zh-TW', 'zh-TW', 'zh-CN', 'zh-TW', 'zh-CN', 'en']);
  });

  test('dispatch takes only declared events, once, and its replies reach subscribers', async () => {
    const engine = await open(bookingFlow());
    const heard = [];
    engine.subscribe((update) => heard.push(update));
    await engine.say('Monday');
    const dispatch = (event, rest = {}) => engine.dispatch({ conversationId: 'c', event, ...rest });
    for (const event of [
      { type: 'xstate.done.actor.confirm' },
      { type: 'message', text: 'yes' },
      { type: 'constructor' },
      { type: 'desk.cancel' },
    ]) {
      await expect(dispatch(event)).rejects.toMatchObject({ code: 'invalid_message' });
    }
    const cancel = { type: 'desk.cancel', reason: 'We are closed.' };
    await expect(dispatch(cancel, { conversationId: 'new' })).rejects.toMatchObject({ code: 'conversation_not_found' });
    await dispatch(cancel, { requestId: 'r' });
    expect(await dispatch({ reason: cancel.reason, type: cancel.type }, { requestId: 'r' })).toMatchObject({
      duplicate: true,
      seq: 2,
      state: 'idle',
    });
    expect(heard).toMatchObject([
      { conversationId: 'c', seq: 2, replies: [{ text: 'We are closed.', from: 'operator' }] },
    ]);
  });

  test('an interrupt overtakes a slow turn, which then runs again from the new state', async () => {
    const model = gate();
    const extract = (text) => (text === 'slow' ? model.pass() : { day: null });
    const engine = await open(bookingFlow({ extract, overrides: { interrupts: ['desk.cancel'] } }));
    await engine.say('hello');
    const sending = engine.say('slow');
    await model.reached;
    await engine.dispatch({ conversationId: 'c', event: { type: 'desk.cancel', reason: 'Closed.' } });
    model.open({ day: null });
    await sending;
    expect((await engine.turns('c')).map(({ event }) => [event.type, event.stale])).toEqual([
      ['message', false],
      ['dispatch', undefined],
      ['message', true],
    ]);
  });

  test('two engines that take messages for one conversation lose no update', async () => {
    const options = { database: await create(), flows: [echoFlow()] };
    const engines = await Promise.all([openEngine(options), openEngine(options)]);
    const turns = await Promise.all(
      engines.flatMap((engine) => Array.from({ length: 10 }, (_, n) => engine.say('hi', { requestId: `r${n}` }))),
    );
    expect(turns.filter(({ duplicate }) => !duplicate)).toHaveLength(10);
    expect(await engines[0].get('c')).toMatchObject({ seq: 10, view: { count: 10 } });
  });
});
