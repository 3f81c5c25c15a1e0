import type { z } from 'zod';
import type { Outcome } from '../../machines/protocol.js';
import type { Clock } from './clock.js';
import { describeIssues } from './describe-issues.js';
import { toFailure } from './errors.js';
import { plainCopy } from './plain-data.js';

export interface CallOptions {
  name: string;
  output: z.ZodType | undefined;
  timeout: number;
  clock: Clock;
  /** `error` is what was thrown, for the developer; the outcome holds only what is safe to store. */
  onEnd(outcome: Outcome, error?: unknown): void;
}

export class InvalidOutputError extends Error {
  override readonly name = 'InvalidOutputError';
  readonly code = 'invalid_output';
}

class TimeoutError extends Error {
  override readonly name = 'TimeoutError';
  readonly code = 'timeout';
}

/** One attempt at a task or an effect, under a deadline. It ends once; whatever arrives later is discarded. */
export class Call {
  readonly #options: CallOptions;
  readonly #cancelDeadline: () => void;
  #controller: AbortController | undefined;
  #ended = false;

  constructor(options: CallOptions) {
    const { name, timeout, clock } = options;
    this.#options = options;
    this.#cancelDeadline = clock.after(timeout, () => {
      const error = new TimeoutError(`"${name}" gave no result within ${timeout} ms.`);
      this.#fail(error);
      this.abandon(error);
    });
  }

  /** Made on first use: an AbortController costs more than many a task. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  async start(run: () => unknown): Promise<void> {
    let output: unknown;
    try {
      output = this.#checked(await run());
    } catch (error) {
      return this.#fail(error);
    }
    if (this.#end()) this.#options.onEnd(output === undefined ? { ok: true } : { ok: true, output });
  }

  /** Aborts the signal. `onEnd` will not be called after this. */
  abandon(reason?: Error): void {
    this.#end();
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }

  #checked(output: unknown): unknown {
    const { name, output: schema } = this.#options;
    const parsed = schema?.safeParse(output);
    if (parsed?.error)
      throw new InvalidOutputError(`"${name}" returned something out of shape: ${describeIssues(parsed.error)}`);
    try {
      return plainCopy(parsed ? parsed.data : output, `${name}'s output`);
    } catch (cause) {
      throw new InvalidOutputError(toFailure(cause).message);
    }
  }

  #fail(error: unknown): void {
    if (this.#end()) this.#options.onEnd({ ok: false, error: toFailure(error) }, error);
  }

  /** Returns whether the call was still going. */
  #end(): boolean {
    const going = !this.#ended;
    this.#ended = true;
    this.#cancelDeadline();
    return going;
  }
}
