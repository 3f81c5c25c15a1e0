import { locales } from '../../../../machines/protocol.js';
import type { PythonProblem } from '../../../python/check.js';
import { firstDifferentLine } from '../../../python/printed-text.js';
import type { BuiltInRunner } from '../../../python/runner.js';
import { PythonRunnerError } from '../../../python/runner-error.js';
import type { Bank } from './bank.js';
import { type BankProblem, questionTitle } from './bank-error.js';
import { choiceLabel } from './choices.js';
import type { LessonExample } from './lesson.js';
import { matchesOutput } from './matches-output.js';
import { type BankQuestion, isOpenQuestion } from './question.js';

export interface BankReport {
  topics: number;
  questions: number;
  /** Questions that would mark a right answer wrong or a wrong one right, and examples that are not as shown. */
  findings: BankProblem[];
  /** Questions with no solution to run, so that nothing shows that they can be passed. */
  unproven: BankProblem[];
}

type Runner = Pick<BuiltInRunner, 'check' | 'run'>;

const asksForOutput = /^what\b.*\b(print|output)|(印出|打印|[輸输]出)(什麼|什么)/i;

/** Runs a bank's code: solutions must pass, wrong answers and buggy code must fail, and outputs must be as stated. */
export async function checkBank(bank: Bank, runner: Runner): Promise<BankReport> {
  const report: BankReport = { topics: bank.topics.length, questions: 0, findings: [], unproven: [] };
  for (const { key } of bank.topics) {
    for (const example of lessonExamples(bank, key)) {
      const message = await exampleFault(example, runner);
      if (message) report.findings.push({ ...example.source, message });
    }
    for (const question of bank.questions(key, 'en')) {
      report.questions += 1;
      for await (const message of faults(question, runner)) report.findings.push(problemIn(question, message));
      const gap = whyUnproven(question);
      if (gap) report.unproven.push(problemIn(question, gap));
    }
  }
  return report;
}

/** The examples of all locales, with those that they share listed once. */
function lessonExamples(bank: Bank, topicKey: string): LessonExample[] {
  const all = locales.flatMap((locale) => bank.lesson?.(topicKey, locale)?.examples ?? []);
  return [...new Map(all.map((example) => [JSON.stringify(example), example])).values()];
}

async function exampleFault({ code, input, output }: LessonExample, runner: Runner): Promise<string | undefined> {
  const name = `The lesson's example "${questionTitle(code)}"`;
  const { output: printed, problem } = await runner.run(code, { input });
  // An example that shows neither its input nor its output can be run only as far as its first input().
  if (problem?.kind === 'input' && input === undefined && output === undefined) return undefined;
  if (problem) return `${name} does not finish: ${describe(problem)}.`;
  if (output === undefined || firstDifferentLine(printed, output) === undefined) return undefined;
  return `${name} prints ${quoted(printed)}, not ${quoted(output)}.`;
}

async function* faults(question: BankQuestion, runner: Runner): AsyncGenerator<string> {
  if (question.choices) yield* choiceFaults(question, runner);
  else if (question.output !== undefined) yield* predictionFaults(question, runner);
  else if (!isOpenQuestion(question)) yield* codeFaults(question, runner);
}

/** A run can check a choice only if the question asks what its code prints, and one of the choices is that output. */
async function* choiceFaults(question: BankQuestion, runner: Runner): AsyncGenerator<string> {
  const { code, choices = [], correctChoice = 0 } = question;
  if (code === undefined || !asksForOutput.test(question.question.split('\n')[0] ?? '')) return;
  const { output, problem } = await runner.run(code);
  const matching = choices.flatMap((choice, index) => (matchesOutput(choice, output) ? [index] : []));
  if (problem || matching[0] === undefined || matching.includes(correctChoice)) return;
  yield `The code prints ${quoted(output)}, so the answer is ${choiceLabel(matching[0])}, not ${choiceLabel(correctChoice)}.`;
}

async function* predictionFaults(question: BankQuestion, runner: Runner): AsyncGenerator<string> {
  const { code = '', output = '', wrong } = question;
  const { output: printed, problem } = await runner.run(code);
  if (problem) yield `The code does not finish: ${describe(problem)}.`;
  else if (!matchesOutput(printed, output)) {
    yield `The code prints ${quoted(printed)}, not ${quoted(output)}.`;
  }
  if (wrong !== undefined && matchesOutput(wrong, output)) yield 'The wrong answer passes.';
}

async function* codeFaults(question: BankQuestion, runner: Runner): AsyncGenerator<string> {
  const { kind, code, setup, solution, wrong } = question;
  const cases = question.programCases ?? question.cases ?? [];
  const mustFail = {
    'An answer that does nothing': 'pass',
    'The code with the bug': kind === 'fix' ? code : undefined,
    'The wrong answer': wrong,
  };
  try {
    const result = solution === undefined ? undefined : await runner.check({ setup, answer: solution, cases });
    if (result && !result.passed) yield `The solution fails: ${describe(result.problem)}.`;
    for (const [name, answer] of Object.entries(mustFail)) {
      if (answer === undefined) continue;
      const { passed } = await runner.check({ setup, answer, cases });
      if (passed) yield `${name} passes. Add a case that it fails.`;
    }
  } catch (error) {
    if (!(error instanceof PythonRunnerError && error.code === 'invalid_request')) throw error;
    yield error.message;
  }
}

function whyUnproven(question: BankQuestion): string | undefined {
  if (isOpenQuestion(question)) return 'This has only a rubric, so it is asked only with a model or gradeAnswer.';
  return question.kind !== 'predict' && question.solution === undefined ? 'There is no solution to run.' : undefined;
}

/** Questions about output tend to share their wording, so those are named by their code. */
function problemIn({ source, kind, code, question }: BankQuestion, message: string): BankProblem {
  const text = kind === 'predict' && code ? code : (question.split('\n\n')[0] ?? '');
  return { ...source, message, question: questionTitle(text) };
}

function quoted(output: string): string {
  return JSON.stringify(output.trimEnd().slice(0, 300));
}

function describe(problem: PythonProblem): string {
  const input = 'input' in problem ? problem.input : undefined;
  const call = ('call' in problem && problem.call) || (input ? `with the input ${quoted(input)}, it` : 'it');
  const place = 'line' in problem && problem.line ? ` on its line ${problem.line}` : '';
  switch (problem.kind) {
    case 'wrong_value':
      if (input !== undefined) return `${call} prints ${quoted(problem.actual)}, not ${quoted(problem.expected)}`;
      return `${call} gives ${problem.actual}, not ${problem.expected}`;
    case 'not_plain_data':
      return `${call} gives a ${problem.type}, not ${problem.expected}`;
    case 'error':
    case 'syntax_error':
      return `${call} raises ${problem.type}${place}: ${problem.message}`;
    case 'full_width':
      return `it has "${problem.character}" for "${problem.ascii}"${place}`;
    case 'timeout':
      return `${call} takes too long${place}`;
    case 'memory':
      return `${call} uses too much memory`;
    case 'too_much_output':
      return `${call} prints too much`;
    case 'input':
      return `${call} asks for ${input ? 'more ' : ''}input${place}`;
    case 'exit':
      return `${call} exits${place}`;
  }
}
