import type { Archive, Conversation } from '../../engine/archive.js';
import { flowNamed } from '../../engine/context.js';
import { Inspection, type Inspector } from '../../engine/inspection.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import { messageOf } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { loadSnapshot } from '../../runtime/load-snapshot.js';
import { keptTurns, requireConversation } from '../read-conversation.js';
import type { ConversationReplay } from './findings.js';
import { Replayer } from './replayer.js';

/**
 * Runs a stored conversation again on the archive's flow, from its recorded outcomes, and says what differs. It calls
 * no model, runs no effect and stores nothing. `inspect` is as for `createEngine`.
 *
 * @example
 * const { differences } = await replayConversation(archive, 'c-1');
 */
export async function replayConversation(
  archive: Archive,
  conversationId: string,
  { inspect }: { inspect?: Inspector | undefined } = {},
): Promise<ConversationReplay> {
  const conversation = await requireConversation(archive, conversationId);
  const inspection = inspect && new Inspection(inspect);
  return replayOn(flowNamed(archive.flows, conversation.flow), archive, conversation, inspection);
}

export async function replayOn(
  flow: Flow,
  archive: Archive,
  conversation: Conversation,
  inspection?: Inspection,
): Promise<ConversationReplay> {
  const { conversationId } = conversation;
  const replayer = new Replayer(flow, conversation);
  const differences: ConversationReplay['differences'] = [];
  let turns = 0;
  let last: StoredTurn | undefined;
  for await (const turn of keptTurns(archive, conversation)) {
    last = turn;
    const watch = inspection?.watch(flow, conversationId, turn.seq);
    const replayed = replayer.take(turn, watch?.inspect);
    if (!replayed) continue;
    watch?.publish();
    turns++;
    for (const difference of replayed.differences) {
      if (differences.some(({ kind }) => kind === difference.kind)) continue;
      differences.push({
        ...difference,
        conversationId,
        seq: turn.seq,
        text: turn.text,
        version: turn.snapshot.version,
      });
    }
    if (differences.some(({ kind }) => kind === 'route')) break;
  }
  const turnsLeftOut = (last?.seq ?? 0) - turns;
  const [latest] = last?.seq === conversation.seq ? [last] : await archive.turns(conversationId, { last: 1 });
  return { conversationId, flow: flow.id, turns, turnsLeftOut, differences, unloadable: whyUnloadable(flow, latest) };
}

function whyUnloadable(flow: Flow, latest: StoredTurn | undefined): string | null {
  if (!latest || latest.snapshot.machine.status === 'done') return null;
  try {
    loadSnapshot(flow, latest.snapshot);
    return null;
  } catch (error) {
    return messageOf(Object(error).cause ?? error);
  }
}
