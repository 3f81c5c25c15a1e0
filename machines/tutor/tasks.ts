import { fromPromise, type PromiseActorLogic } from 'xstate';
import { z } from 'zod';
import { dueQuestionSchema } from './context.js';
import { questionSchema } from './records.js';

const count = z.int().nonnegative();
const flag = z.literal(true).optional();

/** Where the learner stands, from their rounds in any conversation. */
const standing = {
  lastRound: z.object({ name: z.string(), passed: count }).optional(),
  /** The topics that have questions due for review. */
  due: z.array(z.object({ name: z.string(), count })).optional(),
};

/** Markdown. */
const workedAnswer = z.string();

/**
 * What each task resolves to. Replay runs no task, so these hold all that a reply needs. It also feeds the machine the
 * outputs that version 1 recorded, so whatever was added since is optional.
 */
export const taskOutputs = {
  prepareRound: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('round'),
      topic: z.string(),
      name: z.string(),
      questionIds: z.array(z.string()),
      unsaved: z.array(questionSchema),
      /** Present for the learner's first round on a topic that has a lesson. */
      lesson: z.string().optional(),
      ...standing,
    }),
    /** `topics` are those to choose from. With `orAnother`, or if there are none, any Python topic will do. */
    z.object({ kind: z.literal('declined'), topics: z.array(z.string()), orAnother: flag, ...standing }),
  ]),
  readQuestion: z.union([z.string(), z.object({ text: z.string(), choices: z.array(z.string()) })]),
  /** Whether a message that reads as a request is also a possible answer to this question. */
  fitsQuestion: z.boolean(),
  gradeAnswer: z.object({
    correct: z.boolean(),
    feedback: z.string(),
    decidedBy: z.enum(['run', 'model']),
    mistake: z.string().optional(),
    /** The learner's code failed its run, and there is a model to say why. */
    explainable: flag,
    /** There was nothing to judge: the keyboard spoiled the code, or the message picks none of the choices. */
    unreadable: flag,
    /** Present if the wrong choice was picked. */
    rightChoice: workedAnswer.optional(),
  }),
  explainRun: z.string(),
  /** The next hint, or the last one `repeated`. Null if the question has neither a hint nor a worked answer. */
  readHint: z.object({ text: z.string(), step: count, steps: count, repeated: flag, hasSolution: flag }).nullable(),
  /** Null if the question has none. */
  readSolution: workedAnswer.nullable(),
  /** Null if there is no suitable question. */
  findReplacement: z.object({ questionId: z.string(), unsaved: z.array(questionSchema), harder: flag }).nullable(),
  /** Null if the topic has none. */
  readLesson: z.object({ name: z.string(), text: z.string() }).nullable(),
  /** Null if there is no model. `givesAway` is what code found when it held the reply against the open question. */
  answerLearner: z.object({ text: z.string(), givesAway: z.boolean() }).nullable(),
  /** `more` are due besides. */
  findDue: z.object({ queue: z.array(dueQuestionSchema), more: count }),
  /** Null if there is no other topic. */
  suggestTopic: z.string().trim().min(1).max(100).nullable(),
  readProgress: z.array(
    z.object({ name: z.string(), roundsFinished: count, passed: count, attempts: count, due: count.optional() }),
  ),
};

export interface TaskInputs {
  prepareRound: { request: string };
  readQuestion: { questionId: string };
  fitsQuestion: { questionId: string; answer: string };
  gradeAnswer: { questionId: string; answer: string };
  explainRun: { questionId: string; answer: string; problem: string };
  readHint: { questionId: string; shown: number };
  readSolution: { questionId: string };
  /** With `required`, the question cannot stay, and a harder one is better than none. */
  findReplacement: { topic: string; questionIds: string[]; position: number; required: boolean };
  /** The lesson is on the topic that `about` mentions, or else on `topic`. */
  readLesson: { topic: string; about: string };
  answerLearner: { topic: string; message: string; questionId: string | null };
  findDue: { except: string[] };
  suggestTopic: { topic: string };
  readProgress: undefined;
}

export type TaskName = keyof TaskInputs;
export type TaskOutput<TName extends TaskName> = z.infer<(typeof taskOutputs)[TName]>;
export type TutorTasks = { [TName in TaskName]: PromiseActorLogic<TaskOutput<TName>, TaskInputs[TName]> };

function unprovided(name: string): unknown {
  return fromPromise(() => Promise.reject(new Error(`Provide the actor "${name}" with machine.provide({ actors }).`)));
}

export const unprovidedTasks = Object.fromEntries(
  Object.keys(taskOutputs).map((name) => [name, unprovided(name)]),
) as TutorTasks;
