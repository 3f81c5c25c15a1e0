import type { Send } from './child-protocol.js';
import { findInstallation } from './installation.js';
import { memoryLimit, PythonProcess } from './python-process.js';
import { PythonRunnerError } from './runner-error.js';
import { cachedSnapshot, defaultCacheDirectories, snapshotName } from './snapshot-cache.js';

export interface PoolOptions {
  timeLimit: number;
  spare: boolean;
  trusted: boolean;
  cacheDirectory?: string | false | undefined;
}

interface PooledProcess {
  python: PythonProcess;
  ready: Promise<unknown>;
}

/** Milliseconds past its time limit after which a silent process is stuck or starved. The answer is not to blame. */
const unresponsiveAfter = 120_000;

/** Starts, lends and ends Python processes. */
export class ProcessPool {
  readonly #options: PoolOptions;
  readonly #living = new Set<PythonProcess>();
  #idle: PooledProcess[] = [];
  #snapshot: Promise<Uint8Array> | undefined;
  #snapshotMaker: PythonProcess | undefined;
  #closed: PythonRunnerError | undefined;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  /** Lends a ready process to `job`. Unless its code is trusted, the process is gone by the time this settles. */
  async use<Result>(job: (send: Send) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const started = this.#take();
    const { python, ready } = started;
    const abort = (): void => void python.kill(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      return await this.#withWatchdog(python, async () => {
        await ready;
        return job((command) => python.send(command));
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      const reuse = this.#options.trusted && python.usable;
      if (reuse) this.#idle.push(started);
      else await python.kill();
      this.#replaceSpare();
      if (!this.#anyoneNeedsSnapshot()) await this.#abandonSnapshot();
    }
  }

  async warm(): Promise<void> {
    const started = this.#take();
    this.#idle.push(started);
    await this.#withWatchdog(started.python, () => started.ready);
  }

  async close(reason: PythonRunnerError): Promise<void> {
    this.#closed = reason;
    this.#idle = [];
    this.#snapshot = undefined;
    await Promise.all([...this.#living].map((python) => python.kill(reason)));
  }

  #take(): PooledProcess {
    this.#idle = this.#idle.filter(({ python }) => python.usable);
    return this.#idle.shift() ?? this.#start();
  }

  /** Called after a job rather than before, so that starting the next process does not slow this answer. */
  #replaceSpare(): void {
    if (!this.#options.spare || this.#idle.length > 0) return;
    try {
      this.#idle.push(this.#start());
    } catch {
      // The pool is closed, or no process can be started. The next job rejects with that error.
    }
  }

  /** The timer is also what keeps the parent alive while someone waits, since the processes do not. */
  async #withWatchdog<Result>(python: PythonProcess, work: () => Promise<Result>): Promise<Result> {
    const giveUp = (): void => void python.kill(new PythonRunnerError('failed', 'The Python process did not respond.'));
    const timer = setTimeout(giveUp, unresponsiveAfter + this.#options.timeLimit);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }

  #start(): PooledProcess {
    const python = this.#spawn();
    const ready = this.#boot(python);
    ready.catch((error) => python.kill(error));
    return { python, ready };
  }

  async #boot(python: PythonProcess): Promise<void> {
    this.#snapshot ??= this.#loadSnapshot().catch((error) => {
      this.#snapshot = undefined;
      throw error;
    });
    // If the process is killed meanwhile, there is no need to wait: `send` then rejects with the reason.
    const snapshot = await Promise.race([this.#snapshot, python.ended.then(() => new Uint8Array())]);
    await python.send({ type: 'boot', snapshot, limits: { time: this.#options.timeLimit, memory: memoryLimit } });
  }

  async #loadSnapshot(): Promise<Uint8Array> {
    const { cacheDirectory } = this.#options;
    const directories = cacheDirectory === false ? [] : cacheDirectory ? [cacheDirectory] : defaultCacheDirectories();
    return cachedSnapshot(directories, await snapshotName(findInstallation()), () => this.#makeSnapshot());
  }

  async #makeSnapshot(): Promise<Uint8Array> {
    if (!this.#anyoneNeedsSnapshot()) throw new PythonRunnerError('failed', 'Python was stopped as it started.');
    const python = this.#spawn();
    this.#snapshotMaker = python;
    const timer = setTimeout(() => python.kill(), unresponsiveAfter).unref();
    try {
      const reply = await python.send({ type: 'make_snapshot' });
      if (reply.type !== 'snapshot') throw new PythonRunnerError('failed', 'Python made no start-up snapshot.');
      return reply.bytes;
    } finally {
      clearTimeout(timer);
      await python.kill();
    }
  }

  #anyoneNeedsSnapshot(): boolean {
    return [...this.#living].some((python) => python.usable && python !== this.#snapshotMaker);
  }

  /** An aborted first check must not leave a process behind. */
  async #abandonSnapshot(): Promise<void> {
    if (!this.#snapshotMaker?.usable) return;
    this.#snapshot = undefined;
    await this.#snapshotMaker.kill();
  }

  #spawn(): PythonProcess {
    if (this.#closed) throw this.#closed;
    const python = new PythonProcess(findInstallation());
    this.#living.add(python);
    void python.ended.then(() => this.#living.delete(python));
    return python;
  }
}
