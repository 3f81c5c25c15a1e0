import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  claimEffect,
  dropEffect,
  findDueEffects,
  keepOutcome,
  type Lease,
  postponeEffect,
  renewLease,
} from '../../db/engine/effect-queue.js';
import type { ConversationKey } from '../../db/engine/tables.js';
import type { Outcome } from '../../machines/protocol.js';
import { messageOf } from '../runtime/errors.js';
import type { Flow } from '../runtime/flow.js';
import { type Attempt, attemptEffect, type EffectToRun } from './attempt-effect.js';
import { backOff, nextTry } from './back-off.js';
import type { EngineContext } from './context.js';
import { InFlight } from './in-flight.js';
import { isStorageFailure } from './storage-errors.js';
import type { Committed } from './take-turn.js';
import type { Turns } from './turns.js';

const maxPickedUp = 256;

interface Job extends EffectToRun {
  lease: Lease;
  /** Absent until the first renewal, which is due at once. */
  renewAt?: number;
  /** Set if the effect has already run, and only the turn that applies its outcome failed. */
  outcome?: Outcome | undefined;
  tries: number;
  attempt?: Attempt;
}

/** Runs committed effects under a lease, and delivers each outcome to its conversation. */
export class EffectWorker {
  readonly running = new InFlight();
  readonly #jobs = new Map<string, Job>();
  readonly #context: EngineContext;
  readonly #turns: Turns;
  readonly #stopping = new AbortController();
  #pickedUp = 0;

  constructor(context: EngineContext, turns: Turns) {
    this.#context = context;
    this.#turns = turns;
    setMaxListeners(0, this.#stopping.signal);
  }

  isRunning(conversation: ConversationKey, id: string): boolean {
    return this.#jobs.has(`${conversation}/${id}`);
  }

  /** Starts the effects that a turn has just committed under this process's lease. */
  startClaimed({ flow, conversationId, userId, key, claimed }: Committed): void {
    for (const { id, name, request } of claimed) {
      const lease = { conversation: key, id, claims: 1 };
      void this.#start({ flow, conversationId, userId, name, request, lease, tries: 0 });
    }
  }

  /** Claims what is due and starts on it. Resolves to how much it found. */
  async poll(flow: Flow): Promise<number> {
    const { store, clock, limits } = this.#context;
    const now = clock.now();
    const limit = Math.max(0, maxPickedUp - this.#pickedUp);
    const { rows } = await findDueEffects(store.db, { flow: flow.id, version: flow.version, now, limit });
    const pickUp = async (row: (typeof rows)[number]): Promise<void> => {
      const { conversation, id, claims, name, tries } = row;
      if (this.isRunning(conversation, id)) return;
      const { numAffectedRows } = await store.write((db) =>
        claimEffect(db, { conversation, id, claims, now, until: now + limits.lease }),
      );
      if (!numAffectedRows) return;
      this.#pickedUp++;
      void this.#start({
        flow,
        conversationId: row.conversation_id,
        userId: row.user_id,
        name,
        request: JSON.parse(row.request),
        lease: { conversation, id, claims: claims + 1 },
        outcome: row.outcome === null ? undefined : JSON.parse(row.outcome),
        tries,
      }).then(() => this.#pickedUp--);
    };
    await Promise.all(rows.map(pickUp));
    return rows.length;
  }

  /** A job's first renewal also records that it has started, which lets its conversation's next effect start. */
  async renewLeases(): Promise<void> {
    const now = this.#context.clock.now();
    const due = [...this.#jobs.values()].filter(({ renewAt = 0 }) => renewAt <= now);
    await Promise.all(due.map((job) => this.#renew(job)));
  }

  /** Abandons the running attempts, and leaves their effects for another engine. */
  stop(): void {
    this.#stopping.abort();
    for (const job of this.#jobs.values()) job.attempt?.abandon();
  }

  #start(job: Job): Promise<void> {
    const name = `${job.lease.conversation}/${job.lease.id}`;
    this.#jobs.set(name, job);
    // If a write fails here, the lease runs out and the effect is picked up again.
    const work = this.#run(job).catch((error) => this.#context.onError(error, { during: 'poll' }));
    return this.running.add(work.then(() => void this.#jobs.delete(name)));
  }

  async #run(job: Job): Promise<void> {
    if (job.outcome) return this.#deliver(job, job.outcome);
    if (this.#stopping.signal.aborted) return this.#postpone(job, 0, null);
    job.attempt = attemptEffect(this.#context, job, job.lease.claims);
    const ended = await job.attempt.ended;
    if (!ended) return this.#postpone(job, 0, null);
    const { outcome, final } = ended;
    if (!outcome.ok && !final) return this.#postpone(job, backOff(job.lease.claims), outcome.error.message);
    // A success counts whoever holds the lease. A failure counts only if no other worker has taken the effect over.
    if (outcome.ok || (await this.#renew(job))) await this.#deliver(job, outcome);
  }

  async #deliver(job: Job, outcome: Outcome): Promise<void> {
    const { store, clock, onError } = this.#context;
    const { flow, conversationId, name, lease } = job;
    // While the database is down the outcome is held here, so that the effect need not run again.
    for (let faults = 1; ; faults++) {
      try {
        const applied = await this.#turns.outcome(conversationId, lease.conversation, lease.id, outcome);
        if (!applied) await store.write((db) => dropEffect(db, lease));
        return;
      } catch (error) {
        onError(error, { during: 'outcome', flow: flow.id, conversationId, name });
        if (isStorageFailure(error) && !this.#stopping.signal.aborted) {
          await sleep(Math.min(backOff(faults), 1000), undefined, { signal: this.#stopping.signal }).catch(() => {});
          continue;
        }
        const tries = job.tries + 1;
        const retryAt = nextTry(tries, clock.now());
        const kept = { ...lease, retryAt, tries, outcome: JSON.stringify(outcome), error: messageOf(error) };
        await store.write((db) => keepOutcome(db, { ...kept, status: retryAt === null ? 'parked' : 'waiting' }));
        return;
      }
    }
  }

  async #postpone({ lease }: Job, pause: number, error: string | null): Promise<void> {
    const { store, clock } = this.#context;
    await store.write((db) => postponeEffect(db, { ...lease, retryAt: clock.now() + pause, error }));
  }

  /** Resolves to whether the lease is still ours. */
  async #renew(job: Job): Promise<boolean> {
    const { store, clock, limits } = this.#context;
    const now = clock.now();
    const { numAffectedRows } = await store.write((db) => renewLease(db, { ...job.lease, until: now + limits.lease }));
    job.renewAt = now + limits.lease / 3;
    return Boolean(numAffectedRows);
  }
}
