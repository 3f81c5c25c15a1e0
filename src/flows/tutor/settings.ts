import { tutorWording, type Wording } from '../../../machines/tutor/texts/wording.js';
import type { Bank } from './bank/bank.js';
import { builtInBank } from './bank/built-in-bank.js';
import { bankSource } from './bank-source.js';
import { madeSource } from './made-source.js';
import { modelAnswerer } from './model/model-answerer.js';
import { modelExplainer } from './model/model-explainer.js';
import { modelGrader } from './model/model-grader.js';
import { modelQuestionMaker } from './model/model-question-maker.js';
import { modelTopicSuggester } from './model/model-topic-suggester.js';
import type { GradeAnswer, SuggestTopic, TutorOptions } from './options.js';
import { builtInPython, hostPython, type Python } from './python.js';
import type { QuestionSource } from './question-source.js';

/** The options, with each default filled in. */
export interface TutorSettings {
  bank: Bank;
  source: QuestionSource;
  /** Whether the bank's topics are all there are. */
  bankOnly: boolean;
  /** Whether the bank's topics and lessons are offered unasked. A host that writes all the questions has its own course. */
  teachesBank: boolean;
  python: Python;
  gradeAnswer: GradeAnswer | undefined;
  explainRun: ReturnType<typeof modelExplainer> | undefined;
  answerLearner: ReturnType<typeof modelAnswerer> | undefined;
  /** Undefined if the bank's order decides. */
  suggestTopic: SuggestTopic | undefined;
  wording: Wording;
}

export function settingsFrom(options: TutorOptions): TutorSettings {
  const { model } = options;
  const bank = options.bank ?? builtInBank();
  const python = options.checkPython ? hostPython(options.checkPython) : builtInPython();
  const gradeAnswer = options.gradeAnswer ?? (model && modelGrader(model));
  const makeQuestions = options.makeQuestions ?? (model && modelQuestionMaker(model));
  const hasGrader = gradeAnswer !== undefined;
  const made = makeQuestions && madeSource({ makeQuestions, bank, python, hasGrader });
  const fromBank = bankSource(bank, hasGrader);
  return {
    bank,
    source: made && options.bank ? bankFirst(bank, fromBank, made) : (made ?? fromBank),
    bankOnly: !made,
    teachesBank: options.bank !== undefined || options.makeQuestions === undefined,
    python,
    gradeAnswer,
    explainRun: model && modelExplainer(model),
    answerLearner: model && modelAnswerer(model),
    suggestTopic: options.suggestTopic ?? (options.bank ? undefined : model && modelTopicSuggester(model)),
    wording: tutorWording(options.texts),
  };
}

/** A teacher's own topics are asked in the teacher's questions, even if there is a model. */
function bankFirst(bank: Bank, fromBank: QuestionSource, made: QuestionSource): QuestionSource {
  return {
    round: async (request, context) => (await fromBank.round(request, context)) ?? made.round(request, context),
    replacement: (wanted, context) =>
      (bank.topics.some(({ key }) => key === wanted.topic) ? fromBank : made).replacement(wanted, context),
  };
}
