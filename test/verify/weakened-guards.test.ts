import { describe, expect, it } from 'vitest';
import { and } from 'xstate';
import { verify } from '../../src/debug/index.js';
import { defineFlow, sampleShop, supportFlow, tutorFlow } from '../../src/index.js';
import { openEngine } from '../helpers/engines.js';

const support = (nextOutput) => supportFlow({ shop: sampleShop(), classify: async () => nextOutput('classify') });
const tutor = (nextOutput) =>
  tutorFlow({
    makeQuestions: async () => [1, 2, 3, 4, 5].map((n) => ({ question: `What is ${n} + ${n}?`, rubric: `${2 * n}` })),
    gradeAnswer: async () => ({ correct: nextOutput('gradeAnswer').correct, feedback: 'Noted.' }),
  });

const weakenings = [
  {
    name: 'no order check',
    rule: 'order-id-required',
    turns: 1,
    make: support,
    guards: { orderIdMissing: () => false },
  },
  {
    name: 'a threshold of 0.6',
    rule: 'confidence-threshold',
    turns: 1,
    make: support,
    guards: { confidenceLow: ({ context }) => context.decision.confidence < 0.6 },
  },
  {
    name: 'a third question',
    rule: 'max-clarifications',
    turns: 3,
    make: support,
    guards: { clarificationsExhausted: and([({ context }) => context.clarificationCount >= 3, 'questionNeeded']) },
  },
  {
    name: 'a finish at four',
    rule: 'five-passes-to-finish',
    turns: 5,
    make: tutor,
    guards: { fivePassed: ({ context }) => context.passed >= 4 },
  },
];

const weaken = (flow, guards) => defineFlow({ ...flow, machine: flow.machine.provide({ guards }) });

/** Hands out the outputs that verify gave a conversation's tasks, in their order. */
function outputsOf(conversation) {
  const tasks = conversation.flatMap(({ trace }) => trace).filter(({ type }) => type === 'task');
  return (wanted) =>
    tasks.splice(
      tasks.findIndex(({ name }) => name === wanted),
      1,
    )[0].outcome.output;
}

async function everyRow({ db }) {
  const tables = await db.introspection.getTables();
  return Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
}

describe.each(weakenings)('with $name', ({ rule, turns, make, guards }) => {
  it(`verify breaks ${rule}, and the engine refuses that very conversation`, { timeout: 60_000 }, async () => {
    expect(make().machine.implementations.guards).toHaveProperty(Object.keys(guards));
    // The search is breadth first, so it has the counter-example long before it would end.
    const result = verify(weaken(make(), guards), { maxTurns: turns ** 2 * 300 });
    const { status, conversation } = result.rules.find(({ name }) => name === rule);
    expect([result.verdict, status, conversation.length]).toEqual(['failed', 'broken', turns]);
    const texts = conversation.map(({ event }) => event.text);

    const engine = await openEngine({ flows: [weaken(make(outputsOf(conversation)), guards)] });
    for (const text of texts.slice(0, -1)) await engine.say(text);
    const before = await everyRow(engine);
    await expect(engine.say(texts.at(-1))).rejects.toMatchObject({ code: 'rule_violated', rules: [rule] });
    expect(await everyRow(engine)).toEqual(before);

    const sound = await openEngine({ flows: [make(outputsOf(conversation))] });
    for (const text of texts) await sound.say(text);
    expect((await sound.get('c')).seq).toBeGreaterThanOrEqual(turns);
  });
});
