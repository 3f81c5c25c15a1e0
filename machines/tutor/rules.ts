import { callsTo, type RuledEntry, type RuledTurn } from '../ruled-turn.js';
import { currentQuestionId } from './context.js';
import type { TutorRecord } from './records.js';
import type { TaskInputs, TaskOutput } from './tasks.js';
import type { TutorSnapshot } from './view.js';

type Turn = RuledTurn<TutorSnapshot>;

export const tutorRules = {
  /** A round is finished, and a next topic suggested, exactly when five different questions of it are passed. */
  'five-passes-to-finish': (turn: Turn): boolean => {
    const { after } = turn;
    const { passed, questionIds } = after.context;
    const finished =
      after.matches('topicDone') ||
      callsTo(turn, 'suggestTopic').length > 0 ||
      recordsIn(turn).some((record) => record.type === 'end' && record.status === 'finished');
    return finished ? passed === 5 && new Set(questionIds).size === 5 : passed < 5;
  },

  /** Each pass, counted or recorded, has this turn's verdict of `correct: true` on a fresh answer to the open question. */
  'no-pass-without-verdict': (turn: Turn): boolean => {
    const { before, after, event } = turn;
    const records = recordsIn(turn);
    const carriedOver = records.some(({ type }) => type === 'round') ? 0 : before.context.passed;
    const recorded = records.filter((record) => record.type === 'attempt' && record.correct).length;
    const answered = event.type === 'message' && !event.stale && before.matches({ round: 'waitAnswer' });
    const passed = callsTo(turn, 'gradeAnswer').some((grading) => passes(grading, currentQuestionId(before.context)));
    const earned = answered && passed ? 1 : 0;
    return after.context.passed - carriedOver <= earned && recorded <= earned;
  },
};

function passes({ input, outcome }: RuledEntry, questionId: string): boolean {
  if (!outcome?.ok) return false;
  const graded = input as TaskInputs['gradeAnswer'];
  return graded.questionId === questionId && (outcome.output as TaskOutput<'gradeAnswer'>).correct === true;
}

function recordsIn({ trace }: Turn): TutorRecord[] {
  return trace.filter(({ type }) => type === 'record').map(({ record }) => record as TutorRecord);
}
