import type { Question } from '../../../machines/tutor/records.js';
import type { TaskContext } from '../../runtime/actors.js';

export interface TopicQuestions {
  /** The canonical key. */
  topic: string;
  questions: Question[];
}

/** Where questions come from: a bank, or a function that writes them. */
export interface QuestionSource {
  /** A round's questions on what the learner asked for, or null if that is no topic of this source. */
  round(request: string, context: TaskContext): Promise<TopicQuestions | null>;
  /** A question that has not been in the round that holds `questionIds`, if there is one. */
  replacement(topic: string, questionIds: string[], context: TaskContext): Promise<Question | undefined>;
}
