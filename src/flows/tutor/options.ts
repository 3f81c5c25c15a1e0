import { z } from 'zod';
import type { Locale } from '../../../machines/protocol.js';
import { defaultTexts, type TextOverrides } from '../../../machines/tutor/texts/wording.js';
import type { CallContext } from '../../model/ask-model.js';
import { checkModel, type ModelOption } from '../../model/model-option.js';
import type { CheckPython, PythonCase } from '../../python/check.js';
import { describeIssues, messageOf, TurnstateError } from '../../runtime/errors.js';
import { textsOption } from '../texts-option.js';
import type { Bank } from './bank/bank.js';

/** A question from `makeQuestions`. With `cases`, running the answer decides; without, `gradeAnswer` does. */
export interface MadeQuestion {
  question: string;
  rubric: string;
  /** The gentlest first. */
  hints?: readonly string[] | null | undefined;
  cases?: readonly PythonCase[] | null | undefined;
  /** The worked answer. If there are `cases` too, they are kept only if it passes them. */
  solution?: string | null | undefined;
  /** Why the answer is right. It is shown after the `solution`, or alone. */
  explanation?: string | null | undefined;
}

interface InLanguage {
  locale: Locale;
  /** The learner's BCP 47 tag, if a caller gave one. `locale` is only the nearest of the built-in three. */
  language?: string | undefined;
}

export type MakeQuestions = (
  input: Required<CallContext> &
    InLanguage & {
      /** In the learner's words. */
      topic: string;
      userId: string;
      /** Five for a round, one for `/replace`. */
      count: number;
      /** The texts of the questions that this learner was lately asked on the topic. */
      exclude: string[];
      /** The text of the question to be replaced, if any. The new one should be on the same idea, and no harder. */
      replaces?: string | undefined;
    },
) => Promise<readonly MadeQuestion[] | { topicKey: string; questions: readonly MadeQuestion[] } | null>;

export type GradeAnswer = (
  input: Required<CallContext> & InLanguage & { question: string; rubric: string; answer: string },
) => Promise<{ correct: boolean; feedback: string }>;

/** A learner's totals on one topic. */
export interface Mastery {
  /** The canonical key. */
  topic: string;
  roundsFinished: number;
  /** Right answers. */
  passed: number;
  /** Graded answers, right or wrong. */
  attempts: number;
}

export type SuggestTopic = (
  input: Required<CallContext> & InLanguage & { topic: string; mastery: Mastery[] },
) => Promise<string | null>;

export interface TutorOptions {
  /** Writes questions on any Python topic, grades open answers, explains failed runs, answers questions and suggests topics. */
  model?: ModelOption | undefined;
  /** A teacher's questions, from `loadBank`. Its topics always come from it. Default: the built-in bank. */
  bank?: Bank | undefined;
  /** Resolves to exactly `count` questions, or to null to decline the topic. Default: the model, or else the bank. */
  makeQuestions?: MakeQuestions | undefined;
  /** Grades the questions that no run can. Default: the model. */
  gradeAnswer?: GradeAnswer | undefined;
  /** Names the next topic. Default: the model, or else the bank's order and the learner's mastery. */
  suggestTopic?: SuggestTopic | undefined;
  /** Your own runner. A rejection means "could not grade". Default: Pyodide, in an isolated process. */
  checkPython?: CheckPython | undefined;
  /** Texts by language and name: `{ ja: { tryAgain: 'もう一度どうぞ。' } }`. A missing one falls back to English. */
  texts?: TextOverrides | undefined;
}

const callback = z.custom((value) => typeof value === 'function', 'expected a function').optional();

const optionsSchema = z.strictObject({
  model: z.unknown().optional(),
  bank: z.custom((value) => 'findTopic' in Object(value), 'expected a bank: pass `await loadBank(path)`').optional(),
  makeQuestions: callback,
  gradeAnswer: callback,
  suggestTopic: callback,
  checkPython: callback,
  texts: textsOption(defaultTexts.en),
});

export function checkTutorOptions(options: TutorOptions): void {
  try {
    const { error } = optionsSchema.safeParse(options);
    if (error) throw new Error(describeIssues(error));
    if (options.model !== undefined) checkModel(options.model);
  } catch (cause) {
    throw new TurnstateError('invalid_options', `The options of tutorFlow are wrong. ${messageOf(cause)}`, { cause });
  }
}
