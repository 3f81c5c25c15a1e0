import type { TraceEntry } from '../runtime/trace.js';
import type { GuardResult } from './explain/explanation.js';

/** Something that happened in a turn, with the guards that were asked on the way to it. */
export interface Move {
  guards: GuardResult[];
  /** Undefined for guards at the end of the turn, which led to nothing. */
  entry: Exclude<TraceEntry, { type: 'guard' | 'record' }> | undefined;
}

export function movesOf(trace: readonly TraceEntry[]): Move[] {
  const moves: Move[] = [];
  let guards: GuardResult[] = [];
  for (const entry of trace) {
    if (entry.type === 'guard') guards.push(entry);
    else if (entry.type !== 'record') {
      moves.push({ guards, entry });
      guards = [];
    }
  }
  return guards.length ? [...moves, { guards, entry: undefined }] : moves;
}
