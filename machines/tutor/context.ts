import { z } from 'zod';
import { type Locale, locales } from '../protocol.js';

export const questionsPerRound = 5;

const count = z.int().nonnegative();

export const contextSchema = z.object({
  locale: z.enum(locales),
  /** The canonical key of the round's topic. It stays after the round is finished, and goes with `/quit`. */
  topic: z.string().nullable(),
  questionIds: z.array(z.string()),
  /** In this round. Questions are passed in order, so it is also the index of the current one. */
  passed: count,
  /** On the current question, counted only as far as `missesBeforeHelp`. */
  misses: count,
  /** How many of the current question's hints were shown. */
  hints: count,
  paused: z.literal(true).optional(),
  /** The topic that a yes would start. */
  suggestion: z.string().optional(),
  /** The topic or the answer being worked on. It is dropped before the turn ends, and so is never in a snapshot. */
  submitted: z.string().optional(),
});

export type TutorContext = z.infer<typeof contextSchema>;

export const missesBeforeHelp = 2;

export function outsideRound(locale: Locale): TutorContext {
  return {
    locale,
    topic: null,
    questionIds: [],
    passed: 0,
    misses: 0,
    hints: 0,
    paused: undefined,
    suggestion: undefined,
    submitted: undefined,
  };
}

export function currentQuestionId({ questionIds, passed }: TutorContext): string {
  return questionIds[passed] ?? '';
}
