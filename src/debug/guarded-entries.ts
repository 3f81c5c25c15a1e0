import type { TraceEntry } from '../runtime/trace.js';
import type { GuardResult } from './explain/explanation.js';

/** An entry of a turn's trace, with the guards that were checked just before it. */
export interface GuardedEntry {
  guards: GuardResult[];
  /** Undefined for guards at the end of the turn, which led to nothing. */
  entry: Exclude<TraceEntry, { type: 'guard' | 'record' }> | undefined;
}

export function guardedEntries(trace: readonly TraceEntry[]): GuardedEntry[] {
  const groups: GuardedEntry[] = [];
  let guards: GuardResult[] = [];
  for (const entry of trace) {
    if (entry.type === 'guard') guards.push(entry);
    else if (entry.type !== 'record') {
      groups.push({ guards, entry });
      guards = [];
    }
  }
  return guards.length ? [...groups, { guards, entry: undefined }] : groups;
}
