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
  /** If present, the answer is a program, and what it prints for each input decides. */
  programCases: z.array(z.object({ input: z.string(), prints: z.string() })).optional(),
  /** If present, what the question's code prints; the answer must predict it. */
  output: z.string().optional(),
  /** If present, the answer must pick the one at `correctChoice`. */
  choices: z.array(z.string()).optional(),
  correctChoice: z.int().nonnegative().optional(),
  /** A right answer: code, or prose for an open question. */
  solution: z.string().optional(),
  explanation: z.string().optional(),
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
  /** What went wrong, in the same words for every learner who makes this mistake. */
  mistake?: string | undefined;
}

export interface HintShown {
  type: 'hint';
  topic: string;
  questionId: string;
  /** From 1. */
  step: number;
}

export interface SolutionShown {
  type: 'solution';
  topic: string;
  questionId: string;
}

/** How well the learner knew a question on the first try: not at all, with a hint, or unaided. */
export type Recall = 'forgot' | 'hinted' | 'knew';

export interface QuestionReviewed {
  type: 'review';
  topic: string;
  questionId: string;
  recall: Recall;
}

export interface RoundEnded {
  type: 'end';
  topic: string;
  status: 'finished' | 'quit';
}

/** What the tutor writes to its tables. All but `review` belong to the conversation's latest round. */
export type TutorRecord =
  RoundStarted | QuestionReplaced | AnswerGraded | HintShown | SolutionShown | RoundEnded | QuestionReviewed;

export function recallOf(correct: boolean, hints: number): Recall {
  if (!correct) return 'forgot';
  return hints > 0 ? 'hinted' : 'knew';
}
