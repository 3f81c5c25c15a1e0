/**
 * Plays one whole conversation with the support flow, with no model, for each labelled message of a shop.
 *
 *   npm run eval:support -- FILE --set NAME [--handler ENTRY=HANDLER]... [--half even|odd] [--show OUTCOME]...
 *
 * FILE has lines of { set, role: 'example' | 'message', text, entry }. The entries that --handler names go to
 * order_status, refund, cancel_order, product_advice or human_handoff. The others become the FAQ.
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createEngine, supportFlow } from '../../src/index.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: 'string' },
    handler: { type: 'string', multiple: true, default: [] },
    half: { type: 'string' },
    show: { type: 'string', multiple: true, default: [] },
  },
});
if (positionals.length !== 1 || !flags.set) throw new Error('Usage: npm run eval:support -- FILE --set NAME');

const lines = readFileSync(positionals[0], 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ set }) => set === flags.set);
if (lines.length === 0) throw new Error(`${positionals[0]} has no set "${flags.set}".`);
const handlers = Object.fromEntries(flags.handler.map((pair) => pair.split('=')));
const examples = lines.filter(({ role }) => role === 'example');
const entries = new Set(examples.map(({ entry }) => entry));
const unknown = Object.keys(handlers).find((entry) => !entries.has(entry));
if (unknown) throw new Error(`The set has no entry "${unknown}". It has: ${[...entries].join(', ')}.`);

const faq = [...entries]
  .filter((id) => !handlers[id])
  .map((id) => ({ id, questions: examples.filter(({ entry }) => entry === id).map(({ text }) => text) }))
  .map((entry) => ({ ...entry, title: entry.questions[0], answer: `The answer about ${entry.id}.` }));

const orderId = 'ORD-4821';
const shop = {
  findOrder: () => ({ id: orderId, status: 'shipped', refundable: true, cancellable: true }),
  requestRefund: () => ({ reference: 'R-1' }),
  cancelOrder: () => ({ reference: 'C-1' }),
  // The data has no catalogue, so advice counts only where --handler sends an entry to it.
  searchProducts: () => (Object.values(handlers).includes('product_advice') ? [{ name: 'A product', price: 1 }] : []),
};
const engine = await createEngine({ database: ':memory:', flows: [supportFlow({ shop, faq })] });

/**
 * The customer gives the order when asked, says yes to what they came for, and picks their entry if it is offered.
 * Otherwise they write their message again, three times in all. They never ask for a person or press that button.
 */
async function converse({ text, entry, locale }, conversationId) {
  const wanted = faq.find(({ id }) => id === entry);
  let [next, times, picked] = [text, 1, false];
  for (;;) {
    const { view, replies } = await engine.send({ flow: 'support', conversationId, userId: 'u', locale, text: next });
    const said = replies.map((reply) => reply.text).join('\n');
    const isWanted = view.handledBy === handlers[entry] || (wanted !== undefined && said.includes(wanted.answer));
    if (view.status === 'handed_off') return isWanted && times === 1 ? 'served' : 'person';
    if (view.status === 'confirming' && !isWanted) return 'wrong answer';
    const hasAnswer =
      view.handledBy === 'product_advice' ? said.includes('A product') : view.handledBy !== 'out_of_scope';
    if (view.status === 'answered' && hasAnswer)
      return isWanted ? (picked ? 'served after a choice' : 'served') : 'wrong answer';
    // A greeting or thanks that is answered in kind needs nothing more.
    const offersPerson = replies.some(({ choices }) => choices?.length);
    if (view.status === 'answered' && !offersPerson && entry === null) return 'small talk';

    picked = replies.some(({ choices }) => choices?.includes(wanted?.title));
    if (view.status === 'confirming') next = 'yes';
    else if (said.includes('ORD-1234') && next !== orderId) next = orderId;
    else if (picked && next !== wanted.title) next = wanted.title;
    else if (times++ < 3) next = text;
    else return 'neither';
  }
}

const messages = lines
  .filter(({ role }) => role === 'message')
  .filter((_, at) => !flags.half || at % 2 === (flags.half === 'odd' ? 1 : 0));
const results = [];
for (const [at, message] of messages.entries())
  results.push({ ...message, outcome: await converse(message, `c${at}`) });
await engine.close();

const groups = {
  'the shop has an answer': results.filter(({ entry }) => entry !== null),
  'it has none': results.filter(({ entry }) => entry === null),
  all: results,
};
const outcomes = ['served', 'served after a choice', 'wrong answer', 'small talk', 'person', 'neither'];
const share = (group, outcome) =>
  `${((100 * group.filter((one) => one.outcome === outcome).length) / group.length).toFixed(1)}%`;
console.table(
  Object.fromEntries(
    Object.entries(groups).map(([name, group]) => [
      name,
      { messages: group.length, ...Object.fromEntries(outcomes.map((outcome) => [outcome, share(group, outcome)])) },
    ]),
  ),
);
for (const { outcome, entry, text } of results.filter((one) => flags.show.includes(one.outcome)))
  console.log(`${outcome}\t${entry}\t${text}`);
