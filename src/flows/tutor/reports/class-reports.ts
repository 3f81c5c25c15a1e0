import { allAttempts, allHelp, firstTries, stuckQuestions } from '../../../../db/tutor/read-reports.js';
import type { TutorDb } from '../../../../db/tutor/tables.js';
import { TurnstateError } from '../../../runtime/errors.js';
import { mistakeFromFeedback } from './mistakes.js';
import { checkFilter, type ReportFilter, type ReportSource, tablesOf } from './reports.js';

/** A learner is stuck once misses and hints on the open question add up to this. */
const setbacksWhenStuck = 2;
const mistakesListed = 3;

interface OnQuestion {
  topic: string;
  questionId: string;
  /** `topic/question` in the bank; null for a question that was written for the round. */
  bankKey: string | null;
  question: string;
}

/** The row of each report that `tutorReport` gives. */
export interface TutorReports {
  /** A learner who is stuck now. The most recently active come first. */
  stuck: OnQuestion & {
    userId: string;
    conversationId: string;
    misses: number;
    hints: number;
    /** They have seen the worked answer, and there was no other question to go on with. */
    workedAnswer: boolean;
    /** Both are null if they have only asked for help. */
    lastMistake: string | null;
    lastResponse: string | null;
    /** In milliseconds since 1970. */
    lastActiveAt: number;
  };
  /** A question that someone has tried. The lowest pass rate comes first. */
  hardest: OnQuestion & {
    learners: number;
    /** Learners whose very first try was right. Taking the worked answer before any try counts as a miss. */
    firstTryPasses: number;
    /** From 0 to 1. */
    firstTryPassRate: number;
    /** The three commonest, over all tries. */
    mistakes: { mistake: string; count: number }[];
  };
  /** One learner's use of help on one topic. */
  hints: {
    userId: string;
    topic: string;
    /** Those that they answered or took help with. */
    questions: number;
    questionsWithHints: number;
    hints: number;
    workedAnswers: number;
  };
}

type Report<TName extends keyof TutorReports> = (
  db: TutorDb,
  filter: ReportFilter,
) => AsyncIterable<TutorReports[TName]>;

const reports: { [TName in keyof TutorReports]: Report<TName> } = { stuck, hardest, hints };

/**
 * A report for the teacher: who is `stuck` now, the `hardest` questions, or the use of `hints` and worked answers.
 *
 * @example
 * for await (const { userId, question } of tutorReport(engine, 'stuck')) console.log(userId, question);
 */
export async function* tutorReport<TName extends keyof TutorReports>(
  source: ReportSource,
  name: TName,
  filter: ReportFilter = {},
): AsyncIterable<TutorReports[TName]> {
  checkReportName(name);
  yield* reports[name](await tablesOf(source), checkFilter(filter));
}

export function checkReportName(name: string): asserts name is keyof TutorReports {
  if (Object.hasOwn(reports, name)) return;
  const names = Object.keys(reports).join(', ');
  throw new TurnstateError('invalid_options', `There is no report "${name}". The reports are: ${names}.`);
}

async function* stuck(db: TutorDb, filter: ReportFilter): AsyncIterable<TutorReports['stuck']> {
  for (const row of await stuckQuestions(db, filter, setbacksWhenStuck)) {
    const { response, feedback, mistake, output } = row;
    yield {
      userId: row.user_id,
      conversationId: row.conversation_id,
      ...questionOf(row),
      misses: row.misses,
      hints: row.hints,
      workedAnswer: row.solution_shown === 1,
      lastMistake:
        response === null ? null : (mistake ?? mistakeFromFeedback(feedback ?? '', response, output !== null)),
      lastResponse: response,
      lastActiveAt: row.active_at ?? 0,
    };
  }
}

async function* hardest(db: TutorDb, filter: ReportFilter): AsyncIterable<TutorReports['hardest']> {
  const counts = await countMistakes(db, filter);
  const rows = (await firstTries(db, filter)).map((row) => ({
    ...questionOf(row),
    learners: row.learners,
    firstTryPasses: row.passed,
    firstTryPassRate: row.passed / row.learners,
    mistakes: [...(counts.get(row.card) ?? [])]
      .map(([mistake, count]) => ({ mistake, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, mistakesListed),
  }));
  // Of two equal rates, the one that more learners bear out comes first.
  yield* rows.sort(
    (a, b) =>
      a.firstTryPassRate - b.firstTryPassRate || b.learners - a.learners || (a.questionId < b.questionId ? -1 : 1),
  );
}

/** By card, and then by mistake. */
async function countMistakes(db: TutorDb, filter: ReportFilter): Promise<Map<string, Map<string, number>>> {
  const counts = new Map<string, Map<string, number>>();
  for await (const attempt of allAttempts(db, filter)) {
    if (attempt.correct) continue;
    const card = attempt.bank_key ?? attempt.question_id;
    const mistake = attempt.mistake ?? mistakeFromFeedback(attempt.feedback, attempt.response, attempt.output !== null);
    const ofCard = counts.get(card) ?? new Map<string, number>();
    counts.set(card, ofCard.set(mistake, (ofCard.get(mistake) ?? 0) + 1));
  }
  return counts;
}

async function* hints(db: TutorDb, filter: ReportFilter): AsyncIterable<TutorReports['hints']> {
  for await (const row of allHelp(db, filter)) {
    yield {
      userId: row.user_id,
      topic: row.topic_key,
      questions: row.questions,
      questionsWithHints: row.hinted,
      hints: row.hints,
      workedAnswers: row.solutions,
    };
  }
}

function questionOf(row: {
  topic_key: string;
  question_id: string;
  bank_key: string | null;
  question: string;
}): OnQuestion {
  return { topic: row.topic_key, questionId: row.question_id, bankKey: row.bank_key, question: row.question };
}
