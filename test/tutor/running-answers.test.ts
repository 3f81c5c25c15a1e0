import { describe, expect, test, vi } from 'vitest';
import { tutorWording } from '../../machines/tutor/texts/wording.js';
import { describeMisprediction, describeProblem } from '../../src/flows/tutor/feedback.js';
import { tutorFlow } from '../../src/index.js';
import { scriptedModel } from '../../src/testing/index.js';
import { openEngine } from '../helpers/engines.js';
import { openScripted, openTutor, pretendPython, said } from './lessons.js';

const cases = [{ call: 'double([1, 2])', expect: '[2, 4]' }];
const codeQuestions = async () => [...'abcde'].map((question) => ({ question, rubric: 'r', cases }));

test('the built-in runner grades real code, and works again for a later engine', { timeout: 120_000 }, async () => {
  const flows = [tutorFlow({ makeQuestions: codeQuestions })];
  const first = await openEngine({ flows });
  await first.say('lists');
  expect(said(await first.say('def double(xs):\n    return [xs[2]]'))).toContain(
    'Your code stopped with `IndexError: list index out of range`.\nLine 2: `return [xs[2]]`\n' +
      'It happened in the test `double([1, 2])`.',
  );
  await first.close();

  const second = await openEngine({ flows });
  await second.say('lists');
  expect((await second.say('```python\r\ndef double(xs):\r\n  return [2 * x for x in xs]\r\n```')).view.passed).toBe(1);
});

test('the run decides, and the grader is not asked', async () => {
  const tutor = await openScripted({ makeQuestions: codeQuestions, checkPython: pretendPython });
  expect((await tutor.sayAll(['lists', 'right', 'solved'])).view.passed).toBe(1);
  expect(tutor.graded).toEqual([]);
  expect(await tutor.rows('select correct, decided_by from turnstate_attempts')).toEqual([
    { correct: 0, decided_by: 'run' },
    { correct: 1, decided_by: 'run' },
  ]);
});

test.each([
  ['rejects', () => Promise.reject(new Error('no process'))],
  ['returns a value that fails the schema', async () => ({ passed: 'yes' })],
])('a runner that %s could not grade', async (_, checkPython) => {
  const tutor = await openScripted({ makeQuestions: codeQuestions, checkPython });
  expect(said(await tutor.sayAll(['lists', 'solved']))).toContain('could not grade');
  expect(await tutor.rows('select * from turnstate_attempts')).toEqual([]);
});

test('code that the keyboard spoiled costs no attempt, and what was mended is pointed out', async () => {
  const lookalike = { character: '：', ascii: ':' };
  const checkPython = async ({ answer, mendPunctuation }) =>
    answer === 'mendable' && mendPunctuation
      ? { passed: true, mended: [lookalike] }
      : { passed: false, problem: { kind: 'full_width', ...lookalike, line: 1, source: answer } };
  const tutor = await openScripted({ makeQuestions: codeQuestions, checkPython });
  expect(said(await tutor.sayAll(['lists', 'spoiled']))).toMatch(/full-width `：`.*does not count as an attempt\.$/s);
  expect(said(await tutor.say('mendable'))).toMatch(/^Correct.*I read `：` as `:`/s);
  expect(await tutor.rows('select correct from turnstate_attempts')).toEqual([{ correct: 1 }]);
});

test('questions that nothing could grade start no round', async () => {
  const tutor = await openScripted({ gradeAnswer: undefined });
  expect((await tutor.say('lists')).view.phase).toBe('WAIT_TOPIC');
  expect(tutor.errors[0].error.message).toContain('Add a model or gradeAnswer');
});

describe('with a model', () => {
  const written = (question, solution) => ({
    question,
    rubric: 'r',
    hints: [],
    solution,
    cases: solution ? cases : [],
  });
  const round = (...solutions) => ({
    topicKey: 'Decorators',
    questions: [...'abcde'].map((question, index) => written(question, solutions[index] ?? null)),
  });

  test('any Python topic works, from questions to the suggestion, and its usage is recorded', async () => {
    const verdicts = Array(5).fill({ correct: true, feedback: 'Yes.' });
    const tutor = await openTutor({ model: scriptedModel([round(), ...verdicts, { nextTopic: 'closures' }]) });
    const turn = await tutor.sayAll(['装饰器', ...Array(5).fill('an answer')]);
    expect([turn.view.topic, said(turn)]).toEqual(['decorators', expect.stringContaining('closures')]);
    const usage = (await tutor.turns('c')).flatMap(({ trace }) => trace.flatMap((entry) => entry.usage ?? []));
    expect(usage).toHaveLength(7);
  });

  test('cases are kept only if the solution passes them and an empty answer does not', async () => {
    const checkPython = async (request) => {
      if (request.answer === 'breaks the runner') throw new Error('invalid request');
      return request.cases[0].call === '1 + 1' ? { passed: true } : pretendPython(request);
    };
    const made = round('solved', 'buggy', 'breaks the runner', 'solved');
    made.questions[3].cases = [{ call: '1 + 1', expect: '2' }];
    const tutor = await openTutor({ model: scriptedModel([made]), checkPython });
    await tutor.say('decorators');
    expect(await tutor.rows('select question from turnstate_questions where cases is not null')).toEqual([
      { question: 'a' },
    ]);
  });

  test.each([
    ['says that the code is right', { explanation: 'This is correct.', correct: true }, 3, 0],
    ['fails', new Error('down'), 2, 1],
  ])('a failed run stays a miss when the explanation %s', async (_, explanation, replies, errors) => {
    const model = scriptedModel([round('solved'), explanation]);
    const tutor = await openTutor({ model, checkPython: pretendPython });
    const turn = await tutor.sayAll(['decorators', 'buggy']);
    expect(turn.replies[0].text).toBe('Not yet. `double([1, 2])` should give `[2, 4]`, but your code gave `[]`.');
    expect([turn.view.passed, turn.replies.length, tutor.errors.length]).toEqual([0, replies, errors]);
    expect(model.requests[1].input).toMatch(/buggy.*should give/);
    expect(await tutor.rows('select correct from turnstate_attempts')).toEqual([{ correct: 0 }]);
  });

  test('a blank message calls nothing', async () => {
    const script = vi.fn();
    await (await openTutor({ model: scriptedModel(script) })).say(' ');
    expect(script).not.toHaveBeenCalled();
  });
});

describe.each(['en', 'zh-TW', 'zh-CN'])('feedback in %s', (locale) => {
  const words = tutorWording()({ locale });
  const place = { line: 7, source: 'x = {y}' };
  const call = 'f(1)';

  test.each([
    [{ kind: 'wrong_value', call, expected: '[2]', actual: '[3]' }, [call, '[2]', '[3]']],
    [{ kind: 'wrong_value', call, expected: '2', actual: 'None', printedInstead: true }, [words('printedInstead')]],
    [{ kind: 'wrong_value', call, expected: '2', actual: 'None' }, [words('gaveNone')]],
    [{ kind: 'wrong_value', call, expected: '[4, 6]', actual: '(4, 6)' }, ['`list`', '`tuple`']],
    [{ kind: 'wrong_value', call, expected: '4', actual: "'4'" }, ['`int/float`', '`str`']],
    [{ kind: 'syntax_error', type: 'SyntaxError', message: "'return' outside function" }, [words('tipUndefined')]],
    [{ kind: 'not_plain_data', call, expected: '[2]', type: 'map' }, [call, '[2]', 'map']],
    [{ kind: 'error', type: 'KeyError', message: "'a'", call, ...place }, ["KeyError: 'a'", '7', 'x = {y}', call]],
    [{ kind: 'error', type: 'NameError', message: 'no f', call }, [words('tipUndefined')]],
    [{ kind: 'error', type: 'constructor', message: '' }, ['`constructor`']],
    [{ kind: 'syntax_error', type: 'IndentationError', message: 'm', ...place }, ['7', words('tipIndentation')]],
    [{ kind: 'full_width', character: '：', ascii: ':', ...place }, ['`：`', '`:`', '7']],
    [{ kind: 'timeout', call }, [words('timeout'), call]],
    [{ kind: 'memory' }, [words('memory')]],
    [{ kind: 'too_much_output' }, ['`print`']],
    [{ kind: 'input', ...place }, ['input()', '7']],
    [{ kind: 'exit' }, ['exit()']],
    [{ kind: 'error', type: 'TypeError', message: "'NoneType' object is not iterable" }, [words('tipNone')]],
    [{ kind: 'timeout', ...place }, ['7', 'x = {y}']],
    [{ kind: 'error', type: 'TypeError', message: 'None', printedInstead: true }, [words('printedInstead')]],
    [{ kind: 'error', type: 'NameError', message: 'no f', mainSkipped: true }, [words('mainSkipped')]],
    [{ kind: 'input', input: '4', ...place }, [words('tooManyInputs'), '`4`']],
    [{ kind: 'wrong_value', call: '', input: '4\n5', expected: '9', actual: '45' }, ['\n9\n', '\n45\n', '`4`', '`5`']],
    [{ kind: 'wrong_value', call: '', input: '', expected: 'Hi', actual: '' }, ['`print()`', '\nHi\n']],
    [{ kind: 'wrong_value', call: '', input: '', expected: 'Hi', actual: 'hi' }, [words('outputCaseDiffers')]],
    [{ kind: 'wrong_value', call: '', input: '', expected: 'a\nb', actual: 'a\nc', outputLine: 2 }, ['2']],
    [{ kind: 'error', type: 'TypeError', message: 'can only concatenate str', input: '4' }, ['`int()`']],
  ])('tells of %j', (problem, parts) => {
    const feedback = describeProblem(words, problem);
    for (const part of parts) expect(feedback).toContain(part);
    expect(feedback.replace(place.source, '')).not.toMatch(/\{\w+\}|undefined/);
  });

  test('tells a near miss in a prediction from a wrong one', () => {
    const told = ['1 True', '1\ntrue', '2\nTrue'].map((answer) => describeMisprediction(words, answer, '1\nTrue'));
    expect(told).toEqual([words('outputLayoutDiffers'), words('outputCaseDiffers'), words('outputDiffers')]);
  });
});
