import type { SnapshotFrom } from 'xstate';
import type { TutorMachine } from './machine.js';

export type TutorSnapshot = SnapshotFrom<TutorMachine>;

/** What a client may see of a lesson. */
export interface TutorView {
  phase: 'WAIT_TOPIC' | 'WAIT_ANSWER' | 'PAUSED' | 'TOPIC_DONE';
  /** The canonical key, such as `lists`, of the round under way or just finished. */
  topic: string | null;
  questionIds: string[];
  /** From 0; null outside a round. */
  currentIndex: number | null;
  /** In this round. */
  passed: number;
}

export function tutorView(snapshot: TutorSnapshot): TutorView {
  const { topic, questionIds, passed } = snapshot.context;
  const currentIndex = snapshot.matches('round') ? passed : null;
  return { phase: phaseOf(snapshot), topic, questionIds, currentIndex, passed };
}

function phaseOf({ value }: TutorSnapshot): TutorView['phase'] {
  if (typeof value === 'object') return value.round === 'paused' ? 'PAUSED' : 'WAIT_ANSWER';
  return value === 'topicDone' ? 'TOPIC_DONE' : 'WAIT_TOPIC';
}
