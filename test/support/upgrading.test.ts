import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explainTurn, replay } from '../../src/debug/index.js';
import { supportFlow } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { scratchFolder } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { day, said } from './support-chat.js';
import { options } from './version-1/options.mjs';

async function upgraded(more = {}) {
  const database = join(scratchFolder(), 'chat.db');
  copyFileSync('test/support/version-1/conversations.sqlite', database);
  const clock = manualClock();
  clock.advance(day);
  const handoffs = [];
  const flow = supportFlow({ ...options, onHandoff: (handoff) => handoffs.push(handoff), ...more });
  const engine = await openEngine({ database, flows: [flow], clock, background: false });
  return {
    engine,
    handoffs,
    view: async (conversationId) => (await engine.get(conversationId)).view,
    async say(conversationId, text) {
      const { promptId } = await engine.get(conversationId);
      return engine.send({ flow: 'support', conversationId, userId: 'me', text, replyTo: promptId });
    },
    async wait(ms) {
      clock.advance(ms);
      await engine.runDue();
    },
  };
}

test('a conversation goes on from each state in which version 1 waited for the customer', async () => {
  const { say, engine } = await upgraded();
  for (const [conversationId, text, view, reply] of [
    ['idle', 'refund', { status: 'asking' }, /order number/],
    ['answered', 'refund it', { status: 'confirming', orderId: 'ORD-1111' }, /ORD-1111/],
    ['cancelled', 'where is ORD-2222', { status: 'answered' }, /delivered/],
    ['expired', 'refund', { status: 'asking' }, /order number/],
    ['asking-order', '1111', { status: 'confirming', clarificationCount: 1 }, /申請退款/],
    ['asking-which', 'the second', { orderId: 'ORD-2222' }, /ORD-2222/],
    ['asking-rephrase', 'uh', { status: 'handed_off', clarificationCount: 2 }, /person/],
    ['asking-detail', '50', { handledBy: 'product_advice' }, /Daypack/],
    ['confirming', 'hm', { status: 'confirming' }, /ORD-1111\?/],
    ['confirming', 'yes', { status: 'answered' }, /REF-1/],
    ['failed', 'ORD-1111', { status: 'confirming', clarificationCount: 1 }, /ORD-1111/],
    ['attended', 'never mind', { status: 'handed_off' }, /^$/],
    ['unanswered', 'never mind', { status: 'idle' }, /no longer waiting/],
  ]) {
    const turn = await say(conversationId, text);
    expect([turn.view, said(turn)], conversationId).toMatchObject([view, expect.stringMatching(reply)]);
  }
  const handedBack = await engine.dispatch({ conversationId: 'taken-over', event: { type: 'operator.handBack' } });
  expect([handedBack.view.status, engine.errors]).toEqual(['idle', []]);
});

test('its timers fire at their time', async () => {
  const { view, wait } = await upgraded();
  const statuses = () =>
    Promise.all(
      ['confirming', 'failed', 'unanswered', 'taken-over', 'attended'].map(async (id) => (await view(id)).status),
    );
  await wait(day - 1);
  expect(await statuses()).toEqual(['confirming', 'failed', 'handed_off', 'handed_off', 'handed_off']);
  await wait(1);
  expect(await statuses()).toEqual(['expired', 'expired', 'expired', 'expired', 'handed_off']);
});

test('its pending refunds and notices still run, and a hand-off that was being announced then expires', async () => {
  const { view, wait, handoffs, engine } = await upgraded();
  await wait(60_000);
  expect(await view('refunding')).toMatchObject({ status: 'answered', handledBy: 'refund' });
  expect((await view('refund-taken-over')).refund).toEqual({
    orderId: 'ORD-2222',
    status: 'opened',
    reference: 'REF-1',
  });
  expect(handoffs.map(({ conversationId }) => conversationId).sort()).toEqual(['notice-overtaken', 'notifying']);
  expect(handoffs.find(({ conversationId }) => conversationId === 'notifying')).toMatchObject({
    reason: 'customer_request',
    summary: { asked: ['refund', 'a person'] },
  });
  await wait(day);
  expect([(await view('notifying')).status, await engine.failures(), engine.errors]).toEqual(['expired', [], []]);
});

test('its turns can be shown, and replay along the same routes even once the shop has an FAQ and an order list', async () => {
  const faq = [{ id: 'hours', questions: ['When are you open?'], answer: 'Always.' }];
  const { engine, say, wait } = await upgraded({ faq, shop: { ...options.shop, listOrders: () => [] } });
  await say('confirming', 'yes');
  await wait(60_000);
  const report = await replay(engine);
  expect(report).toMatchObject({ conversations: 18, turnsLeftOut: 0, unloadable: [] });
  expect([report.differences.route.groups, report.differences.input.groups]).toEqual([[], []]);
  const [first, second] = await engine.turns('unanswered');
  expect(explainTurn(second, first).because).toMatch(/orderIdMissing/);
});

test('a changed rule still shows in the replay of an old turn', async () => {
  const report = await replay((await upgraded({ confidenceThreshold: 0.95 })).engine);
  expect(report.differences.route.conversations).toBeGreaterThan(10);
});
