import { rowCount, statement } from '../statement.js';
import type { ConversationKey, EngineDb } from './tables.js';
import type { DueFilter } from './timer-queue.js';

/** A worker's claim on an effect. It ends when another worker claims the effect, which raises `claims`. */
export interface Lease {
  conversation: ConversationKey;
  id: string;
  claims: number;
}

/** Effects that wait or whose lease has run out, unless an earlier one of their conversation has yet to start. */
export const findDueEffects = statement((db: EngineDb, { flow, version, now, limit }: DueFilter) =>
  db
    .selectFrom('turnstate_effects as e')
    .innerJoin('turnstate_conversations as c', 'c.key', 'e.conversation')
    .select(['e.conversation', 'e.id', 'e.claims', 'e.name', 'e.request', 'e.outcome', 'e.tries'])
    .select(['c.id as conversation_id', 'c.user_id'])
    .where('e.flow', '=', flow)
    .where('e.run_at', '<=', now)
    .where('c.flow_version', '<=', version)
    .where(({ not, exists, selectFrom, refTuple }) =>
      not(
        exists(
          selectFrom('turnstate_effects as earlier')
            .select('earlier.id')
            .whereRef('earlier.conversation', '=', 'e.conversation')
            .where('earlier.started', '=', 0)
            .where((inner) => inner(inner.refTuple('earlier.seq', 'earlier.place'), '<', refTuple('e.seq', 'e.place'))),
        ),
      ),
    )
    .orderBy('e.run_at')
    .limit(rowCount(limit)),
);

function leased(db: EngineDb, { conversation, id, claims }: Lease) {
  return db
    .updateTable('turnstate_effects')
    .where('conversation', '=', conversation)
    .where('id', '=', id)
    .where('claims', '=', claims);
}

export const claimEffect = statement((db: EngineDb, lease: Lease & { now: number; until: number }) =>
  leased(db, lease)
    .set((row) => ({ status: 'running', run_at: lease.until, claims: row('claims', '+', 1) }))
    .where('run_at', '<=', lease.now),
);

export const renewLease = statement((db: EngineDb, lease: Lease & { until: number }) =>
  leased(db, lease).set({ run_at: lease.until, started: 1 }).where('status', '=', 'running'),
);

export const postponeEffect = statement((db: EngineDb, lease: Lease & { retryAt: number; error: string | null }) =>
  leased(db, lease)
    .set({ status: 'waiting', run_at: lease.retryAt, started: 1, error: lease.error })
    .where('status', '=', 'running'),
);

interface KeptOutcome extends Lease {
  status: 'waiting' | 'parked';
  retryAt: number | null;
  outcome: string;
  tries: number;
  error: string;
}

export const keepOutcome = statement((db: EngineDb, kept: KeptOutcome) => {
  const { status, retryAt, outcome, tries, error } = kept;
  return leased(db, kept)
    .set({ status, run_at: retryAt, started: 1, outcome, tries, error })
    .where('status', '=', 'running');
});

export const dropEffect = statement((db: EngineDb, { conversation, id }: Lease) =>
  db
    .deleteFrom('turnstate_effects')
    .where('conversation', '=', conversation)
    .where('id', '=', id)
    .where('status', '=', 'running'),
);
