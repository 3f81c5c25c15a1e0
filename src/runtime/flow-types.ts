import type { EventObject, MachineContext } from 'xstate';
import type { Emitted, FlowEvent, FlowInput } from '../../machines/protocol.js';

/** What is particular to one machine. Every field is optional. */
interface OwnTypes {
  context?: MachineContext;
  /** Events besides `message` and `effect.late`: those for `dispatch`, and those that the machine raises. */
  events?: EventObject;
  /** What the machine hands to `record`, and the flow's `write` receives. */
  records?: unknown;
  /** For a child machine. The flow's own machine always gets `FlowInput`. */
  input?: unknown;
  /** For a child machine. */
  output?: unknown;
}

type Given<TOwn, TField, TDefault> = TField extends keyof TOwn ? TOwn[TField] : TDefault;
type NoOtherFields<TOwn> = Record<Exclude<keyof TOwn, keyof OwnTypes>, never>;

/**
 * The `types` of a machine's `setup`, with no cast: its own, joined with what the engine sends and accepts.
 *
 * @example
 * setup({ types: flowTypes<{ context: { day: string | null }; records: Appointment }>() })
 */
export function flowTypes<TOwn extends OwnTypes & NoOtherFields<TOwn> = Record<never, never>>(): {
  context: Given<TOwn, 'context', Record<never, never>>;
  events: FlowEvent | Given<TOwn, 'events', never>;
  emitted: Emitted<Given<TOwn, 'records', never>>;
  input: Given<TOwn, 'input', FlowInput>;
  output: Given<TOwn, 'output', unknown>;
} {
  // XState reads only the type of this value.
  return {} as never;
}
