import { fork } from 'node:child_process';
import { once } from 'node:events';

/** The environment of every measured process: no model's key, tracing or telemetry, and no certificates to load. */
export function quietEnvironment() {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(OPENAI|TURNSTATE|LANGCHAIN|LANGSMITH|MASTRA|OTEL|NODE_EXTRA)_/.test(name),
  );
  return { ...Object.fromEntries(kept), LANGSMITH_TRACING: 'false', MASTRA_TELEMETRY_DISABLED: '1' };
}

/** Starts processes, and ends whichever are left when a part ends. */
export class Workers {
  #children = [];
  #flags;

  /** With `profile`, each process leaves a CPU profile in that folder. */
  constructor({ profile }) {
    this.#flags = ['--expose-gc', ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [])];
  }

  /** Calls the module's `open(options)` in a new process. `call` then reaches its result's methods, one at a time. */
  async start(module, options, { node = process.execPath, flags = [] } = {}) {
    const child = fork(new URL('worker-process.mjs', import.meta.url), [String(module)], {
      execPath: node,
      execArgv: [...this.#flags, ...flags],
      env: quietEnvironment(),
      // Standard output is the report's.
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.#children.push(child);
    const ended = once(child, 'exit');

    async function call(method, argument) {
      child.send({ method, argument });
      const died = ended.then(([status, signal]) => [{ error: `${module} ended with ${signal ?? status}` }]);
      const [{ result, error }] = await Promise.race([once(child, 'message'), died]);
      if (error) throw new Error(error);
      return result;
    }
    async function close() {
      await call('close');
      await ended;
    }
    await call('open', options);
    return { call, close };
  }

  end() {
    for (const child of this.#children.splice(0)) child.kill();
  }
}
