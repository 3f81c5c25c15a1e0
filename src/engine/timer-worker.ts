import type { ConversationKey } from '../../db/engine/tables.js';
import { claimTimer, findDueTimers, rescheduleTimer } from '../../db/engine/timer-queue.js';
import { messageOf } from '../runtime/errors.js';
import type { Flow } from '../runtime/flow.js';
import { nextTry } from './back-off.js';
import type { EngineContext } from './context.js';
import { InFlight } from './in-flight.js';
import { isStorageFailure } from './storage-errors.js';
import type { Turns } from './turns.js';

const maxAtOnce = 256;

interface DueTimer {
  key: ConversationKey;
  id: string;
  seq: number;
  wake_tries: number;
}

/** Fires timers that are due, in any conversation of this engine's flows. */
export class TimerWorker {
  readonly firing = new InFlight();
  readonly #context: EngineContext;
  readonly #turns: Turns;

  constructor(context: EngineContext, turns: Turns) {
    this.#context = context;
    this.#turns = turns;
  }

  /** More may be due than the last poll had room for. */
  get isSaturated(): boolean {
    return this.firing.size >= maxAtOnce;
  }

  /** Claims what is due and starts on it. Resolves to how much it found. */
  async poll(flow: Flow): Promise<number> {
    const { store, clock, limits, onError } = this.#context;
    const now = clock.now();
    const { rows } = await findDueTimers(store.db, {
      flow: flow.id,
      version: flow.version,
      now,
      limit: Math.max(0, maxAtOnce - this.firing.size),
    });
    const claim = async (due: DueTimer): Promise<void> => {
      const { numAffectedRows } = await store.write((db) => claimTimer(db, { ...due, now, until: now + limits.lease }));
      if (!numAffectedRows) return;
      // If the failure cannot be stored either, the claim runs out and the timer is tried again.
      this.firing.add(this.#fire(flow, due).catch((error) => onError(error, { during: 'poll' })));
    };
    await Promise.all(rows.map(claim));
    return rows.length;
  }

  async #fire(flow: Flow, { key, id, seq, wake_tries }: DueTimer): Promise<void> {
    const { store, clock, onError } = this.#context;
    try {
      const wakeAt = await this.#turns.timer(id);
      // Nothing is due if, for example, a migration has moved or removed the timer.
      if (wakeAt !== 'fired')
        await store.write((db) => rescheduleTimer(db, { key, seq, wakeAt, tries: 0, error: null }));
    } catch (error) {
      onError(error, { during: 'timer', flow: flow.id, conversationId: id });
      const tries = wake_tries + (isStorageFailure(error) ? 0 : 1);
      const wakeAt = nextTry(tries, clock.now());
      // Messages stop waiting for a timer that has an error, so a database outage must not be stored as one.
      const message = tries ? messageOf(error) : null;
      await store.write((db) => rescheduleTimer(db, { key, seq, wakeAt, tries, error: message }));
    }
  }
}
