import { z } from 'zod';
import { requireCurrent, type Tables } from '../../../../db/migrate.js';
import { allAttempts, allMastery, type ReportFilter } from '../../../../db/tutor/read-reports.js';
import { asTutorDb, type TutorDb, tutorTables } from '../../../../db/tutor/tables.js';
import type { Database } from '../../../runtime/actors.js';
import { describeIssues, TurnstateError } from '../../../runtime/errors.js';
import type { Mastery } from '../options.js';

export type { ReportFilter };

/** An engine, or what `openArchive` returns. */
export interface ReportSource {
  readonly db: Database;
}

/** One learner's totals on one topic. */
export interface TopicProgress extends Mastery {
  userId: string;
  /** In milliseconds since 1970. */
  lastAnsweredAt: number;
}

/** One graded answer. */
export interface Attempt {
  /** In milliseconds since 1970. */
  at: number;
  userId: string;
  conversationId: string;
  topic: string;
  questionId: string;
  /** `topic/question` in the bank; null for a question that was written for the round. */
  bankKey: string | null;
  question: string;
  /** Exactly as typed. */
  response: string;
  correct: boolean;
  decidedBy: 'run' | 'model';
  feedback: string;
  requestId: string | null;
}

/**
 * Each learner's totals on each topic that they have answered a question of, by learner and then topic. Rows are read
 * a page at a time, as the loop asks for them.
 *
 * @example
 * for await (const { userId, topic, roundsFinished } of tutorProgress(engine)) console.log(userId, topic, roundsFinished);
 */
export async function* tutorProgress(source: ReportSource, filter: ReportFilter = {}): AsyncIterable<TopicProgress> {
  for await (const row of allMastery(await tablesOf(source, firstTables), checkFilter(filter))) {
    yield {
      userId: row.user_id,
      topic: row.topic_key,
      roundsFinished: row.rounds_finished,
      passed: row.passed,
      attempts: row.attempts,
      lastAnsweredAt: row.updated_at,
    };
  }
}

/**
 * Every graded answer, oldest first. Rows are read a page at a time, as the loop asks for them.
 *
 * @example
 * for await (const { response, correct } of tutorAttempts(engine, { userId: 'ada' })) console.log(correct, response);
 */
export async function* tutorAttempts(source: ReportSource, filter: ReportFilter = {}): AsyncIterable<Attempt> {
  for await (const row of allAttempts(await tablesOf(source, firstTables), checkFilter(filter))) {
    yield {
      at: row.created_at,
      userId: row.user_id,
      conversationId: row.conversation_id,
      topic: row.topic_key,
      questionId: row.question_id,
      bankKey: row.bank_key,
      question: row.question,
      response: row.response,
      correct: row.correct === 1,
      decidedBy: row.decided_by,
      feedback: row.feedback,
      requestId: row.request_id,
    };
  }
}

const filterSchema = z.strictObject({ userId: z.string().optional(), topic: z.string().optional() });

export function checkFilter(filter: ReportFilter): ReportFilter {
  const { data, error } = filterSchema.safeParse(filter);
  if (error) throw new TurnstateError('invalid_options', `The report's filter is wrong. ${describeIssues(error)}`);
  return data;
}

/** Progress and attempts need nothing newer, so they can be read from a database that no engine has migrated yet. */
const firstTables: Tables = { ...tutorTables, migrations: tutorTables.migrations.slice(0, 1) };

/** The tutor's tables, if they are up to date or are the `older` ones. */
export async function tablesOf({ db }: ReportSource, older?: Tables): Promise<TutorDb> {
  try {
    await requireCurrent(db, tutorTables);
  } catch (cause) {
    const isOlder =
      older &&
      (await requireCurrent(db, older).then(
        () => true,
        () => false,
      ));
    const message = "Cannot read the tutor's tables. Open the database once with an engine that has this tutorFlow.";
    if (!isOlder) throw new TurnstateError('database_unusable', message, { cause });
  }
  return asTutorDb(db);
}
