import { expect, test } from 'vitest';
import { readDecision } from '../../machines/support/decision.js';

const decision = {
  intent: 'refund',
  confidence: 0.7,
  orderId: 'ORD-1234',
  needsClarification: false,
  clarificationQuestion: null,
  evidence: 'asks for money back',
};

test('long prose is clipped by code points, and an ID that is no string becomes null', () => {
  const long = '😡'.repeat(201);
  const clipped = '😡'.repeat(200);
  expect(readDecision({ ...decision, orderId: 1234, evidence: long, clarificationQuestion: long })).toEqual({
    ...decision,
    orderId: null,
    evidence: clipped,
    clarificationQuestion: clipped,
  });
});

test.each([
  { confidence: 85 },
  { confidence: Number.NaN },
  { intent: 'chat' },
  { evidence: '' },
  { needsClarification: 'no' },
  { extra: 1 },
])('%o fails the schema', (change) => {
  expect(() => readDecision({ ...decision, ...change })).toThrow(Object.keys(change)[0]);
});

test.each([null, undefined, 'refund', [[]]])('%j is no decision', (raw) => {
  expect(() => readDecision(raw)).toThrow('fails the schema');
});
