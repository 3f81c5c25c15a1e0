import type { Clock } from '../runtime/clock.js';

export interface ManualClock extends Clock {
  /** Moves time on, and ends the deadlines that it passes. Then `await engine.runDue()` fires the timers. */
  advance(ms: number): void;
}

/**
 * A clock that stands still until it is advanced. Default start: 2030-01-01, midnight UTC.
 *
 * @example
 * const clock = manualClock();
 * const engine = await createEngine({ database: ':memory:', flows, clock });
 * clock.advance(24 * 60 * 60 * 1000);
 * await engine.runDue();
 */
export function manualClock(start: number = Date.UTC(2030, 0, 1)): ManualClock {
  const waiting = new Set<{ dueAt: number; callback: () => void }>();
  let now = start;
  return {
    now: () => now,
    after(ms, callback) {
      const timeout = { dueAt: now + ms, callback };
      waiting.add(timeout);
      return () => void waiting.delete(timeout);
    },
    advance(ms) {
      now += ms;
      for (const timeout of [...waiting].sort((a, b) => a.dueAt - b.dueAt)) {
        if (timeout.dueAt <= now && waiting.delete(timeout)) timeout.callback();
      }
    },
  };
}
