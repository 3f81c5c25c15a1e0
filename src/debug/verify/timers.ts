import { type Timer, timerKey } from '../../runtime/snapshot.js';

/** A stored timer, with what decides its place in the order of firing however long the user takes between turns. */
export interface SetTimer {
  timer: Timer;
  /** The turn that set it. */
  seq: number;
  delay: number;
}

/** The timers that must fire before this one: those set no later, for no longer. Any other order can happen. */
export function timersAhead(one: SetTimer, all: readonly SetTimer[]): SetTimer[] {
  return all.filter(
    (other, index) =>
      other.seq <= one.seq && (other.delay < one.delay || (other.delay === one.delay && index < all.indexOf(one))),
  );
}

/** The same for the same timer in any conversation. A delayed event without an id of its own has its turn's number. */
export function timerIdentity({ timer }: SetTimer): string {
  const id = /^\d+\.\d+$/.test(timer.id) ? '' : timer.id;
  return timerKey({ ...timer, id }) + (timer.event ? JSON.stringify([timer.to, timer.event]) : '');
}
