import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { tutorMachine } from '../../machines/tutor/machine.js';
import { verify } from '../../src/debug/index.js';
import { defineFlow, tutorFlow } from '../../src/index.js';
import { statesOf } from '../../src/runtime/state-nodes.js';
import { openEngine } from '../helpers/engines.js';
import { openScripted, rights, scriptedOptions } from './lessons.js';

async function withGuards(guards, texts) {
  const flow = tutorFlow(scriptedOptions());
  const engine = await openEngine({ flows: [defineFlow({ ...flow, machine: flow.machine.provide({ guards }) })] });
  for (const text of texts) await engine.say(text);
  return engine;
}

test.each([
  ['finishes at four', { fivePassed: ({ context }) => context.passed >= 4 }, 3, 'right', 'five-passes-to-finish'],
  ['never finishes', { fivePassed: () => false }, 4, 'right', 'five-passes-to-finish'],
  ['passes any answer', { verdictIsCorrect: () => true }, 0, 'wrong', 'no-pass-without-verdict'],
])('a guard that %s is stopped by a rule', async (_, guards, passes, text, rule) => {
  const engine = await withGuards(guards, ['lists', ...rights(passes)]);
  await expect(engine.say(text)).rejects.toMatchObject({ code: 'rule_violated', rules: [rule] });
  expect((await engine.get('c')).view).toMatchObject({ phase: 'WAIT_ANSWER', passed: passes });
});

test.each([
  [
    'no-pass-from-worked-answer',
    'answers count after it',
    { solvedForPractice: () => false, answerWasShown: () => false },
  ],
  ['no-pass-from-worked-answer', 'a question may replace itself', { questionIsNew: (_, found) => found !== null }],
  ['no-pass-from-missed-choice', 'a wrong choice is an ordinary miss', { missedChoice: () => false }],
  ['no-pass-from-request', 'no request is heard', { soundsLikeRequest: () => false }],
  ['no-pass-from-request', 'every request could be an answer', { couldBeAnswer: () => true }],
  ['review-keeps-passes', 'a pass in a review counts', { passedInReview: () => false }],
])('verify breaks %s if %s', { timeout: 60_000 }, (rule, _, guards) => {
  const flow = tutorFlow();
  expect(Object.keys(flow.machine.implementations.guards)).toEqual(expect.arrayContaining(Object.keys(guards)));
  // The search is breadth first, so it has the counter-example long before it would end.
  const { rules } = verify(defineFlow({ ...flow, machine: flow.machine.provide({ guards }) }), { maxTurns: 1200 });
  expect(rules.find(({ name }) => name === rule).status).toBe('broken');
});

test('a guard that lets a stale answer through is stopped by a rule', async () => {
  const engine = await withGuards({ stale: () => false }, ['lists', 'right']);
  await expect(engine.say('right', { replyTo: 'p1' })).rejects.toMatchObject({ rules: ['no-pass-without-verdict'] });
});

test('random lessons break no rule, and their tables agree with their views', { timeout: 60_000 }, async () => {
  const scripted = scriptedOptions();
  let failing = false;
  const flaky = Object.entries(scripted).map(([name, run]) => [
    name,
    (input) => (failing ? Promise.reject(new Error('down')) : run(input)),
  ]);
  const tutor = await openScripted(Object.fromEntries(flaky));
  const others = ['wrong', 'lists', 'sets', 'yes', 'thanks', '', '/topic loops', '/hint', '/replace', '/progress'];
  const text = fc.oneof(
    { weight: 10, arbitrary: fc.constant('right') },
    {
      weight: 9,
      arbitrary: fc.constantFrom(...others, '/resume', '/x', '/solution', '/lesson', 'skip', 'idk', 'why is it so?'),
    },
    { weight: 1, arbitrary: fc.constantFrom('/pause', '/quit') },
  );
  const sometimes = fc.integer({ min: 0, max: 9 }).map((n) => n === 5);
  const lesson = fc.array(fc.record({ text, stale: sometimes, fails: sometimes }), { minLength: 25, maxLength: 40 });
  const phases = new Set();
  let lessons = 0;

  const holds = async (messages) => {
    const id = `${++lessons}`;
    for (const { text, stale, fails } of messages) {
      failing = fails;
      const { view } = await tutor.say(text, { conversationId: id, userId: id, replyTo: stale ? 'old' : undefined });
      phases.add(view.phase);
      if (view.phase === 'WAIT_TOPIC') continue;
      const asked =
        await tutor.rows(`select question_id, status from turnstate_round_questions where status <> 'replaced'
        and round_id = (select max(id) from turnstate_rounds where user_id = '${id}') order by position`);
      const status = (index) => (index < view.passed ? 'passed' : 'open');
      expect(asked).toEqual(view.questionIds.map((question_id, index) => ({ question_id, status: status(index) })));
    }
  };
  await fc.assert(fc.asyncProperty(lesson, holds), { seed: 5, numRuns: 40 });
  expect(phases.size).toBe(4);
  expect(tutor.errors.filter(({ error }) => error.message !== 'down')).toEqual([]);
});

test('the machine runs under a plain createActor, and each state says what it is for', async () => {
  const outputs = {
    prepareRound: { kind: 'round', topic: 'lists', name: 'lists', questionIds: [...'abcde'], unsaved: [] },
    readQuestion: 'Why?',
    gradeAnswer: { correct: true, feedback: '', decidedBy: 'model' },
    suggestTopic: 'sets',
  };
  const actors = Object.entries(outputs).map(([name, output]) => [name, fromPromise(async () => output)]);
  const machine = tutorMachine().provide({ actors: Object.fromEntries(actors) });
  const actor = createActor(machine, { input: { conversationId: 'c', userId: 'me', locale: 'en' } }).start();
  for (const text of ['lists', ...rights(5)]) {
    actor.send({ type: 'message', text, stale: false, locale: 'en', now: 0, seed: 's' });
    await waitFor(actor, (snapshot) => snapshot.matches({ round: 'waitAnswer' }) || snapshot.matches('topicDone'));
  }
  expect(actor.getSnapshot()).toMatchObject({ value: 'topicDone', context: { passed: 5, suggestion: 'sets' } });
  expect(statesOf(machine).filter(({ path, description }) => path.length && !description)).toEqual([]);
});
