import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packEntry, unpackEntry } from '../../src/engine/trace-codec.js';

const json = fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.parse(JSON.stringify(value)));
const name = fc.constantFrom('a', 'b', '+a', '-', 'type', '', 'xstate.done.actor.a', 'xstate.error.actor.a');
const record = (type, required, optional = {}) =>
  fc.record(
    { type: fc.constant(type), ...required, ...optional },
    { requiredKeys: ['type', ...Object.keys(required)], noNullPrototype: true },
  );
const actor = fc.constant('child');
const outcome = fc.oneof(
  fc.constant({ ok: true }),
  json.map((output) => ({ ok: true, output })),
  fc.constant({ ok: false, error: { name: 'Error', message: 'no' } }),
);
const usage = fc
  .tuple(fc.nat(), fc.nat(), fc.nat())
  .map(([calls, inputTokens, outputTokens]) => ({ calls, inputTokens, outputTokens }));
const call = fc.constantFrom('a', 'b');
const entry = fc.oneof(
  record('guard', { name, passed: fc.boolean() }),
  record('transition', { event: name, from: name, index: fc.nat(), state: json }, { actor }),
  record('task', { id: call, name: call, outcome, ms: fc.nat() }, { actor, input: json, usage }),
  record('timer', { key: name }),
  record('effect', { id: name, name, key: name }, { actor, input: json }),
  record('record', { record: json }),
);

test('any trace is read back exactly as it was stored', () => {
  const property = fc.property(
    fc.array(entry),
    (trace) => void expect(JSON.parse(JSON.stringify(trace.map(packEntry))).map(unpackEntry)).toStrictEqual(trace),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
