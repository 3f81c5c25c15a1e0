import type { SnapshotFrom } from 'xstate';
import type { TutorMachine } from './machine.js';

export type TutorSnapshot = SnapshotFrom<TutorMachine>;

/** What a client may see of a lesson. */
export interface TutorView {
  phase: 'WAIT_TOPIC' | 'WAIT_ANSWER' | 'PAUSED' | 'TOPIC_DONE';
  /** The canonical key, such as `lists`, of the round under way or just finished. */
  topic: string | null;
  questionIds: string[];
  /** From 0; null outside a round, and during a review. */
  currentIndex: number | null;
  /** In this round. */
  passed: number;
  /** Present during a review, which leaves the other fields to the round. `currentIndex` counts from 0. */
  review?: { questionId: string; currentIndex: number; total: number };
}

export function tutorView(snapshot: TutorSnapshot): TutorView {
  const { topic, questionIds, passed, review } = snapshot.context;
  const currentIndex = snapshot.matches('round') && !review ? passed : null;
  const view = { phase: phaseOf(snapshot), topic, questionIds, currentIndex, passed };
  if (!review) return view;
  const { queue, total } = review;
  return { ...view, review: { questionId: queue[0]?.questionId ?? '', currentIndex: total - queue.length, total } };
}

function phaseOf({ value }: TutorSnapshot): TutorView['phase'] {
  if (typeof value === 'object') return value.round === 'paused' ? 'PAUSED' : 'WAIT_ANSWER';
  return value === 'topicDone' ? 'TOPIC_DONE' : 'WAIT_TOPIC';
}
