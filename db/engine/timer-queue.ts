import { rowCount, statement } from '../statement.js';
import type { ConversationKey, EngineDb } from './tables.js';

/** `version` keeps an older deployment away from conversations that a newer one has written. */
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

/** The claim only saves other workers the effort. The version check is what makes a timer fire once. */
export const claimTimer = statement((db: EngineDb, { key, seq, now, until }: TimerClaim) =>
  db
    .updateTable('turnstate_conversations')
    .set({ wake_at: until })
    .where('key', '=', key)
    .where('seq', '=', seq)
    .where('wake_at', '<=', now),
);

interface TimerUpdate {
  key: ConversationKey;
  seq: number;
  /** Null if no timer is left or, with an error, to park it. */
  wakeAt: number | null;
  tries: number;
  error: string | null;
}

export const rescheduleTimer = statement((db: EngineDb, { key, seq, wakeAt, tries, error }: TimerUpdate) =>
  db
    .updateTable('turnstate_conversations')
    .set({ wake_at: wakeAt, wake_tries: tries, wake_error: error })
    .where('key', '=', key)
    .where('seq', '=', seq),
);
