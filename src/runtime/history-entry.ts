import type { StateValue } from 'xstate';
import type { Reply } from '../../machines/protocol.js';
import type { TurnEvent } from './trace.js';

/** A stored turn as a transcript shows it. It holds no trace and no context, so no rubric or model prompt. */
export interface HistoryEntry {
  seq: number;
  /** When the turn began, in milliseconds since 1970. */
  at: number;
  kind: TurnEvent['type'];
  /** The user's message. Null if an event, a timer or an effect's outcome started the turn. */
  text: string | null;
  /** The message's language, if a caller had given one by then. */
  language?: string;
  /** The JSON that was sent with the message, if any. */
  data?: unknown;
  replies: Reply[];
  view: unknown;
  state: StateValue;
  promptId: string | null;
  handled: boolean;
  requestId: string | null;
  /** For an effect's outcome, the `seq` of the turn that asked for the effect, or for the first of a chain. */
  cause: number | null;
}
