import { nextTimer, type Timer, timerKey } from '../runtime/snapshot.js';
import { readAfterEvent } from '../runtime/xstate-internals.js';

/** A timer as its author knows it: `confirm/xstate.after.patience.confirmation.waiting` gives `confirm/patience`. */
export function timerName(key: string): string {
  return key.replace(/[^/]+/g, (part) => readAfterEvent(part)?.delay ?? part);
}

/** The first to be due of the timers that have this key or name, with or without the path of a child machine. */
export function findTimer(timers: readonly Timer[], wanted: string): Timer | undefined {
  return (
    nextTimer(timers.filter((timer) => [timerKey(timer), timerName(timerKey(timer))].includes(wanted))) ??
    nextTimer(timers.filter((timer) => timerName(timer.id) === wanted))
  );
}

export function timerNames(timers: readonly Timer[]): string[] {
  return timers.map((timer) => timerName(timerKey(timer)));
}
