import { expect, test } from 'vitest';
import { verify } from '../../src/debug/index.js';
import { field, form } from '../../src/dialogue/index.js';
import { defineFlow, sampleShop, supportFlow } from '../../src/index.js';
import { faq } from './shopper.js';

const never = () => false;
const always = () => true;
const mayCancel = ({ context }) => context.question?.cancels !== undefined;

test.each([
  ['cancellation-confirmed', 'anything is a yes', { saidYes: (args) => mayCancel(args) && !args.event.stale }],
  ['cancellation-confirmed', 'any order can be cancelled', { notCancellable: never }],
  ['cancellation-confirmed', 'a yes to a refund cancels', { planCancels: always }],
  ['refund-confirmed', 'anything is a yes', { saidYes: always }],
  ['refund-confirmed', 'a yes to a cancellation refunds', { planCancels: never }],
  ['refund-confirmed', 'no yes is asked for', { confirmationRequired: never }],
  ['refund-confirmed', 'unknown items are put to the customer', { itemsUnclear: never }],
  [
    'refund-confirmed',
    'a shop without partialRefunds is offered a part',
    { partNeedsPerson: never },
    { shop: { ...sampleShop(), partialRefunds: false } },
  ],
  [
    'refund-confirmed',
    'a remembered order needs no yes',
    { yesIndispensable: ({ context }) => Boolean(context.plan.items ?? context.plan.cancels) },
    { confirmRefunds: false },
  ],
])('verify breaks %s if %s', { timeout: 120_000 }, (rule, _, guards, options = {}) => {
  const flow = supportFlow({ shop: sampleShop(), ...options });
  // Samples about an order that is typed reach each of these within two messages, and keep the search short.
  const messages = (state, context) =>
    flow.verify.messages(state, context).filter((text) => /ORD-1234$|it$|bye/.test(text));
  const weakened = defineFlow({
    ...flow,
    machine: flow.machine.provide({ guards }),
    verify: { ...flow.verify, messages },
  });
  const { rules } = verify(weakened, { maxTurns: 700 });
  expect(rules.find(({ name }) => name === rule).status).toBe('broken');
});

test("with an FAQ and a form, support keeps its own rules and the form's, and reaches every state", {
  timeout: 300_000,
}, () => {
  const callback = form({
    id: 'callback',
    title: 'Ask for a call',
    examples: ['Please call me back'],
    fields: { time: field.time({ ask: 'What time?' }) },
    submit: () => {},
  });
  const flow = supportFlow({ shop: sampleShop(), faq, forms: [callback] });
  const result = verify({ ...flow, verify: { ...flow.verify, languages: [] } }, { walkTurns: 300 });
  expect(result).toMatchObject({ verdict: 'passed', faults: [], gaps: [] });
  expect(result.rules.map(({ name }) => name)).toContain('form-confirmed');
});
