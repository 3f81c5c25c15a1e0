import { fromPromise, type PromiseActorLogic } from 'xstate';
import { z } from 'zod';
import { questionSchema } from './records.js';

const count = z.int().nonnegative();

/** What each task resolves to. Replay runs no task, so these hold all that a reply needs. */
export const taskOutputs = {
  prepareRound: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('round'),
      topic: z.string(),
      name: z.string(),
      questionIds: z.array(z.string()),
      unsaved: z.array(questionSchema),
    }),
    /** `topics` names all that there are questions on, and is empty if any Python topic will do. */
    z.object({ kind: z.literal('declined'), topics: z.array(z.string()) }),
  ]),
  readQuestion: z.string(),
  gradeAnswer: z.object({
    correct: z.boolean(),
    feedback: z.string(),
    decidedBy: z.enum(['run', 'model']),
    /** The learner's code failed its run, and there is a model to say why. */
    explainable: z.literal(true).optional(),
  }),
  explainRun: z.string(),
  /** The next hint, or the last once more. Null if the question has none. */
  readHint: z.object({ text: z.string(), step: count, steps: count }).nullable(),
  /** Null if there is no other question. */
  findReplacement: z.object({ questionId: z.string(), unsaved: z.array(questionSchema) }).nullable(),
  /** Null if there is no other topic. */
  suggestTopic: z.string().trim().min(1).max(100).nullable(),
  readProgress: z.array(z.object({ name: z.string(), roundsFinished: count, passed: count, attempts: count })),
};

export interface TaskInputs {
  prepareRound: { request: string };
  readQuestion: { questionId: string };
  gradeAnswer: { questionId: string; answer: string };
  explainRun: { questionId: string; answer: string; problem: string };
  readHint: { questionId: string; shown: number };
  findReplacement: { topic: string; questionIds: string[] };
  suggestTopic: { topic: string };
  readProgress: undefined;
}

export type TaskName = keyof TaskInputs;
export type TaskOutput<TName extends TaskName> = z.infer<(typeof taskOutputs)[TName]>;
export type TutorTasks = { [TName in TaskName]: PromiseActorLogic<TaskOutput<TName>, TaskInputs[TName]> };

function unprovided<TOutput, TInput>(name: TaskName): PromiseActorLogic<TOutput, TInput> {
  return fromPromise(() => Promise.reject(new Error(`Provide the actor "${name}" with machine.provide({ actors }).`)));
}

export const unprovidedTasks: TutorTasks = {
  prepareRound: unprovided('prepareRound'),
  readQuestion: unprovided('readQuestion'),
  gradeAnswer: unprovided('gradeAnswer'),
  explainRun: unprovided('explainRun'),
  readHint: unprovided('readHint'),
  findReplacement: unprovided('findReplacement'),
  suggestTopic: unprovided('suggestTopic'),
  readProgress: unprovided('readProgress'),
};
