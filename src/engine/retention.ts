import { deleteConversations, flushLog, pruneTurns } from '../../db/engine/retention.js';
import { TurnstateError } from '../runtime/errors.js';
import { forFlows } from './open-store.js';
import { flowNamed, type Setting } from './setting.js';

export type EraseTarget =
  { userId: string; conversationId?: undefined } | { conversationId: string; userId?: undefined };

export async function erase(
  { store, flows }: Setting,
  { userId, conversationId }: EraseTarget,
): Promise<{ conversations: number }> {
  const value = userId ?? conversationId;
  if (typeof value !== 'string' || (userId !== undefined && conversationId !== undefined)) {
    throw new TurnstateError('invalid_options', 'erase takes either { userId } or { conversationId }.');
  }
  const conversations = await store.transaction(async (transaction) => {
    const db = forFlows(transaction);
    const erased = await deleteConversations(transaction, userId === undefined ? 'id' : 'user_id', value);
    for (const { id, flow, user_id } of erased) {
      // Without its flow a conversation's business rows would be left behind, so this throws and nothing is erased.
      const owner = flowNamed(flows, flow);
      if (userId === undefined) await owner.erase?.({ db, userId: user_id, conversationId: id });
    }
    if (userId !== undefined) for (const flow of flows) await flow.erase?.({ db, userId });
    return erased.length;
  });
  await flushLog(store);
  return { conversations };
}

export async function prune({ store }: Setting, { before }: { before: Date | number }): Promise<{ turns: number }> {
  const time = before instanceof Date ? before.getTime() : before;
  if (!Number.isFinite(time))
    throw new TurnstateError('invalid_options', 'prune takes { before }: a Date, or milliseconds since 1970.');
  return { turns: await pruneTurns(store, time) };
}
