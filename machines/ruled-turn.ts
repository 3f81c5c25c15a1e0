/** As much of a turn as the built-in rules read. They look at what it did, so a wrong guard cannot take them with it. */
export interface RuledTurn<TSnapshot> {
  before: TSnapshot;
  after: TSnapshot;
  event: { type: string; text?: string; stale?: boolean; name?: string; outcome?: RuledEntry['outcome'] };
  trace: readonly RuledEntry[];
  stored?: { before: StoredMachine | undefined; after: StoredMachine };
}

/** A machine between two turns, as it is stored. */
export interface StoredMachine {
  status?: 'done';
  value: unknown;
  context: Record<string, unknown>;
  children?: Record<string, { src: string; snapshot: StoredMachine | { status: string } }>;
}

export interface RuledEntry {
  type: string;
  name?: string;
  input?: unknown;
  outcome?: { ok: boolean; output?: unknown };
  record?: unknown;
}

/** The child machines, at any depth, that are running under one of these names in `setup({ actors })`. */
export function runningChildren(machine: StoredMachine | undefined, ...actors: string[]): StoredMachine[] {
  return Object.values(machine?.children ?? {}).flatMap(({ src, snapshot }) => {
    if (!('value' in snapshot) || snapshot.status === 'done') return [];
    return actors.includes(src) ? [snapshot] : runningChildren(snapshot, ...actors);
  });
}

/** The tasks that a turn ran, and the effects that it asked for, under any of these names. */
export function callsTo({ trace }: RuledTurn<unknown>, ...actors: string[]): RuledEntry[] {
  return trace.filter(({ type, name = '' }) => (type === 'task' || type === 'effect') && actors.includes(name));
}
