import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { createPythonRunner, type PythonRunnerOptions } from '../../src/python/index.js';

export const rightAnswer = { answer: 'total = 1 + 2', cases: [{ call: 'total', expect: '3' }] };
export const endlessAnswer = { ...rightAnswer, answer: 'while True: pass' };

/** One process for a whole file's checks, with a time limit that no loaded machine reaches. */
export function sharedRunner() {
  const runner = createPythonRunner({ trusted: true, spare: false, timeLimit: 60_000 });
  afterAll(() => runner.close());
  return {
    ...runner,
    async problemOf(answer: string, call = 'f()', expect = '1') {
      const result = await runner.check({ answer, cases: [{ call, expect }] });
      return result.passed ? undefined : result.problem;
    },
  };
}

export function testRunner(options: PythonRunnerOptions = {}) {
  const runner = createPythonRunner({ spare: false, timeLimit: 60_000, ...options });
  onTestFinished(() => runner.close());
  return runner;
}

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnstate-python-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every child process that this test starts from now on. */
export function watchChildren() {
  const started: ChildProcess[] = [];
  const note = (event: unknown) => started.push((event as { process: ChildProcess }).process);
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  return { started, living: () => started.filter((child) => child.exitCode === null && child.signalCode === null) };
}

export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container there may be no init process to collect a dead orphan.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
