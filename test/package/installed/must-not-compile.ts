// Compiled against the installed package, and never run. Each mistake stands beside its right form.
import {
  createEngine,
  defineFlow,
  effect,
  flowTypes,
  record,
  renameState,
  sampleShop,
  say,
  supportFlow,
  task,
  tutorFlow,
} from 'turnstate';
import { field, form } from 'turnstate/dialogue';
import { createHandler } from 'turnstate/http';
import { assign, emit, setup } from 'xstate';
import { z } from 'zod';

const base = setup({
  types: flowTypes<{
    context: { day: string };
    events: { type: 'cancel'; reason: string };
    records: { day: string };
  }>(),
});
const machine = base.createMachine({
  context: ({ input }) => ({ day: input.locale }),
  initial: 'idle',
  states: { idle: { entry: emit(record({ day: 'Friday' })) } },
  on: { cancel: { actions: emit(({ event }) => say(event.reason)) } },
});

// @ts-expect-error: the field is called records
flowTypes<{ context: { day: string }; record: { day: string } }>();
// @ts-expect-error: no such event
base.createMachine({ context: { day: '' }, on: { mesage: {} } });
// @ts-expect-error: a record of another shape
base.createMachine({ context: { day: '' }, entry: emit(record({ hour: 9 })) });
// @ts-expect-error: a flow that declares no records emits none
setup({ types: flowTypes() }).createMachine({ entry: emit(record({ day: 'Friday' })) });
// @ts-expect-error: a context field of another type
base.createMachine({ context: { day: '' }, entry: assign({ day: 1 }) });
// @ts-expect-error: no such speaker
say('Hello', { from: 'system' });

task({ output: z.number(), run: (_: string, { seed }) => seed.length });
// @ts-expect-error: the result does not fit the schema
task({ output: z.number(), run: (text: string) => text });
effect({ run: (_: string, { idempotencyKey }) => idempotencyKey });
// @ts-expect-error: a task is not given a key, since it must be safe to repeat
task({ run: (_: string, { idempotencyKey }) => idempotencyKey });

const flow = defineFlow({
  id: 'booking',
  version: 2,
  machine,
  view: ({ context }) => ({ day: context.day }),
  rules: { kept: ({ after }) => after.matches('idle') },
  write: async (records) => records.map(({ day }) => day),
  migrations: { 2: (snapshot) => renameState(snapshot, 'waiting', 'idle') },
});
// @ts-expect-error: no such state
defineFlow({ id: 'f', machine, rules: { kept: ({ after }) => after.matches('idel') } });
// @ts-expect-error: a rule is synchronous, and a promise would always count as true
defineFlow({ id: 'f', machine, rules: { kept: async () => false } });
// @ts-expect-error: the schema is not the context's
defineFlow({ id: 'f', machine, context: z.object({ day: z.number() }) });
// @ts-expect-error: no such field in a record
defineFlow({ id: 'f', machine, write: async (records) => records.map(({ hour }) => hour) });
// @ts-expect-error: a migration returns the snapshot
defineFlow({ id: 'f', version: 2, machine, migrations: { 2: () => {} } });

// @ts-expect-error: nobody gets the sample shop by accident
supportFlow({});
// @ts-expect-error: a string would go to a hosted gateway
tutorFlow({ model: 'gpt-4.1-mini' });

const engine = await createEngine({ database: ':memory:', flows: [flow, supportFlow({ shop: sampleShop() })] });
const turn = await engine.send({ flow: 'booking', conversationId: 'c', userId: 'u', text: 'Hello' });
turn.view.day satisfies string;
// @ts-expect-error: that is the other flow's view
turn.view.orderId;
// @ts-expect-error: a conversation has an owner
engine.send({ flow: 'booking', conversationId: 'c', text: 'Hello' });
// @ts-expect-error: nothing is served unprotected by accident
createHandler({ engine });

form({
  id: 'typed',
  title: 'Typed',
  fields: {
    guests: field.number({ ask: '?', check: (guests) => (guests.toFixed() === '13' ? 'Unlucky.' : null) }),
    seat: field.choice({ ask: '?', options: ['in', 'out'] }),
    size: field.choice({ ask: '?', options: { s: 'Small', l: ['Large', 'big'] } }),
    note: field.text({ ask: '?', optional: true }),
    room: field.yesNo({ ask: '?', when: (values) => values.seat === 'in' }),
    // @ts-expect-error A time's range is written as times.
    time: field.time({ ask: '?', min: 1 }),
  },
  submit({ values, refuse }) {
    [values.guests, values.seat, values.size] satisfies [number, 'in' | 'out', 's' | 'l'];
    // @ts-expect-error An optional field may be empty.
    values.note satisfies string;
    // @ts-expect-error So may one with a condition.
    values.room satisfies boolean;
    // @ts-expect-error There is no such field.
    refuse('gests', 'Too many.');
  },
});
