import { currentQuestion, type TutorContext } from './context.js';
import { type Recall, recallOf, type TutorRecord } from './records.js';
import type { TaskOutput } from './tasks.js';

/** What each step of a learner's work leaves in the tables. A review leaves only how its first try went. */

export function answerRecords(context: TutorContext, verdict: TaskOutput<'gradeAnswer'>): TutorRecord[] {
  const { correct, feedback, decidedBy, mistake } = verdict;
  if (context.review) return reviewRecords(context, recallOf(correct, context.hints));
  const { topic, questionId } = currentQuestion(context);
  return [
    { type: 'attempt', topic, questionId, response: context.submitted ?? '', correct, feedback, decidedBy, mistake },
  ];
}

export function hintRecords(context: TutorContext, step: number): TutorRecord[] {
  return context.review || step <= context.hints ? [] : [{ type: 'hint', ...currentQuestion(context), step }];
}

export function solutionRecords(context: TutorContext): TutorRecord[] {
  if (context.review) return reviewRecords(context, 'forgot');
  return context.answerShown ? [] : [{ type: 'solution', ...currentQuestion(context) }];
}

function reviewRecords(context: TutorContext, recall: Recall): TutorRecord[] {
  return context.misses > 0 ? [] : [{ type: 'review', ...currentQuestion(context), recall }];
}
