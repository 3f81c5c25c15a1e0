/** What a machine receives from the engine, and what it may emit. Nothing else passes between them. */

export const locales = ['en', 'zh-TW', 'zh-CN'] as const;
export type Locale = (typeof locales)[number];

const longestTag = 100;

/** The nearest of the three locales to a tag such as `zh_TW` or `zh-Hant`. Any language but Chinese gives English. */
export function readLocale(tag: string): Locale {
  const [language, ...subtags] = tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  if (language !== 'zh') return 'en';
  if (subtags.includes('hans')) return 'zh-CN';
  return subtags.some((subtag) => ['hant', 'tw', 'hk', 'mo'].includes(subtag)) ? 'zh-TW' : 'zh-CN';
}

/**
 * The canonical BCP 47 form of a language tag, or undefined if it is malformed. It also reads a POSIX locale
 * (`en_US.UTF-8`, `C`), Java's `zh_TW_#Hant`, and the first entry of an Accept-Language header.
 */
export function readLanguage(text: string): string | undefined {
  const [first = ''] = text.split(/[.@,;:]/, 1);
  const tag = first.trim().replace('_#', '-').replaceAll('_', '-');
  if (/^(c|posix)$/i.test(tag)) return 'en';
  if (tag.length > longestTag) return undefined;
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    // Intl refuses some older forms that are still in use, such as `zh-cmn-Hans` and `no-NO-NY`.
    const language = /^([a-z]{2,3})(-[a-z\d]{2,8})+$/i.exec(tag)?.[1]?.toLowerCase();
    return language === 'zh' ? readLocale(tag) : language && readLanguage(language);
  }
}

/** The `input` of a flow's machine, given once, when its conversation starts. */
export interface FlowInput {
  conversationId: string;
  userId: string;
  /** The nearest of the three built-in locales to `language`. */
  locale: Locale;
  /**
   * The BCP 47 tag that a caller last gave as `locale`, such as `pt-BR`. Absent if none has been given. Read it by name:
   * `{ ...input }` does not copy it.
   */
  language?: string;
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
  /** True if the message answers a prompt that has since closed, for example after a double click. */
  stale: boolean;
  /** The nearest of the three built-in locales to `language`. */
  locale: Locale;
  /**
   * The BCP 47 tag given as `locale` with this message, or else with an earlier one. Absent if none has been given. Read
   * it by name: `{ ...event }` does not copy it.
   */
  language?: string;
  /** JSON sent with this message, such as a time zone. It is as untrusted as the text, so check it before use. */
  data?: unknown;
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
  /** The child machine that invoked it, as invoke ids joined by `/`. Absent if the flow's own machine did. */
  actor?: string;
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
  /** JSON for the client, such as a card to show. */
  data?: unknown;
}

export type ReplyOptions = { from?: Reply['from']; choices?: readonly string[]; data?: unknown };
export type Said = { type: 'reply'; reply: Reply; opensPrompt: boolean };
export type PromptClosed = { type: 'prompt.close' };
export type Recorded<TRecord> = { type: 'record'; record: TRecord };

/** The type of a machine's `emitted`. `TRecord` is what the flow writes to its own tables. */
export type Emitted<TRecord = never> = Said | PromptClosed | Recorded<TRecord>;

/** A reply that leaves the open prompt, if any, as it is: `emit(say('Noted.'))`. */
export function say(text: string, { from = 'assistant', choices, data }: ReplyOptions = {}): Said {
  const reply = { text, from, ...(choices && { choices: [...choices] }), ...(data !== undefined && { data }) };
  return { type: 'reply', reply, opensPrompt: false };
}

/** A reply that opens a new prompt. Messages that answer an earlier one then arrive `stale`. */
export function ask(text: string, options?: ReplyOptions): Said {
  return { ...say(text, options), opensPrompt: true };
}

/** Closes the open prompt, so that an answer to it arrives `stale`. */
export function closePrompt(): PromptClosed {
  return { type: 'prompt.close' };
}

/** Hands a value to the flow's `write`, which stores it in this turn's transaction. */
export function record<const TRecord>(value: TRecord): Recorded<TRecord> {
  return { type: 'record', record: value };
}
