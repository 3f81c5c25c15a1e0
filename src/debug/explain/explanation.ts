import type { StoredTurn } from '../../engine/stored-turn.js';
import type { Timer } from '../../runtime/snapshot.js';
import type { Usage } from '../../runtime/trace.js';
import type { Change } from '../changes.js';

export interface GuardResult {
  name: string;
  passed: boolean;
}

/** What a stored turn did, compared with the turn before. Plain JSON. */
export interface Explanation {
  /** The states that the flow's own machine passed through, beginning where the turn before left it. */
  states: string[];
  /** Where each child machine rests after the turn, such as `{ form: 'waiting.asking' }`. Absent if there is none. */
  childStates?: Record<string, string>;
  /** Every named guard that was asked, in order. */
  guards: GuardResult[];
  /** `opened` for a new question, `reopened` if it repeats that of the turn before, `kept` if the old one stands. */
  prompt: 'opened' | 'reopened' | 'kept' | 'closed' | 'none';
  /** What decided where the turn ended, such as `orderIdMissing passed`. Null if there was nothing to decide. */
  because: string | null;
  /** A child machine's paths begin with its invoke id and a slash. Null if the turn before has been pruned. */
  contextChanges: Change[] | null;
  timersSet: Timer[];
  timersCancelled: Timer[];
  /** The sums over the turn's tasks. */
  ms: number;
  usage: Usage;
}

export interface ExplainedTurn extends StoredTurn {
  explanation: Explanation;
}
