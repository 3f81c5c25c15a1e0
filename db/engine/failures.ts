import type { EngineDb } from './tables.js';

export function findFailedEffects(db: EngineDb, limit: number) {
  return db
    .selectFrom('turnstate_effects as e')
    .innerJoin('turnstate_conversations as c', 'c.key', 'e.conversation')
    .select([
      'c.id as conversation_id',
      'c.user_id',
      'e.flow',
      'e.name',
      'e.request',
      'e.status',
      'e.error',
      'e.created_at',
    ])
    .where('e.status', 'in', ['failed', 'parked'])
    .orderBy('e.created_at', 'desc')
    .limit(limit)
    .execute();
}

export function findParkedTimers(db: EngineDb, limit: number) {
  return db
    .selectFrom('turnstate_conversations as c')
    .select(['c.id', 'c.user_id', 'c.flow', 'c.wake_error', 'c.updated_at', 'c.snapshot'])
    .where('c.wake_error', 'is not', null)
    .where('c.wake_at', 'is', null)
    .orderBy('c.key', 'desc')
    .limit(limit)
    .execute();
}

/** Makes parked timers and outcomes due again, in one conversation or in all. Returns how many there were. */
export async function unpark(db: EngineDb, now: number, conversationId: string | undefined): Promise<number> {
  let timers = db
    .updateTable('turnstate_conversations')
    .set({ wake_at: now, wake_tries: 0, wake_error: null })
    .where('wake_error', 'is not', null)
    .where('wake_at', 'is', null);
  let outcomes = db
    .updateTable('turnstate_effects')
    .set({ status: 'waiting', run_at: now, tries: 0 })
    .where('status', '=', 'parked');
  if (conversationId !== undefined) {
    timers = timers.where('id', '=', conversationId);
    outcomes = outcomes.where(
      'conversation',
      '=',
      db.selectFrom('turnstate_conversations').select('key').where('id', '=', conversationId),
    );
  }
  const results = [await timers.executeTakeFirstOrThrow(), await outcomes.executeTakeFirstOrThrow()];
  return results.reduce((count, { numUpdatedRows }) => count + Number(numUpdatedRows), 0);
}
