import type { Question } from '../../../machines/tutor/records.js';
import type { TaskInputs } from '../../../machines/tutor/tasks.js';
import type { TaskContext } from '../../runtime/actors.js';

export interface TopicQuestions {
  /** The canonical key. */
  topic: string;
  questions: Question[];
}

export interface Replacement {
  question: Question;
  /** It is harder than the question that it replaces. */
  harder?: true | undefined;
}

/** Where questions come from: a bank, or a function that writes them. */
export interface QuestionSource {
  /** A round's questions on what the learner asked for, or null if that is no topic of this source. */
  round(request: string, context: TaskContext): Promise<TopicQuestions | null>;
  /** A question to take the place of the one at `position`, if there is a suitable one. */
  replacement(wanted: TaskInputs['findReplacement'], context: TaskContext): Promise<Replacement | undefined>;
}
