import { scenarioFiles } from '../../debug/scenario/load-scenarios.js';
import { parseScenarios } from '../../debug/scenario/parse-scenarios.js';
import { runScenario } from '../../debug/scenario/run-scenario.js';
import { type Scenario, ScenarioError, type ScenarioProblem } from '../../debug/scenario/scenario.js';
import { readTextFile } from '../../files/read-text-file.js';
import { messageOf } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { type CommonFlags, withFlows } from '../config.js';
import { counted, oneLine } from '../layout.js';
import { exitStatus, paint, print, printJson } from '../output.js';

interface Result {
  name: string;
  file: string;
  verdict: 'passed' | 'failed' | 'invalid';
  /** The line is missing if the file could not be read. */
  problems: (Partial<ScenarioProblem> & { message: string })[];
}

export async function run(paths: string[], flags: CommonFlags): Promise<number> {
  const files = await scenarioFiles(paths);
  const results: Result[] = [];
  await withFlows(flags, async ({ flows }) => {
    for (const file of files) {
      for (const result of await runFile(file, flows)) {
        results.push(result);
        if (!flags.json) print(describeResult(result));
      }
    }
  });

  const count = (verdict: Result['verdict']): number => results.filter((result) => result.verdict === verdict).length;
  const [passed, failed, invalid] = [count('passed'), count('failed'), count('invalid')];
  const unrun = invalid ? `, ${invalid} could not be run` : '';
  if (flags.json) printJson({ ok: passed === results.length, passed, failed, invalid, scenarios: results });
  else print(`\n${counted(results.length, 'scenario')}: ${passed} passed, ${failed} failed${unrun}.`);
  if (invalid) return exitStatus.couldNotRun;
  return failed ? exitStatus.foundSomething : exitStatus.fine;
}

async function runFile(file: string, flows: readonly Flow[]): Promise<Result[]> {
  try {
    return parseScenarios(await readTextFile(file), file).map((scenario) => runOne(scenario, flows));
  } catch (error) {
    return [notPassed(file, file, error)];
  }
}

function runOne(scenario: Scenario, flows: readonly Flow[]): Result {
  const { name, file } = scenario;
  try {
    runScenario(scenario, { flows });
    return { name, file, verdict: 'passed', problems: [] };
  } catch (error) {
    return notPassed(name, file, error);
  }
}

function notPassed(name: string, file: string, error: unknown): Result {
  if (!(error instanceof ScenarioError))
    return { name, file, verdict: 'invalid', problems: [{ message: messageOf(error) }] };
  return { name, file, verdict: error.code === 'scenario_failed' ? 'failed' : 'invalid', problems: error.problems };
}

function describeResult({ name, file, verdict, problems }: Result): string {
  const mark = verdict === 'passed' ? paint('green', '✓') : paint('red', '✗');
  const lines = problems.map(({ line, message }) => `    ${oneLine(line ? `${file}:${line}: ${message}` : message)}`);
  return [`${mark} ${oneLine(name)}`, ...lines].join('\n');
}
