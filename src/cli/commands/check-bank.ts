import { relative } from 'node:path';
import { type BankProblem, formatProblem } from '../../flows/tutor/bank/bank-error.js';
import { type BankReport, checkBank } from '../../flows/tutor/bank/check-bank.js';
import { BankError, builtInBank, loadBank } from '../../flows/tutor/bank/index.js';
import { createPythonRunner } from '../../python/index.js';
import { counted } from '../layout.js';
import { exitStatus, print, printable, printJson } from '../output.js';

interface Flags {
  json?: boolean;
  encoding?: string;
}

export async function run(file: string | undefined, { json, encoding }: Flags): Promise<number> {
  const report = await check(file, encoding);
  if (json) printJson(report);
  else printReport(report);
  return report.findings.length > 0 ? exitStatus.foundSomething : exitStatus.fine;
}

async function check(file: string | undefined, encoding: string | undefined): Promise<BankReport> {
  // The code is the bank's own, not a learner's, so one Python process can run all of it.
  const runner = createPythonRunner({ trusted: true });
  try {
    return await checkBank(file === undefined ? builtInBank() : await loadBank(file, { encoding }), runner);
  } catch (error) {
    if (!(error instanceof BankError)) throw error;
    return { topics: 0, questions: 0, findings: error.problems, unproven: [] };
  } finally {
    await runner.close();
  }
}

function printReport({ topics, questions, findings, unproven }: BankReport): void {
  for (const problem of [...unproven, ...findings]) print(printable(located(problem)));
  const found = findings.length === 0 ? 'no problems' : counted(findings.length, 'problem');
  if (questions === 0) {
    print(`The bank does not load, so no code was run: ${found}.`);
    return;
  }
  const gaps = unproven.length > 0 ? `, and ${unproven.length} without a solution to run` : '';
  print(`Checked ${counted(questions, 'question')} in ${counted(topics, 'topic')}: ${found}${gaps}.`);
}

function located(problem: BankProblem): string {
  const nearby = relative('.', problem.file);
  return formatProblem(nearby.startsWith('..') ? problem : { ...problem, file: nearby });
}
