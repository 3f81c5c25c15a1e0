import { PythonRunnerError } from './runner-error.js';

interface Waiter {
  admit(): void;
  refuse(reason: unknown): void;
}

/** Lets a bounded number of jobs run and a bounded number wait, first come first served. */
export class Semaphore {
  readonly #waiters = new Set<Waiter>();
  readonly #maxWaiting: number;
  #free: number;

  constructor(count: number, maxWaiting: number) {
    this.#free = count;
    this.#maxWaiting = maxWaiting;
  }

  async acquire(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    if (this.#free > 0) {
      this.#free -= 1;
      return;
    }
    if (this.#waiters.size >= this.#maxWaiting) {
      throw new PythonRunnerError('busy', `${this.#maxWaiting} answers are already waiting to run. Try again shortly.`);
    }
    let leave = (): void => {};
    await new Promise<void>((admit, refuse) => {
      const waiter = { admit, refuse };
      this.#waiters.add(waiter);
      leave = () => {
        this.#waiters.delete(waiter);
        refuse(signal?.reason);
      };
      signal?.addEventListener('abort', leave);
    }).finally(() => signal?.removeEventListener('abort', leave));
  }

  release(): void {
    const [next] = this.#waiters;
    if (next) {
      this.#waiters.delete(next);
      next.admit();
    } else {
      this.#free += 1;
    }
  }

  refuseWaiting(reason: unknown): void {
    for (const waiter of this.#waiters) waiter.refuse(reason);
    this.#waiters.clear();
  }
}
