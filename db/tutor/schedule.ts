import type { Schedule, StoredRecall } from './tables.js';

export type Scheduler = (before: Schedule | undefined, recall: StoredRecall, at: number) => Schedule;

let loaded: Promise<Scheduler> | undefined;

/**
 * FSRS with its default weights. Intervals are whole days and have no random fuzz, so the same answers at the same
 * times always give the same schedule. ts-fsrs adds methods to `Date.prototype`, so it is loaded only once it is needed.
 */
export function loadScheduler(): Promise<Scheduler> {
  loaded ??= import('ts-fsrs').then(({ createEmptyCard, fsrs, Rating, State }) => {
    const algorithm = fsrs({ enable_fuzz: false, enable_short_term: false });
    const ratings = { forgot: Rating.Again, hinted: Rating.Hard, knew: Rating.Good } as const;
    return (before, recall, at) => {
      // The clocks of two hosts may disagree, and FSRS refuses a review that comes before the last one.
      const now = Math.max(at, before?.recalled_at ?? at);
      const memory = before && {
        state: State.Review,
        stability: before.stability,
        difficulty: before.difficulty,
        last_review: new Date(before.recalled_at),
      };
      const { stability, difficulty, due } = algorithm.next(
        { ...createEmptyCard(now), ...memory },
        now,
        ratings[recall],
      ).card;
      return { stability, difficulty, recalled_at: now, due_at: due.getTime() };
    };
  });
  return loaded;
}
