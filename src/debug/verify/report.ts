import type { StateValue } from 'xstate';
import type { Reply } from '../../../machines/protocol.js';
import type { TraceEntry, TurnEvent } from '../../runtime/trace.js';
import type { TransitionId } from '../chart/chart.js';

/** What `verify` found out about one flow. Plain JSON. */
export interface Verification {
  flow: string;
  /** `failed` with a broken rule or a fault; otherwise `incomplete` with a gap; otherwise `passed`. */
  verdict: 'passed' | 'failed' | 'incomplete';
  rules: RuleResult[];
  faults: Fault[];
  /** Why the exploration proves less than it should. */
  gaps: Gap[];
  explored: {
    /** Distinct states between turns, by the flow's key. */
    states: number;
    /** Turns run to find them. */
    turns: number;
    /** Further turns, run to cross-check the key. */
    walkedTurns: number;
    /** Further turns, run in `classes.languages`. */
    languageTurns?: number;
    /** The states that were not reached, and that the flow says its options switch off. */
    switchedOff: string[];
    /** How many transitions the machines define. */
    transitions: number;
    /** No fault in itself, but a sign of a missing sample or of a transition that can go. */
    neverTaken: (TransitionId & { label: string })[];
  };
  /** The classes that a rule holds for. */
  classes: { messages: string[]; languages?: string[]; events: string[]; outcomes: TriedOutcomes[] };
}

export type RuleResult =
  { name: string; status: 'holds' | 'unproven' } | { name: string; status: 'broken'; conversation: ExampleTurn[] };

export interface Fault {
  kind: 'unreached' | 'dead_end' | 'no_on_error' | 'crash';
  message: string;
  /** The shortest conversation that shows it, for a dead end or a crash. */
  conversation?: ExampleTurn[];
}

export interface Gap {
  kind: 'classes' | 'limit' | 'key';
  message: string;
  /** For `key`: two conversations that the key takes for the same before their last turns, which then differ. */
  conversations?: [ExampleTurn[], ExampleTurn[]];
}

export interface TriedOutcomes {
  /** The task or the effect. */
  name: string;
  /** Distinct outcomes, failures included. */
  count: number;
  /** The values tried for each field of the output, by dotted path. */
  fields: Record<string, unknown[]>;
}

/** A turn of a conversation that `verify` made up. Its trace holds the outcome that each task was given. */
export interface ExampleTurn {
  event: TurnEvent;
  trace: readonly TraceEntry[];
  replies: Reply[];
  /** Absent if the turn crashed. */
  state?: StateValue;
}
