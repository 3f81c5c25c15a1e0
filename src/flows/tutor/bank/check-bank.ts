import type { PythonProblem, PythonRunner } from '../../../python/check.js';
import { PythonRunnerError } from '../../../python/runner-error.js';
import type { Bank } from './bank.js';
import type { BankProblem } from './bank-error.js';
import { matchesOutput } from './matches-output.js';
import type { BankQuestion } from './question.js';

export interface BankReport {
  topics: number;
  questions: number;
  /** Questions that would mark a right answer wrong, or a wrong one right. */
  findings: BankProblem[];
  /** Questions with no solution, so that nothing shows that they can be passed. */
  unproven: BankProblem[];
}

type Runner = Pick<PythonRunner, 'check' | 'run'>;

/** Runs a bank's code: solutions must pass, wrong answers and buggy code must fail, and outputs must be as stated. */
export async function checkBank(bank: Bank, runner: Runner): Promise<BankReport> {
  const questions = bank.topics.flatMap(({ key }) => bank.questions(key, 'en'));
  const findings: BankProblem[] = [];
  for (const question of questions) {
    const faults = question.kind === 'predict' ? predictionFaults(question, runner) : codeFaults(question, runner);
    for await (const message of faults) findings.push(about(question, message));
  }
  const unproven = questions
    .filter(({ kind, solution }) => kind !== 'predict' && solution === undefined)
    .map((question) => about(question, 'There is no solution to run.'));
  return { topics: bank.topics.length, questions: questions.length, findings, unproven };
}

async function* predictionFaults(question: BankQuestion, runner: Runner): AsyncGenerator<string> {
  const { code = '', output = '', wrong } = question;
  const { output: printed, problem } = await runner.run(code);
  if (problem) yield `The code does not finish: ${describe(problem)}.`;
  else if (!matchesOutput(printed, output)) {
    yield `The code prints ${JSON.stringify(printed.trimEnd().slice(0, 300))}, not ${JSON.stringify(output)}.`;
  }
  if (wrong !== undefined && matchesOutput(wrong, output)) yield 'The wrong answer passes.';
}

async function* codeFaults(question: BankQuestion, runner: Runner): AsyncGenerator<string> {
  const { kind, code, setup, cases = [], solution, wrong } = question;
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

function about({ source }: BankQuestion, message: string): BankProblem {
  return { ...source, message };
}

function describe(problem: PythonProblem): string {
  const call = ('call' in problem && problem.call) || 'it';
  const place = 'line' in problem && problem.line ? ` on its line ${problem.line}` : '';
  switch (problem.kind) {
    case 'wrong_value':
      return `${call} gives ${problem.actual}, not ${problem.expected}`;
    case 'not_plain_data':
      return `${call} gives a ${problem.type}, not ${problem.expected}`;
    case 'error':
    case 'syntax_error':
      return `${call} raises ${problem.type}${place}: ${problem.message}`;
    case 'full_width':
      return `it has "${problem.character}" for "${problem.ascii}"${place}`;
    case 'timeout':
      return `${call} takes too long`;
    case 'memory':
      return `${call} uses too much memory`;
    case 'too_much_output':
      return `${call} prints too much`;
    case 'input':
      return `${call} asks for input${place}`;
    case 'exit':
      return `${call} exits${place}`;
  }
}
