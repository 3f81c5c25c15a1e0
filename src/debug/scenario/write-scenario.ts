import { Document, isScalar, visit, YAMLSeq } from 'yaml';
import type { Outcome, Reply } from '../../../machines/protocol.js';
import type { Conversation } from '../../engine/archive.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import { languageOf } from '../../runtime/message.js';
import { describeState, type Snapshot } from '../../runtime/snapshot.js';
import { recordsOf } from '../../runtime/step.js';
import type { TaskEntry, TraceEntry } from '../../runtime/trace.js';
import { isGeneratedId } from '../../runtime/xstate-internals.js';
import { timerName } from '../timer-name.js';

export interface Transcript {
  conversation: Conversation;
  /** The turn before the first of `turns`, unless they begin the conversation. */
  start: StoredTurn | undefined;
  turns: StoredTurn[];
}

/** What to write down beside each turn. Most machines need neither. */
export interface Detail {
  times: boolean;
  seeds: boolean;
}

const longestInline = 72;

export function writeScenario({ conversation, start, turns }: Transcript, detail: Detail, note?: string): string {
  const locale = languageOf((start ?? turns[0])?.snapshot).language;
  const document = new Document(
    {
      flow: conversation.flow,
      conversation: conversation.conversationId,
      user: conversation.userId,
      ...(locale && { locale }),
      exact: true,
      ...(start && { start: { turn: start.seq, snapshot: start.snapshot } }),
      turns: turns.map((turn, index) => {
        const before = turns[index - 1]?.snapshot ?? start?.snapshot;
        return {
          ...inputOf(turn, before, before ? languageOf(before).language : locale),
          ...((detail.times || (start && index === 0)) && { at: new Date(turn.at).toISOString() }),
          ...(detail.seeds && { seed: turn.seed }),
          ...scriptOf(turn.trace),
          expect: expectationsOf(turn),
        };
      }),
    },
    { aliasDuplicateObjects: false },
  );
  if (note) document.commentBefore = note.replace(/^/gm, ' ');
  return render(document);
}

function inputOf({ event }: StoredTurn, before: Snapshot | undefined, languageBefore: string | undefined): object {
  switch (event.type) {
    case 'message': {
      const { language } = languageOf(event);
      return {
        message: event.text,
        ...(event.stale && { stale: true }),
        // Version 0.1.0 stored a change back to English as no language.
        ...(language !== languageBefore && { locale: language ?? event.locale }),
        ...(event.data !== undefined && { data: event.data }),
      };
    }
    case 'dispatch':
      return { dispatch: event.event };
    case 'timer':
      return { timer: timerName(event.key) };
    case 'outcome': {
      const oldest = before?.effects.find(({ name }) => name === event.name);
      return { outcome: oldest?.id === event.effectId ? event.name : event.effectId, ...outcomeFields(event.outcome) };
    }
  }
}

/** A map from names to outputs where that is enough. Otherwise a list, which can hold failures and time-outs. */
function scriptOf(trace: readonly TraceEntry[]): object {
  const entries = trace.filter((entry) => entry.type === 'task' || entry.type === 'timer');
  if (!entries.length) return {};
  const outputs = new Map<string, unknown>();
  for (const entry of entries) {
    if (entry.type === 'task' && entry.outcome.ok && entry.outcome.output !== undefined) {
      outputs.set(labelOf(entry), entry.outcome.output);
    }
  }
  if (outputs.size === entries.length) return { tasks: outputs };
  return {
    tasks: entries.map((entry) =>
      entry.type === 'timer'
        ? { timer: timerName(entry.key) }
        : { task: labelOf(entry), ...outcomeFields(entry.outcome) },
    ),
  };
}

function labelOf({ actor, id, name }: TaskEntry): string {
  if (isGeneratedId(id)) return name;
  return actor ? `${actor}/${id}` : id;
}

function outcomeFields(outcome: Outcome): object {
  if (outcome.ok) return { output: outcome.output };
  const { name, message, code } = outcome.error;
  return { error: name === 'Error' && code === undefined ? message : outcome.error };
}

function expectationsOf({ replies, state, view, trace, handled }: StoredTurn): object {
  const records = recordsOf(trace);
  const effects = trace.flatMap((entry) => {
    if (entry.type !== 'effect') return [];
    return [entry.input === undefined ? entry.name : { [entry.name]: entry.input }];
  });
  return {
    ...(replies.length > 0 && { replies: replies.map(replyOf) }),
    state: describeState(state),
    ...(JSON.stringify(view) !== '{}' && { view }),
    ...(records.length > 0 && { records }),
    ...(effects.length > 0 && { effects }),
    ...(!handled && { handled }),
  };
}

function replyOf({ text, from, choices, data }: Reply): unknown {
  if (from === 'assistant' && !choices && data === undefined) return text;
  return { text, ...(from !== 'assistant' && { from }), choices, data };
}

/** Control characters, characters that an editor hides, and those that YAML 1.1 treats as line breaks. */
const invisible = /[^\P{Cc}\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;

function render(document: Document): string {
  visit(document, {
    Collection(key, node, path) {
      const text = JSON.stringify(node);
      const isOutline = path.length < 6 || (isScalar(Object(path.at(-1)).key) && isList(path.at(-1)));
      if (key !== 'key' && !isOutline && text.length <= longestInline && !text.includes('\\n')) node.flow = true;
    },
    Scalar(_, node) {
      if (typeof node.value !== 'string') return;
      // Block scalars keep white space at the ends of lines only until an editor trims it.
      if (node.value.search(invisible) >= 0 || /^\s|[^\S\n]$|[^\S\n]\n|\n\n$/.test(node.value))
        node.type = 'QUOTE_DOUBLE';
    },
  });
  const turns = document.get('turns');
  if (turns instanceof YAMLSeq) for (const turn of turns.items.slice(1)) turn.spaceBefore = true;
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(invisible, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Replies, tasks, records and effects read best one to a line. */
function isList(pair: unknown): boolean {
  return ['replies', 'tasks', 'records', 'effects', 'expect'].includes(String(Object(pair).key));
}
