import type { AnyEventObject, StateValue } from 'xstate';

/**
 * What `verify` needs to know of a flow beyond its machine and its schemas. Every field is optional.
 *
 * @example
 * verify: { messages: ['Monday', 'whenever'], outcomes: { extract: { thresholds: { confidence: [0.7] } } } }
 */
export interface Exploration<TContext = unknown> {
  /**
   * One sample of each kind of message that the machine tells apart. Each is sent both fresh and stale, as are the
   * `choices` on offer. A function may choose by the state and by what `key` keeps of the context. Before the first turn
   * it gets neither. Default: a word and a blank.
   */
  messages?: readonly string[] | Samples<TContext>['choose'];
  /**
   * The languages to try, as BCP 47 tags, after the search in which no message names one (so `locale` is `en`).
   * Default: `['zh-TW', 'zh-CN']`. Add those that the flow has texts for, or give `[]` if it never reads the language.
   */
  languages?: readonly string[];
  /** Samples for `dispatch`. Default, for each type with no sample here: the classes of its schema. */
  events?: readonly AnyEventObject[];
  /**
   * What the output schemas do not say, by the names of tasks and effects in `setup({ actors })`. Where two machines
   * use one name, put the child machine's name first, as in `booking/submit`.
   */
  outcomes?: Record<string, OutcomeClasses>;
  /**
   * What makes two contexts the same state, as JSON: keep what guards and rules read, and leave out text.
   * Default: the whole context, apart from ids made of `seed` and times made of `now`.
   */
  key?(context: TContext, state: StateValue): unknown;
  /** The same for child machines, by their names in `setup({ actors })`. */
  childKeys?: Record<string, (context: never, state: StateValue) => unknown>;
  /**
   * How many effects may have outlasted their states while the conversation goes on. Each one more multiplies the
   * states, and 1 is enough if the machine handles each `effect.late` by itself. Default: 2.
   */
  lateEffects?: number;
  /** States that this flow's options switch off, by dotted path. They are reported as such, and not as never reached. */
  switchedOff?: readonly string[];
}

/** Fields are named by dotted paths that pass through arrays, such as `items.price`; the empty path is the output itself. */
export interface OutcomeClasses {
  /** Numbers that guards or rules compare a field with. The field is tried just below, at and just above each. */
  thresholds?: Record<string, readonly number[]>;
  /** The values to try for a field, in place of those derived from its schema. */
  values?: Record<string, readonly unknown[]>;
  /** Whole outputs to try, in place of the derived ones. A function gets the actor's input and those derived. */
  outputs?: readonly unknown[] | ((input: never, derived: never[]) => readonly unknown[]);
  /** Each `error.code` that the machine tells apart. A failure with no code is always tried. */
  errorCodes?: readonly string[];
}

/** A method's parameters are compared loosely, which lets a flow with a typed context pass for any flow. */
interface Samples<TContext> {
  choose(state: StateValue | undefined, context?: TContext): readonly string[];
}
