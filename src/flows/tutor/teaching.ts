import { tutorWording, type Wording } from '../../../machines/tutor/texts/wording.js';
import type { Bank } from './bank/bank.js';
import { builtInBank } from './bank/built-in-bank.js';
import { bankSource } from './bank-source.js';
import { madeSource } from './made-source.js';
import { modelExplainer } from './model/model-explainer.js';
import { modelGrader } from './model/model-grader.js';
import { modelQuestionMaker } from './model/model-question-maker.js';
import { modelTopicSuggester } from './model/model-topic-suggester.js';
import type { GradeAnswer, SuggestTopic, TutorOptions } from './options.js';
import { builtInPython, hostPython, type Python } from './python.js';
import type { QuestionSource } from './question-source.js';

/** The options, with each default filled in. */
export interface Teaching {
  bank: Bank;
  source: QuestionSource;
  /** Whether the bank's topics are all there are. */
  bankOnly: boolean;
  python: Python;
  gradeAnswer: GradeAnswer | undefined;
  explainRun: ReturnType<typeof modelExplainer> | undefined;
  /** Undefined if the bank's order decides. */
  suggestTopic: SuggestTopic | undefined;
  wording: Wording;
}

export function teachingFrom(options: TutorOptions): Teaching {
  const { model } = options;
  const bank = options.bank ?? builtInBank();
  const python = options.checkPython ? hostPython(options.checkPython) : builtInPython();
  const gradeAnswer = options.gradeAnswer ?? (model && modelGrader(model));
  const makeQuestions = options.makeQuestions ?? (model && modelQuestionMaker(model));
  const made = makeQuestions && madeSource({ makeQuestions, bank, python, hasGrader: gradeAnswer !== undefined });
  return {
    bank,
    source: made && options.bank ? bankFirst(bank, made) : (made ?? bankSource(bank)),
    bankOnly: !made,
    python,
    gradeAnswer,
    explainRun: model && modelExplainer(model),
    suggestTopic: options.suggestTopic ?? (options.bank ? undefined : model && modelTopicSuggester(model)),
    wording: tutorWording(options.texts),
  };
}

/** A teacher's own topics are asked in the teacher's questions, even if there is a model. */
function bankFirst(bank: Bank, made: QuestionSource): QuestionSource {
  const fromBank = bankSource(bank);
  return {
    round: async (request, context) => (await fromBank.round(request, context)) ?? made.round(request, context),
    replacement: (topic, questionIds, context) =>
      (bank.topics.some(({ key }) => key === topic) ? fromBank : made).replacement(topic, questionIds, context),
  };
}
