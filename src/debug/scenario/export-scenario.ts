import type { Archive } from '../../engine/archive.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import { messageOf, TurnstateError } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { checkFork, type Fork } from '../fork/fork.js';
import { keptTurns, requireConversation, requireTurn, type TurnSpan } from '../read-conversation.js';
import { Replayer } from '../replay/replayer.js';
import { parseScenarios } from './parse-scenarios.js';
import { runScenario } from './run-scenario.js';
import { type Detail, type Transcript, writeScenario } from './write-scenario.js';

const fullDetail: Detail = { times: true, seeds: true };
const leastDetailFirst: Detail[] = [
  { times: false, seeds: false },
  { times: false, seeds: true },
  { times: true, seeds: false },
  fullDetail,
];

/**
 * Writes a stored conversation, or a fork with the turns that it shares, as the text of a scenario file. The file
 * expects what happened. It holds times and seeds only if the flow needs them to pass it, and begins with a snapshot
 * if earlier turns are pruned or left out.
 *
 * @example
 * await writeFile('refund.yaml', await exportScenario(archive, 'c-1', { to: 3 }));
 */
export async function exportScenario(archive: Archive, source: string | Fork, span: TurnSpan = {}): Promise<string> {
  const transcript = await transcriptOf(archive, source, span);
  const flow = archive.flows.find(({ id }) => id === transcript.conversation.flow);
  if (!flow) return writeScenario(transcript, fullDetail);

  const whole = inCurrentTerms(flow, transcript);
  for (const candidate of [whole, ...sinceLastUpgrade(whole)]) {
    for (const detail of leastDetailFirst) {
      const text = writeScenario(candidate, detail);
      if (whyItFails(text, [flow]) === undefined) return text;
    }
  }
  return writeScenario(
    whole,
    fullDetail,
    'This is what happened. When it was exported, the flow no longer went this way.',
  );
}

/** Undefined if the flows pass the scenarios in this text. */
export function whyItFails(text: string, flows: readonly Flow[], file?: string): string | undefined {
  try {
    for (const scenario of parseScenarios(text, file)) runScenario(scenario, { flows });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

async function transcriptOf(archive: Archive, source: string | Fork, { from = 1, to }: TurnSpan): Promise<Transcript> {
  const fork = typeof source === 'string' ? { conversationId: source, at: undefined, turns: [] } : checkFork(source);
  const conversation = await requireConversation(archive, fork.conversationId);
  if (to !== undefined && fork.at === undefined) await requireTurn(archive, conversation, to);
  const known: StoredTurn[] = [];
  for await (const turn of keptTurns(archive, conversation, { from: from - 1, to: fork.at ?? to })) known.push(turn);
  const wanted = [...known, ...fork.turns].filter(({ seq }) => seq >= from - 1 && seq <= (to ?? seq));

  // A turn with no kept turn before it can only be where the scenario starts.
  const start = wanted.findLast(({ seq }, index) => seq < from || (seq > 1 && wanted[index - 1]?.seq !== seq - 1));
  const turns = wanted.filter(({ seq }) => seq > (start?.seq ?? 0));
  if (turns.length) return { conversation, start, turns };
  throw new TurnstateError(
    'invalid_options',
    'There is no turn to export: the range holds none, or the turns before it have been pruned.',
  );
}

/** Restates an older version's turns with the current state names and views, as long as they replay the same way. */
function inCurrentTerms(flow: Flow, transcript: Transcript): Transcript {
  const { conversation, start, turns } = transcript;
  if (turns.every(({ snapshot }) => snapshot.version === flow.version)) return transcript;
  const replayer = new Replayer(flow, conversation);
  if (start) replayer.take(start);
  const restated = turns.map((turn) => {
    const replayed = replayer.take(turn);
    if (!replayed?.step || replayed.differences.some(({ kind }) => kind !== 'input')) return turn;
    const { state, view, trace } = replayed.step;
    return { ...turn, event: replayed.start.event, state, view, trace };
  });
  return { ...transcript, turns: restated };
}

function sinceLastUpgrade({ conversation, turns }: Transcript): Transcript[] {
  const index = turns.findLastIndex(({ snapshot }) => snapshot.version !== turns.at(-1)?.snapshot.version);
  return index < 0 ? [] : [{ conversation, start: turns[index], turns: turns.slice(index + 1) }];
}
