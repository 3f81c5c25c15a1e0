import { expect, test } from 'vitest';
import {
  continueFork,
  explainConversation,
  exportScenario,
  forkConversation,
  replayConversation,
} from '../../src/debug/index.js';
import { parseScenarios, runScenario } from '../../src/testing/index.js';
import { assistant } from '../helpers/assistant.js';
import { engineWith } from './stored.js';

const flows = [assistant()];
const run = (yaml) => runScenario(parseScenarios(yaml)[0], { flows });

async function conversation(...texts) {
  const engine = await engineWith(flows[0]);
  await engine.talk(['Order pizza', ...texts]);
  return engine;
}

test("a form's next question is a new one, and the parent's guard explains a child that has just started", async () => {
  const engine = await conversation('2', '99', '3', 'I want to talk to a person');
  const explained = [];
  for await (const { explanation } of explainConversation(engine, 'c', { to: 5 })) explained.push(explanation);
  expect(explained).toMatchObject([
    { prompt: 'opened', childStates: { form: 'waiting.asking' } },
    { prompt: 'opened' },
    { prompt: 'reopened' },
    { prompt: 'opened', because: 'confirmationRequired passed', childStates: { 'form/confirmSummary': 'waiting' } },
    { because: 'formNeedsPerson passed' },
  ]);
});

test('a conversation with an assistant replays, and its export passes', async () => {
  const engine = await conversation('2', '3', 'yes', 'I want to talk to a person');
  await engine.dispatch({ conversationId: 'c', event: { type: 'operator.reply', text: 'Hello' } });
  expect(await replayConversation(engine, 'c')).toMatchObject({ turnsLeftOut: 0, differences: [] });
  run(await exportScenario(engine, 'c'));
});

test("a scenario can expect a child's state, and a failure names it", () => {
  const expecting = (state) => `
    flow: pizzeria
    turns:
      - message: Order pizza
        tasks: { readRequest: [{ type: start, id: pizza, confidence: 1 }] }
        expect: { state: ${state} }`;
  run(expecting('filling + form/asking'));
  expect(() => run(expecting('asking'))).toThrow('expected "asking", got "filling" and "form/waiting.asking"');
  expect(() => run(expecting('form/confirming'))).toThrow('expected "form/confirming"');
});

test("an outcome that fits no branch of an effect's schema is told what each branch lacks", async () => {
  const engine = await conversation('2', '3');
  const fork = await continueFork(engine, await forkConversation(engine, 'c'), { type: 'message', text: 'yes' });
  const settling = continueFork(engine, fork, { type: 'outcome', outcome: { ok: true, output: {} } });
  await expect(settling).rejects.toThrow(/result: .*; or refused: /);
});
