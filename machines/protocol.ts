/** What a machine receives from the engine, and what it may emit. Nothing else passes between them. */

export const locales = ['en', 'zh-TW', 'zh-CN'] as const;
export type Locale = (typeof locales)[number];

/** Reads a tag leniently (`zh_TW`, `zh-Hant`, `en-US`). A language with no texts becomes English. */
export function readLocale(tag: string): Locale {
  const [language, ...subtags] = tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  if (language !== 'zh') return 'en';
  if (subtags.includes('hans')) return 'zh-CN';
  return subtags.some((subtag) => ['hant', 'tw', 'hk', 'mo'].includes(subtag)) ? 'zh-TW' : 'zh-CN';
}

/** The `input` of a flow's machine, given once, when its conversation starts. */
export interface FlowInput {
  conversationId: string;
  userId: string;
  locale: Locale;
}

/** Time and randomness, recorded with the turn so that a machine which uses only these replays exactly. */
export interface Moment {
  /** When the turn began, in milliseconds since 1970. */
  now: number;
  /** Unique to this turn. Make ids from it, such as `${seed}-1`. */
  seed: string;
}

/** What the user wrote, exactly as typed. */
export interface Message extends Moment {
  type: 'message';
  text: string;
  /** The message answers a prompt that is no longer current: a double click, or the next bubble of a burst. */
  stale: boolean;
  locale: Locale;
}

/** How a task's or an effect's failure reaches `onError`, as `event.error`. */
export interface Failure {
  name: string;
  message: string;
  code?: string;
}

export type Outcome = { ok: true; output?: unknown } | { ok: false; error: Failure };

/** The outcome of an effect whose invoking state was left before it ended. */
export interface LateOutcome extends Moment {
  type: 'effect.late';
  /** The actor's name in `setup({ actors })`. */
  name: string;
  input: unknown;
  outcome: Outcome;
}

/** The events that every flow may receive. Add the flow's own with `|`. */
export type FlowEvent = Message | LateOutcome;

export interface Reply {
  text: string;
  from: 'assistant' | 'operator';
  /** What a client shows as buttons; choosing one sends it as a message. */
  choices?: string[];
}

export type ReplyOptions = { from?: Reply['from']; choices?: readonly string[] };
export type Said = { type: 'reply'; reply: Reply; opensPrompt: boolean };
export type PromptClosed = { type: 'prompt.close' };
export type Recorded<TRecord> = { type: 'record'; record: TRecord };

/** The type of a machine's `emitted`. `TRecord` is what the flow writes to its own tables. */
export type Emitted<TRecord = never> = Said | PromptClosed | Recorded<TRecord>;

/** A reply that leaves the open prompt, if any, as it is: `emit(say('Noted.'))`. */
export function say(text: string, { from = 'assistant', choices }: ReplyOptions = {}): Said {
  return { type: 'reply', reply: choices ? { text, from, choices: [...choices] } : { text, from }, opensPrompt: false };
}

/** A reply that opens a new prompt. Messages that answer an earlier one then arrive `stale`. */
export function ask(text: string, options?: ReplyOptions): Said {
  return { ...say(text, options), opensPrompt: true };
}

/** Nothing is being asked any more. */
export function closePrompt(): PromptClosed {
  return { type: 'prompt.close' };
}

/** Hands a value to the flow's `write`, which stores it in this turn's transaction. */
export function record<const TRecord>(value: TRecord): Recorded<TRecord> {
  return { type: 'record', record: value };
}
