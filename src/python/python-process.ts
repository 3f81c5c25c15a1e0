import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { type Command, type Reply, replySchema } from './child-protocol.js';
import type { Installation } from './installation.js';
import { PythonRunnerError } from './runner-error.js';

/** Python's heap may reach this size, and the process as a whole may grow by as much. */
export const memoryLimit = 256 * 1024 * 1024;
const wasmPageSize = 64 * 1024;

function startChild({ child, pyodide }: Installation): ChildProcess {
  const permissions = [
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    `--allow-fs-read=${child}`,
    `--allow-fs-read=${pyodide}`,
    '--no-warnings',
  ];
  return fork(join(child, 'supervisor.mjs'), [pyodide, ...permissions], {
    execArgv: [
      ...permissions,
      '--allow-worker',
      '--disallow-code-generation-from-strings',
      `--wasm-max-mem-pages=${memoryLimit / wasmPageSize}`,
      // Optimising the interpreter takes longer than almost any answer runs.
      '--no-wasm-dynamic-tiering',
      '--no-wasm-tier-up',
    ],
    env: {},
    // Node 22 and 24 let a worker read the working directory, whatever its permissions say.
    cwd: child,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
  });
}

/** A child process that answers one command at a time. It never keeps its parent alive, except to be killed. */
export class PythonProcess {
  /** Resolves once the process is gone. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  #waiting: { resolve(reply: Reply): void; reject(reason: unknown): void } | undefined;
  #failure: { reason: unknown } | undefined;

  constructor(installation: Installation) {
    const child = startChild(installation);
    this.#child = child;
    let stderr = '';
    child.stderr?.on('data', (chunk) => {
      stderr = `${stderr}${chunk}`.slice(-1000);
    });
    child.on('message', (message) => this.#receive(message));
    child.on('error', (error) => this.#fail(error.message));
    this.ended = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        this.#fail(`it ended with ${signal ?? `status ${code}`}. ${stderr}`.trim());
        resolve();
      });
    });
    for (const handle of this.#handles()) handle?.unref();
  }

  get usable(): boolean {
    return this.#failure === undefined;
  }

  send(command: Command): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure.reason);
      this.#waiting = { resolve, reject };
      // A write fails only if the process is ending, and 'close' will say why.
      this.#child.send(command, () => {});
    });
  }

  /** Ends the process. The command under way, and any later one, rejects with the first reason given. */
  kill(reason: unknown = new PythonRunnerError('failed', 'The Python process has ended.')): Promise<void> {
    if (this.#failure) return this.ended;
    this.#failure = { reason };
    this.#waiting?.reject(reason);
    for (const handle of this.#handles()) handle?.ref();
    this.#child.kill('SIGKILL');
    return this.ended;
  }

  #handles(): (Pick<ChildProcess, 'ref' | 'unref'> | null | undefined)[] {
    return [this.#child, this.#child.channel, this.#child.stderr as Socket | null];
  }

  #receive(message: unknown): void {
    const reply = replySchema.safeParse(message).data ?? { type: 'failed', reason: 'its reply could not be read' };
    if (reply.type === 'failed') {
      this.#fail(reply.reason);
      return;
    }
    this.#waiting?.resolve(reply);
    if (reply.type === 'problem' && reply.fatal) void this.kill();
  }

  #fail(reason: string): void {
    void this.kill(new PythonRunnerError('failed', `The Python process failed: ${reason}`));
  }
}
