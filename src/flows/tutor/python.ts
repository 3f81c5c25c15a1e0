import { type CheckAnswer, type CheckPython, checkResultSchema } from '../../python/check.js';
import { withProgramCases } from '../../python/program-cases.js';
import type { BuiltInRunner } from '../../python/runner.js';
import { validateResult } from './validate-result.js';

/** The flow's way to run code. After `close` it can be used again. */
export interface Python {
  check: CheckAnswer;
  warm(): void;
  close(): Promise<void>;
}

/** Pyodide's runner, loaded and started only once a code question is shown or answered. */
export function builtInPython(): Python {
  let runner: Promise<BuiltInRunner> | undefined;
  const started = (): Promise<BuiltInRunner> =>
    (runner ??= import('../../python/runner.js').then(({ createPythonRunner }) => createPythonRunner()));
  return {
    check: async (request) => (await started()).check(request),
    warm() {
      // A failure shows in the next check, where the learner and the developer are told.
      started()
        .then(({ warm }) => warm())
        .catch(() => {});
    },
    async close() {
      const closing = runner;
      runner = undefined;
      await (await closing?.catch(() => undefined))?.close();
    },
  };
}

export function hostPython(checkPython: CheckPython): Python {
  return {
    check: withProgramCases(async (request) =>
      validateResult('checkPython', checkResultSchema, await checkPython(request)),
    ),
    warm() {},
    async close() {},
  };
}
