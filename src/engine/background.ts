import type { EngineContext } from './context.js';
import type { EffectWorker } from './effect-worker.js';
import { InFlight } from './in-flight.js';
import type { TimerWorker } from './timer-worker.js';

/** The pause between polls while they keep finding work. */
const busyInterval = 10;

/** The background loop: it renews leases and, if enabled, polls for due work. It uses real time, not the `clock`. */
export class Background {
  readonly #context: EngineContext;
  readonly #timers: TimerWorker;
  readonly #effects: EffectWorker;
  readonly #polls = new InFlight();
  readonly #polling: boolean;
  #phase: 'open' | 'stopping' | 'stopped' = 'open';
  #failing = false;
  #timeout: NodeJS.Timeout | undefined;

  constructor(context: EngineContext, timers: TimerWorker, effects: EffectWorker, polling: boolean) {
    this.#context = context;
    this.#timers = timers;
    this.#effects = effects;
    this.#polling = polling;
    this.#schedule(0);
  }

  /** Runs all due work, and any work that becomes due as a result, and waits for it. */
  async runDue(): Promise<void> {
    let working = true;
    while (working && this.#phase === 'open') {
      const found = await this.#polls.add(this.#poll());
      await this.#polls.drained();
      working = found + this.#timers.firing.size + this.#effects.running.size > 0;
      await this.#finished();
    }
  }

  /** Stops polling, gives running effects `effectWait` to end, and waits for their outcomes' turns. */
  async stop(): Promise<void> {
    this.#phase = 'stopping';
    await this.#polls.drained();
    const cutOff = setTimeout(() => this.#effects.stop(), this.#context.limits.effectWait);
    await this.#finished();
    clearTimeout(cutOff);
    this.#phase = 'stopped';
    clearTimeout(this.#timeout);
    await this.#polls.drained();
  }

  async #finished(): Promise<void> {
    await this.#timers.firing.drained();
    await this.#effects.running.drained();
  }

  #schedule(pause: number): void {
    if (this.#phase === 'stopped') return;
    this.#timeout = setTimeout(() => this.#polls.add(this.#tick()), pause);
    if (!this.#polling) this.#timeout.unref();
  }

  async #tick(): Promise<void> {
    const { limits, onError } = this.#context;
    let found = 0;
    try {
      await this.#effects.renewLeases();
      if (this.#polling && this.#phase === 'open') found = await this.#poll();
      this.#failing = false;
    } catch (error) {
      // An outage is reported once, not five times a second.
      if (!this.#failing) onError(error, { during: 'poll' });
      this.#failing = true;
    }
    const busy = found > 0 || this.#timers.isSaturated;
    this.#schedule(Math.min(busy ? busyInterval : limits.pollInterval, limits.pollInterval, limits.lease / 3));
  }

  async #poll(): Promise<number> {
    let found = 0;
    for (const flow of this.#context.flows) found += (await this.#effects.poll(flow)) + (await this.#timers.poll(flow));
    return found;
  }
}
