import { describe, expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { supportMachine } from '../../machines/support/machine.js';
import { statesOf } from '../../src/runtime/state-nodes.js';
import { decide, refund, said, supportChat } from './support-chat.js';

const asksBudget = decide('product_advice', { needsClarification: true, clarificationQuestion: 'What budget?' });

describe('the routing table', () => {
  test.each([
    ['hello', decide('other'), 'answered', 'out_of_scope', /I can check on an order/],
    ['thanks!', decide('other'), 'answered', 'out_of_scope', /welcome/],
    [
      'a person',
      decide('human', { confidence: 0.7, needsClarification: true }),
      'handed_off',
      'human_handoff',
      /person/,
    ],
    ['a person?', decide('human', { confidence: 0.69 }), 'asking', null, /not sure/],
    ['forget it', decide('cancel', { confidence: 0.7 }), 'cancelled', null, /No order has been changed/],
    ['forget it?', decide('cancel', { confidence: 0.69 }), 'asking', null, /not sure/],
    ['where is it', decide('order_status', { confidence: 1 }), 'asking', null, /ORD-1234/],
    ['refund', { ...asksBudget, intent: 'refund', confidence: 0.1 }, 'asking', null, /ORD-1234/],
    ['ORD-5821', decide('order_status', { confidence: 0.69 }), 'asking', null, /not sure/],
    ['ORD-5821', decide('order_status', { confidence: 0.7 }), 'answered', 'order_status', /ORD-5821: delivered/],
    ['a bag', { ...asksBudget, confidence: 0.5 }, 'asking', null, /not sure/],
    ['a bag', asksBudget, 'asking', null, /^What budget\?$/],
    ['a bag', { ...asksBudget, clarificationQuestion: ' ' }, 'asking', null, /not sure/],
    ['a bag', decide('product_advice'), 'answered', 'product_advice', /Daypack, 1500/],
    ['refund ORD-5821', refund, 'confirming', 'refund', /ORD-5821\?/],
    ['refund ORD-9999', refund, 'answered', 'refund', /can't be refunded/],
  ])('%#: "%s"', async (text, decision, status, handledBy, reply) => {
    const turn = await (await supportChat()).say(text, decision);
    expect(turn.view).toMatchObject({ status, handledBy, clarificationCount: 0 });
    expect(said(turn)).toMatch(reply);
  });

  test('the threshold and the number of questions are options', async () => {
    const chat = await supportChat({ confidenceThreshold: 0.9, maxClarifications: 1 });
    const unsure = decide('other', { confidence: 0.89 });
    expect((await chat.say('hm', unsure)).view.status).toBe('asking');
    expect((await chat.say('hm')).view.status).toBe('handed_off');
  });
});

describe('clarifying', () => {
  test('an answer joins the request, which is classified again with its questions', async () => {
    const chat = await supportChat();
    await chat.say('a bag', asksBudget);
    const turn = await chat.say('a person, rather', decide('human'));
    expect(turn.view).toMatchObject({ status: 'handed_off', clarificationCount: 1 });
    expect(chat.classified[1]).toMatchObject({
      message: 'a bag\n[added] a person, rather',
      turns: [
        { from: 'customer', text: 'a bag' },
        { from: 'assistant', text: 'What budget?' },
        { from: 'customer', text: 'a person, rather' },
      ],
      locale: 'en',
      signal: expect.any(AbortSignal),
    });
  });

  test('two questions, each under a new prompt, then a person', async () => {
    const chat = await supportChat();
    const [first, second] = [await chat.say('refund'), await chat.say('one moment')];
    expect(second.promptId).not.toBe(first.promptId);
    expect(said(second)).toMatch(/still need.*ORD-1234/);
    expect(await chat.say('lost it')).toMatchObject({
      promptId: null,
      view: { status: 'handed_off', clarificationCount: 2 },
    });
    expect(chat.handoffs).toMatchObject([{ reason: 'clarifications_exhausted' }]);
  });

  test('two bad order IDs, then a good one: each message is classified once, and the third is served', async () => {
    const chat = await supportChat();
    await chat.say('refund ORD-7777');
    await chat.say('ORD-58');
    expect((await chat.say('ORD-5821')).view).toEqual({
      status: 'confirming',
      handledBy: 'refund',
      orderId: 'ORD-5821',
      clarificationCount: 2,
    });
    expect(chat.classified).toHaveLength(3);
  });

  test('the next request starts with a fresh count and no order ID', async () => {
    const chat = await supportChat();
    await chat.say('where', decide('order_status'));
    await chat.say('ORD-5821');
    const turn = await chat.say('a refund', decide('refund', { orderId: 'ORD-5821' }));
    expect(turn.view).toEqual({ status: 'asking', handledBy: null, orderId: null, clarificationCount: 0 });
    expect(chat.classified[2].message).toBe('a refund');
  });

  test('a blank message repeats the question, keeps its prompt and calls no classifier', async () => {
    const chat = await supportChat();
    expect((await chat.say(' ')).view.status).toBe('idle');
    for (const text of ['refund', 'ORD-5821']) {
      const { replies, promptId, view } = await chat.say(text);
      for (const blank of ['', '\u3000', '\u200b\n'])
        expect(await chat.say(blank)).toMatchObject({ replies, promptId, view });
    }
    expect(chat.classified).toHaveLength(2);
  });

  test('the language follows the latest message', async () => {
    const chat = await supportChat();
    expect(said(await chat.say('退款', refund, { locale: 'zh_TW' }))).toContain('訂單編號');
    expect(said(await chat.say('', refund, { locale: 'zh-Hans' }))).toContain('订单号');
    expect(said(await chat.say('ORD-5821'))).toContain('申请退款');
  });
});

describe('a burst of bubbles', () => {
  test('gets one question, uses no clarification, and may complete the request', async () => {
    const chat = await supportChat();
    const turns = await Promise.all(
      ['refund', 'the blue one', 'wait', 'nearly', 'ORD-5821'].map((text) => chat.say(text)),
    );
    expect(turns.map(({ replies }) => replies.length)).toEqual([1, 0, 0, 0, 1]);
    expect(turns[3].promptId).toBe(turns[0].promptId);
    expect(turns[4].view).toMatchObject({ status: 'confirming', clarificationCount: 0 });
  });

  test('may end in the bare number, if it answers the order question', async () => {
    const chat = await supportChat();
    await Promise.all(['refund my bag', '2000'].map((text) => chat.say(text)));
    expect((await chat.view()).orderId).toBeNull();
    await Promise.all(['wait', '5821'].map((text) => chat.say(text)));
    expect((await chat.view()).orderId).toBe('ORD-5821');
  });

  test('leaves a confirmation standing, even when the questions have run out', async () => {
    const chat = await supportChat();
    for (const text of ['refund', 'wait']) await chat.say(text);
    const { promptId, view } = await chat.say('ORD-5821');
    for (const decision of [refund, decide('other', { confidence: 0.2 })]) {
      expect(await chat.sayStale('it is torn', decision)).toMatchObject({ replies: [], promptId, view });
    }
    await chat.say('yes');
    expect(chat.refunded()).toEqual(['ORD-5821']);
  });

  test('is told of an unknown order without a new question', async () => {
    const chat = await supportChat();
    const { promptId } = await chat.say('refund');
    const turn = await chat.sayStale('ORD-7777');
    expect(turn).toMatchObject({ promptId, view: { status: 'asking', clarificationCount: 0 } });
    expect(said(turn)).toMatch(/couldn't find/);
  });
});

describe('a failed classification', () => {
  test.each([
    new Error('503'),
    decide('refund', { confidence: 85 }),
    decide('exchange'),
    decide('refund', { note: 'one field too many' }),
    'refund',
    null,
  ])('%#: keeps the request and uses no clarification', async (failure) => {
    const chat = await supportChat();
    const failed = await chat.say('refund ORD-5821', failure);
    expect(failed.view).toMatchObject({ status: 'failed', handledBy: 'classification_fallback' });
    expect(chat.engine.errors).toMatchObject([{ name: 'classify' }]);
    expect((await chat.say('hello?', refund)).view).toMatchObject({ orderId: 'ORD-5821', clarificationCount: 0 });
  });

  test('of an answer uses no clarification, and the answer counts once when it is read', async () => {
    const chat = await supportChat();
    await chat.say('refund');
    expect((await chat.say('wait', new Error('503'))).view).toMatchObject({ status: 'failed', clarificationCount: 0 });
    expect((await chat.say('hello?', refund)).view).toMatchObject({ status: 'asking', clarificationCount: 1 });
    expect((await chat.sayStale('hm')).view).toMatchObject({ status: 'asking', clarificationCount: 1 });
    expect((await chat.say('ORD-5821')).view).toMatchObject({ status: 'confirming', clarificationCount: 2 });
  });

  test('hands off the second time in a row, and only in a row', async () => {
    const chat = await supportChat();
    const down = new Error('down');
    const statuses = [];
    for (const next of [down, refund, down, down]) statuses.push((await chat.say('refund', next)).view.status);
    expect(statuses).toEqual(['failed', 'asking', 'failed', 'handed_off']);
    expect(chat.handoffs).toMatchObject([{ reason: 'classification_failed' }]);
  });

  test('is not caused by over-long prose or a malformed order ID', async () => {
    const long = { clarificationQuestion: '🎒'.repeat(300), evidence: '🎒'.repeat(300), orderId: 5821 };
    const turn = await (await supportChat()).say('a bag', { ...asksBudget, ...long });
    expect(said(turn)).toBe('🎒'.repeat(200));
  });

  test('is how a classifier that never answers ends, and the next message works', async () => {
    const chat = await supportChat({ engine: { limits: { taskTimeout: 1000 } } });
    const turn = chat.say('refund ORD-5821', () => new Promise(() => {}));
    await expect.poll(() => chat.classified).toHaveLength(1);
    await chat.wait(1000);
    expect((await turn).view.status).toBe('failed');
    expect(chat.classified[0].signal.aborted).toBe(true);
    expect((await chat.say('well?', refund)).view.status).toBe('confirming');
  });
});

describe('the machine', () => {
  test('runs under a plain createActor once its actors are provided', async () => {
    const actors = {
      classify: fromPromise(async () => refund),
      findOrder: fromPromise(async ({ input }) => ({ id: input.orderId, status: 'delivered', refundable: true })),
      requestRefund: fromPromise(async () => ({ reference: 'REF-1' })),
    };
    const actor = createActor(supportMachine().provide({ actors }), { input: { locale: 'en' } }).start();
    const replies = [];
    actor.on('reply', ({ reply }) => replies.push(reply.text));
    for (const [text, state] of [
      ['refund ORD-5821', 'waiting.confirming'],
      ['yes', 'closed.answered'],
    ]) {
      actor.send({ type: 'message', text, stale: false, locale: 'en', now: 0, seed: 's' });
      await waitFor(actor, (snapshot) => snapshot.matches(state));
    }
    expect(replies.at(-1)).toContain('REF-1');
  });

  test('describes each of its states', () => {
    const states = statesOf(supportMachine()).filter(({ path }) => path.length > 0);
    expect(states.filter(({ description }) => !description)).toEqual([]);
  });
});
