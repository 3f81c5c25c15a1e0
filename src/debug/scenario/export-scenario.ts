import type { Archive } from '../../engine/archive.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import type { Fork } from '../fork/fork.js';
import { keptTurns, requireConversation, type TurnSpan } from '../read-conversation.js';
import { writeScenario } from './write-scenario.js';

/** Writes a stored conversation, or a fork with the turns that it shares, as the text of a scenario file. */
export async function exportScenario(archive: Archive, source: string | Fork, span: TurnSpan = {}): Promise<string> {
  const fork = typeof source === 'string' ? undefined : source;
  const conversation = await requireConversation(archive, fork?.conversationId ?? String(source));
  const turns: StoredTurn[] = [];
  for await (const turn of keptTurns(archive, conversation, { to: fork?.at ?? span.to })) turns.push(turn);
  turns.push(...(fork?.turns ?? []));
  const start = turns[0]?.seq === 1 ? undefined : turns.shift();
  return writeScenario({ conversation, start, turns }, { times: true, seeds: true });
}
