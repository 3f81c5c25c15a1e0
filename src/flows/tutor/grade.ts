import { z } from 'zod';
import type { Question } from '../../../machines/tutor/records.js';
import type { TaskOutput } from '../../../machines/tutor/tasks.js';
import type { Words } from '../../../machines/tutor/texts/wording.js';
import type { CheckResult } from '../../python/check.js';
import type { TaskContext } from '../../runtime/actors.js';
import { choiceLabel, pickedChoice } from './bank/choices.js';
import { matchesOutput, readingsOf } from './bank/matches-output.js';
import { describeMending, describeMisprediction, describeProblem } from './feedback.js';
import { mistakeIn, shortened } from './reports/mistakes.js';
import type { TutorSettings } from './settings.js';
import { validateResult } from './validate-result.js';
import { workedAnswer } from './worked-answer.js';

type Verdict = TaskOutput<'gradeAnswer'>;

const longestFeedback = 2000;

const gradeSchema = z.object({
  correct: z.boolean(),
  feedback: z.string().overwrite((text) => [...text].slice(0, longestFeedback).join('')),
});

/** Where code can check the answer, it decides, and the grader is never asked. Rejects if it could not grade. */
export async function grade(
  { python, gradeAnswer, explainRun, wording }: TutorSettings,
  asked: Question,
  answer: string,
  context: TaskContext,
): Promise<Verdict> {
  const { question, rubric, setup, choices, output } = asked;
  const words = wording(context);
  if (choices) return gradeChoice(words, asked, choices, answer);
  if (output !== undefined) return gradePrediction(words, output, answer);

  const cases = asked.programCases ?? asked.cases;
  if (cases) {
    const run = await python.check({ setup, answer, cases, mendPunctuation: true, signal: context.signal });
    return verdictOfRun(words, run, explainRun !== undefined);
  }

  if (!gradeAnswer) throw new Error('This question has only a rubric. Give tutorFlow a model or gradeAnswer.');
  const { locale, language, reportUsage } = context;
  const result = await gradeAnswer({ question, rubric, answer, locale, language, reportUsage, signal: context.signal });
  const verdict = validateResult('gradeAnswer', gradeSchema, result);
  return { ...verdict, decidedBy: 'model', mistake: verdict.correct ? undefined : shortened(answer) };
}

function gradeChoice(words: Words, question: Question, choices: string[], answer: string): Verdict {
  const picked = pickedChoice(answer, choices);
  if (picked === undefined) {
    const feedback = words('pickOne', { last: choiceLabel(choices.length - 1) });
    return { correct: false, feedback, decidedBy: 'run', unreadable: true };
  }
  if (picked === question.correctChoice)
    return { correct: true, feedback: question.explanation ?? '', decidedBy: 'run' };
  return {
    correct: false,
    feedback: words('wrongChoice', { letter: choiceLabel(picked) }),
    decidedBy: 'run',
    mistake: shortened(`${choiceLabel(picked)}. ${choices[picked]}`),
    rightChoice: workedAnswer(words, question),
  };
}

function gradePrediction(words: Words, output: string, answer: string): Verdict {
  const readings = readingsOf(answer);
  if (readings.some((reading) => matchesOutput(reading, output)))
    return { correct: true, feedback: words('outputMatches'), decidedBy: 'run' };
  const [, , plain] = readings;
  const feedback = describeMisprediction(words, plain, output);
  return { correct: false, feedback, decidedBy: 'run', mistake: shortened(plain || answer) };
}

function verdictOfRun(words: Words, run: CheckResult, hasModel: boolean): Verdict {
  const result = run.passed ? words('runPassed') : describeProblem(words, run.problem);
  const feedback = run.mended?.length ? `${result}\n${describeMending(words, run.mended)}` : result;
  if (run.passed) return { correct: true, feedback, decidedBy: 'run' };
  if (run.problem.kind === 'full_width') return { correct: false, feedback, decidedBy: 'run', unreadable: true };
  return {
    correct: false,
    feedback,
    decidedBy: 'run',
    mistake: mistakeIn(run.problem),
    explainable: hasModel || undefined,
  };
}
