import { z } from 'zod';
import type { Question } from '../../../machines/tutor/records.js';
import type { TaskOutput } from '../../../machines/tutor/tasks.js';
import type { TaskContext } from '../../runtime/actors.js';
import { withSignal } from '../../runtime/with-signal.js';
import { matchesOutput } from './bank/matches-output.js';
import { describeMisprediction, describeProblem } from './feedback.js';
import { returned } from './returned.js';
import type { Teaching } from './teaching.js';

const longestFeedback = 2000;

const gradeSchema = z.object({
  correct: z.boolean(),
  feedback: z.string().overwrite((text) => [...text].slice(0, longestFeedback).join('')),
});

/** Where code can check the answer, it decides, and the grader is never asked. Rejects if it could not grade. */
export async function grade(
  { python, gradeAnswer, explainRun, wording }: Teaching,
  { question, rubric, setup, cases, output }: Question,
  answer: string,
  context: TaskContext,
): Promise<TaskOutput<'gradeAnswer'>> {
  const { locale, reportUsage } = context;
  const words = wording[locale];
  if (output !== undefined) {
    const correct = matchesOutput(answer, output);
    const feedback = correct ? words('outputMatches') : describeMisprediction(words, answer, output);
    return { correct, feedback, decidedBy: 'run' };
  }
  if (cases) {
    const run = await python.check({ setup, answer, cases, signal: context.signal });
    if (run.passed) return { correct: true, feedback: words('runPassed'), decidedBy: 'run' };
    const feedback = describeProblem(words, run.problem);
    return { correct: false, feedback, decidedBy: 'run', explainable: explainRun && true };
  }
  if (!gradeAnswer) throw new Error('This question has only a rubric. Give tutorFlow a model or gradeAnswer.');
  const verdict = await gradeAnswer(withSignal({ question, rubric, answer, locale, reportUsage }, context));
  return { ...returned('gradeAnswer', gradeSchema, verdict), decidedBy: 'model' };
}
