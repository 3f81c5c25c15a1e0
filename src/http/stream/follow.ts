import type { Archive, Conversation } from '../../engine/archive.js';
import type { HistoryEntry } from '../../runtime/history-entry.js';
import { historyOf, reload } from '../owned-conversation.js';

const batchSize = 50;

/**
 * The turns after `seen`, each once and in order, until the conversation is erased. A batch is empty when there is
 * nothing new. They are always read from the database, so it makes no difference which process committed them.
 */
export async function* follow(archive: Archive, start: Conversation, seen: number): AsyncGenerator<HistoryEntry[]> {
  let after = seen;
  let conversation: Conversation | undefined = start;
  while (conversation) {
    const entries: HistoryEntry[] | undefined =
      conversation.seq > after ? await historyOf(archive, conversation, { after, limit: batchSize }) : [];
    if (!entries) return;
    after = entries.at(-1)?.seq ?? after;
    yield entries;
    if (!entries.length) conversation = await reload(archive, conversation);
  }
}
