import { expect, test } from 'vitest';
import { verify } from '../../src/debug/index.js';
import { assistantFlow, field } from '../../src/dialogue/index.js';
import { bookingForm, callbackForm, fields } from './restaurant.js';

const { guests, time } = fields;
const assistant = (forms) => assistantFlow({ id: 'restaurant', forms });
const formOf = (fields, rest = {}) => bookingForm({ fields, confirm: true, ...rest });
/** One language and a short walk keep these tests quick. */
const verifyQuickly = (flow, options = {}) =>
  verify({ ...flow, verify: { ...flow.verify, languages: [] } }, { walkTurns: 200, ...options });

test.each([
  [
    'a condition and a check',
    [
      formOf({
        guests: field.number({ ask: '?', min: 1, max: 9, check: () => null }),
        room: field.yesNo({ ask: '?', when: ({ guests }) => guests > 5 }),
      }),
    ],
  ],
  [
    'an optional field and no summary',
    [formOf({ note: field.text({ ask: '?', optional: true, check: () => null }) }, { confirm: undefined })],
  ],
  ['two forms', [formOf({}), callbackForm()]],
])('an assistant with %s passes with no help from its author', (_, forms) => {
  expect(verifyQuickly(assistant(forms))).toMatchObject({ verdict: 'passed', gaps: [], faults: [] });
});

test('each further field adds the same number of states', () => {
  const states = [2, 3, 4].map((count) => {
    const many = Object.fromEntries(Array.from({ length: count }, (_, index) => [`time${index}`, time]));
    return verifyQuickly(assistant([formOf(many)]), { walkTurns: 1 }).explored.states;
  });
  expect(states[1]).toBeGreaterThan(states[0]);
  expect(states[2] - states[1]).toBe(states[1] - states[0]);
});

/** Replaces guards of the machine that is found by following actors' names down from the root. */
function weakened(machine, [name, ...deeper], guards) {
  if (!name) return machine.provide({ guards });
  return machine.provide({ actors: { [name]: weakened(machine.implementations.actors[name], deeper, guards) } });
}

test.each([
  [
    'form-full-and-valid',
    ['form'],
    { fieldMissing: () => false, agreedToTheseValues: ({ context }) => context.agreed === true },
  ],
  ['form-confirmed', ['form'], { confirmationRequired: () => false }],
  ['form-confirmed', ['form', 'confirmSummary'], { freshYes: ({ event }) => event.text === 'Yes' }],
  ['form-submitted-once', ['form'], { submitRefused: () => true }],
  ['form-asks-twice-at-most', ['form'], { askedTwice: () => false }],
  ['form-asks-twice-at-most', ['form'], { stale: () => true }],
  [
    'confidence-threshold',
    [],
    { sureOfForm: ({ context }) => context.heard.proposals.some(({ type }) => type === 'start') },
  ],
])('%s is found broken when a guard of %j is weakened: %#', (rule, path, guards) => {
  const flow = assistant([formOf({ guests })]);
  const { rules } = verifyQuickly({ ...flow, machine: weakened(flow.machine, path, guards) }, { maxStates: 150 });
  expect(rules.find(({ name }) => name === rule).status).toBe('broken');
});
