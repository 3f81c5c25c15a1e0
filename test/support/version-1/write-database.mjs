/**
 * Wrote conversations.sqlite, which has a conversation in each state in which version 1 of the support flow waits.
 * It needs a built checkout of 0.1.0: node test/support/version-1/write-database.mjs CHECKOUT
 */
import Sqlite from 'better-sqlite3';
import { options } from './options.mjs';

const { createEngine, supportFlow } = await import(`${process.argv[2]}/dist/src/index.js`);
const { manualClock } = await import(`${process.argv[2]}/dist/src/testing/index.js`);

const database = 'test/support/version-1/conversations.sqlite';
const clock = manualClock();
const open = (more, limits) =>
  createEngine({
    database,
    flows: [supportFlow({ ...options, ...more })],
    limits,
    clock,
    background: false,
    onError() {},
  });

async function hold(engine, conversations) {
  for (const [conversationId, steps] of Object.entries(conversations)) {
    for (const step of steps) {
      if (step.type) await engine.dispatch({ conversationId, event: step });
      else await engine.send({ flow: 'support', conversationId, userId: 'me', ...(step.text ? step : { text: step }) });
    }
  }
}

const [takeOver, handBack] = [{ type: 'operator.takeOver' }, { type: 'operator.handBack' }];
const reply = { type: 'operator.reply', text: 'Hello.' };

let engine = await open();
await hold(engine, { expired: ['refund ORD-1111'], 'handoff-expired': ['a person'] });
clock.advance(24 * 60 * 60 * 1000);
await engine.runDue();
await hold(engine, {
  idle: ['a person', reply, 'one more thing', handBack],
  answered: ['where is ORD-1111'],
  cancelled: ['refund ORD-1111', 'no'],
  'asking-order': [{ text: '退款', locale: 'zh-TW' }],
  'asking-which': ['refund ORD-1111 or ORD-2222'],
  'asking-rephrase': ['hm', 'eh'],
  'asking-detail': ['a bag'],
  confirming: ['refund ORD-1111', { text: 'it is torn', replyTo: 'p0' }],
  failed: ['refund', 'crash'],
  unanswered: ['refund', 'what', 'eh'],
  attended: ['a person', reply],
  'taken-over': ['refund', takeOver],
});
await engine.close();

// The process ends while the shop and the help desk have not answered.
const never = () => new Promise(() => {});
engine = await open({ shop: { ...options.shop, requestRefund: never }, onHandoff: never }, { effectWait: 0 });
await hold(engine, {
  refunding: ['refund ORD-1111', 'yes'],
  'refund-taken-over': ['refund ORD-2222', 'yes', takeOver],
  notifying: ['refund', 'a person'],
  'notice-overtaken': ['a person', reply],
});
await engine.close();

new Sqlite(database).exec('pragma journal_mode = delete; pragma page_size = 1024; vacuum').close();
