import { rowCount, statement } from '../statement.js';
import type { ConversationKey, EngineDb } from './tables.js';

/** Older code leaves a conversation that newer code has written to that code. */
export interface DueFilter {
  flow: string;
  version: number;
  now: number;
  limit: number;
}

export const findDueTimers = statement((db: EngineDb, { flow, version, now, limit }: DueFilter) =>
  db
    .selectFrom('turnstate_conversations')
    .select(['key', 'id', 'seq', 'wake_tries'])
    .where('flow', '=', flow)
    .where('wake_at', '<=', now)
    .where('flow_version', '<=', version)
    .orderBy('wake_at')
    .limit(rowCount(limit)),
);

interface TimerClaim {
  key: ConversationKey;
  seq: number;
  now: number;
  until: number;
}

/** Only spares other workers the effort: the version check is what makes a timer fire once. */
export const claimTimer = statement((db: EngineDb, { key, seq, now, until }: TimerClaim) =>
  db
    .updateTable('turnstate_conversations')
    .set({ wake_at: until })
    .where('key', '=', key)
    .where('seq', '=', seq)
    .where('wake_at', '<=', now),
);

interface TimerRetry {
  key: ConversationKey;
  seq: number;
  /** Null parks the timer. */
  retryAt: number | null;
  tries: number;
  error: string | null;
}

export const postponeTimer = statement((db: EngineDb, { key, seq, retryAt, tries, error }: TimerRetry) =>
  db
    .updateTable('turnstate_conversations')
    .set({ wake_at: retryAt, wake_tries: tries, wake_error: error })
    .where('key', '=', key)
    .where('seq', '=', seq),
);

/** For a conversation that was woken with nothing due, as when a migration has moved or removed its timer. */
export const resetTimer = statement(
  (db: EngineDb, { key, seq, wakeAt }: { key: ConversationKey; seq: number; wakeAt: number | null }) =>
    db
      .updateTable('turnstate_conversations')
      .set({ wake_at: wakeAt, wake_tries: 0, wake_error: null })
      .where('key', '=', key)
      .where('seq', '=', seq),
);
