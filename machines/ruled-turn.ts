/** As much of a turn as the built-in rules read. They look at what it did, so a wrong guard cannot take them with it. */
export interface RuledTurn<TSnapshot> {
  before: TSnapshot;
  after: TSnapshot;
  event: { type: string; text?: string; stale?: boolean };
  trace: readonly RuledEntry[];
}

export interface RuledEntry {
  type: string;
  name?: string;
  input?: unknown;
  outcome?: { ok: boolean; output?: unknown };
  record?: unknown;
}

/** The tasks that a turn ran, and the effects that it asked for, under any of these names. */
export function callsTo({ trace }: RuledTurn<unknown>, ...actors: string[]): RuledEntry[] {
  return trace.filter(({ type, name = '' }) => (type === 'task' || type === 'effect') && actors.includes(name));
}
