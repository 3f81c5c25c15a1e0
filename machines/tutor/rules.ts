import { currentQuestionId } from './context.js';
import type { TutorRecord } from './records.js';
import type { TaskInputs, TaskOutput } from './tasks.js';
import type { TutorSnapshot } from './view.js';

/** As much of a turn as the rules read. They call no guard, so that a wrong guard cannot take them with it. */
interface Turn {
  before: TutorSnapshot;
  after: TutorSnapshot;
  event: { type: string; stale?: boolean };
  trace: readonly Entry[];
}

interface Entry {
  type: string;
  name?: string;
  input?: unknown;
  outcome?: { ok: boolean; output?: unknown };
  record?: unknown;
}

export const tutorRules = {
  /** A round is finished, and a next topic suggested, exactly when five different questions of it are passed. */
  'five-passes-to-finish': ({ after, trace }: Turn): boolean => {
    const { passed, questionIds } = after.context;
    const finished =
      after.matches('topicDone') ||
      trace.some(({ type, name }) => type === 'task' && name === 'suggestTopic') ||
      recordsIn(trace).some((record) => record.type === 'end' && record.status === 'finished');
    return finished ? passed === 5 && new Set(questionIds).size === 5 : passed < 5;
  },

  /** Each pass, counted or recorded, has this turn's verdict of `correct: true` on a fresh answer to the open question. */
  'no-pass-without-verdict': ({ before, after, event, trace }: Turn): boolean => {
    const records = recordsIn(trace);
    const carriedOver = records.some(({ type }) => type === 'round') ? 0 : before.context.passed;
    const recorded = records.filter((record) => record.type === 'attempt' && record.correct).length;
    const answered = event.type === 'message' && !event.stale && before.matches({ round: 'waitAnswer' });
    const earned = answered && trace.some((entry) => passes(entry, currentQuestionId(before.context))) ? 1 : 0;
    return after.context.passed - carriedOver <= earned && recorded <= earned;
  },
};

function passes({ type, name, input, outcome }: Entry, questionId: string): boolean {
  if (type !== 'task' || name !== 'gradeAnswer' || !outcome?.ok) return false;
  const graded = input as TaskInputs['gradeAnswer'];
  return graded.questionId === questionId && (outcome.output as TaskOutput<'gradeAnswer'>).correct === true;
}

function recordsIn(trace: readonly Entry[]): TutorRecord[] {
  return trace.filter(({ type }) => type === 'record').map(({ record }) => record as TutorRecord);
}
