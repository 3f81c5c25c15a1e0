import { findFailedEffects, findParkedTimers } from '../../db/engine/failures.js';
import type { EngineDb } from '../../db/engine/tables.js';
import { nextTimer, type Timer, timerKey } from '../runtime/snapshot.js';
import type { EffectRequest } from './plan-commit.js';
import { decodeSnapshot } from './turn-codec.js';

/** Work that the engine has given up on. */
export interface FailedWork {
  /**
   * `failed_effect`: it failed for good, and the machine has been told. `parked_outcome` and `parked_timer`: the turn
   * kept failing, and waits for `retry`.
   */
  kind: 'failed_effect' | 'parked_outcome' | 'parked_timer';
  conversationId: string;
  userId: string;
  flow: string;
  /** The effect's or the timer's. */
  name: string;
  error: string;
  /** When the effect was committed, or the timer was due. */
  at: number;
  idempotencyKey?: string;
  input?: unknown;
}

const maxListed = 1000;

export async function listFailures(db: EngineDb): Promise<FailedWork[]> {
  const effects = (await findFailedEffects(db, maxListed)).map((row): FailedWork => {
    const { key, input }: EffectRequest = JSON.parse(row.request);
    return {
      kind: row.status === 'failed' ? 'failed_effect' : 'parked_outcome',
      conversationId: row.conversation_id,
      userId: row.user_id,
      flow: row.flow,
      name: row.name,
      error: row.error ?? '',
      at: row.created_at,
      idempotencyKey: key,
      input,
    };
  });
  const timers = (await findParkedTimers(db, maxListed)).map((row): FailedWork => {
    const timer = nextTimerIn(row.snapshot);
    return {
      kind: 'parked_timer',
      conversationId: row.id,
      userId: row.user_id,
      flow: row.flow,
      name: timer ? timerKey(timer) : 'unknown',
      error: row.wake_error ?? '',
      at: timer?.dueAt ?? row.updated_at,
    };
  });
  return [...effects, ...timers].sort((a, b) => b.at - a.at);
}

/** A snapshot that cannot be read is one reason for a timer to be parked, and must not hide the whole list. */
function nextTimerIn(snapshot: string): Timer | undefined {
  try {
    return nextTimer(decodeSnapshot(snapshot).timers);
  } catch {
    return undefined;
  }
}
