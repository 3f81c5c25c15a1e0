import type { Proposal, ReaderInput, TopicProposal } from '../../../machines/dialogue/proposal.js';
import type { DialogueSettings } from '../../../machines/dialogue/settings.js';
import type { CallContext } from '../../model/ask-model.js';

/** Turns a message into proposals. It decides nothing: the machines' guards do. */
export type Reader = (input: ReaderInput, call: CallContext & { now: number }) => Promise<Proposal[]>;

/** What every reader works from. */
export interface Knowledge {
  settings: DialogueSettings;
  /** The forms and FAQ entries that a text may be about, best first. */
  topicsIn(text: string, signal: AbortSignal | undefined): Promise<TopicProposal[]>;
}
