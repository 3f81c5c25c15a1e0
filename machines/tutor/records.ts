import { z } from 'zod';

export const caseSchema = z.object({ call: z.string().min(1), expect: z.string().min(1) });

/** A question as it is stored. Its id is a digest of all the rest, so one id never has two rubrics. */
export const questionSchema = z.object({
  id: z.string(),
  question: z.string(),
  rubric: z.string(),
  hints: z.array(z.string()),
  /** Names a bank's question across locales and edits. */
  bankKey: z.string().optional(),
  /** With `cases`: code that runs before the answer. */
  setup: z.string().optional(),
  /** If present, running the answer against these decides. */
  cases: z.array(caseSchema).optional(),
  /** If present, what the question's code prints; the answer must predict it. */
  output: z.string().optional(),
});

export type Question = z.infer<typeof questionSchema>;

export interface RoundStarted {
  type: 'round';
  topic: string;
  /** The topic in the learner's words. */
  request: string;
  questionIds: string[];
  /** Those of the questions that the database does not hold yet. */
  unsaved: Question[];
}

export interface QuestionReplaced {
  type: 'replacement';
  topic: string;
  position: number;
  replacedId: string;
  questionId: string;
  unsaved: Question[];
}

export interface AnswerGraded {
  type: 'attempt';
  topic: string;
  questionId: string;
  response: string;
  correct: boolean;
  feedback: string;
  decidedBy: 'run' | 'model';
}

export interface RoundEnded {
  type: 'end';
  topic: string;
  status: 'finished' | 'quit';
}

/** What the tutor writes to its tables. A record after `round` belongs to the conversation's latest round. */
export type TutorRecord = RoundStarted | QuestionReplaced | AnswerGraded | RoundEnded;
