import type { Locale } from '../../../machines/protocol.js';
import type { ExplainedTurn } from '../../debug/explain/explanation.js';
import type { Conversation } from '../../engine/archive.js';

/** What the workbench's routes answer. The page shares these types; they are not a public API. */

export interface FlowSummary {
  id: string;
  version: number;
  suggestions: Partial<Record<Locale, string[]>>;
  /** The dotted paths of the states that a conversation can rest in. */
  states: string[];
  /** The events that the flow declares, each with a template of its fields to fill in. */
  events: Record<string, unknown>;
  /** Its effects, each with a template of its output. A child machine's is named like `form/submitForm`. */
  effects: Record<string, unknown>;
}

export interface Overview {
  flows: FlowSummary[];
  modelNotice: string | null;
}

/** Consecutive turns of a conversation, none of them newer than `conversation`. */
export interface TurnPage {
  conversation: Conversation;
  turns: ExplainedTurn[];
  /** Whether turns before these are kept. */
  hasEarlier: boolean;
}

/** A `Fork` whose turns are explained. It can be sent back as it is. */
export interface ExplainedFork {
  conversationId: string;
  at: number;
  turns: ExplainedTurn[];
}
