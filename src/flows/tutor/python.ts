import { type CheckPython, checkResultSchema, type PythonRunner } from '../../python/check.js';
import { returned } from './returned.js';

/** The flow's way to run code. After `close` it can be used again. */
export type Python = Pick<PythonRunner, 'check' | 'close'> & { warm(): void };

/** Pyodide's runner, loaded and started only once a code question is shown or answered. */
export function builtInPython(): Python {
  let runner: Promise<PythonRunner> | undefined;
  const started = (): Promise<PythonRunner> =>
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
    check: async (request) => returned('checkPython', checkResultSchema, await checkPython(request)),
    warm() {},
    async close() {},
  };
}
