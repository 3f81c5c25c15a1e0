import { type Selectable, sql } from 'kysely';
import type { AttemptTable, MasteryTable, QuestionTable, RoundTable, TutorDb } from './tables.js';

const pageSize = 500;

export interface ReportFilter {
  userId?: string | undefined;
  /** A topic's canonical key. */
  topic?: string | undefined;
}

export type AttemptRow = Selectable<AttemptTable> &
  Pick<RoundTable, 'user_id' | 'conversation_id' | 'topic_key'> &
  Pick<QuestionTable, 'bank_key' | 'question'>;

/** By learner, then topic. */
export function allMastery(db: TutorDb, { userId, topic }: ReportFilter): AsyncIterable<MasteryTable> {
  let query = db.selectFrom('turnstate_mastery').selectAll().orderBy('user_id').orderBy('topic_key');
  if (userId !== undefined) query = query.where('user_id', '=', userId);
  if (topic !== undefined) query = query.where('topic_key', '=', topic);
  return inPages((last) =>
    (last ? query.where(sql<boolean>`(user_id, topic_key) > (${last.user_id}, ${last.topic_key})`) : query)
      .limit(pageSize)
      .execute(),
  );
}

/** Oldest first. */
export function allAttempts(db: TutorDb, { userId, topic }: ReportFilter): AsyncIterable<AttemptRow> {
  let query = db
    .selectFrom('turnstate_attempts as attempt')
    .innerJoin('turnstate_rounds as round', 'round.id', 'attempt.round_id')
    .innerJoin('turnstate_questions as question', 'question.id', 'attempt.question_id')
    .selectAll('attempt')
    .select(['round.user_id', 'round.conversation_id', 'round.topic_key', 'question.bank_key', 'question.question'])
    .orderBy('attempt.id');
  if (userId !== undefined) query = query.where('round.user_id', '=', userId);
  if (topic !== undefined) query = query.where('round.topic_key', '=', topic);
  return inPages<AttemptRow>((last) =>
    query
      .where('attempt.id', '>', last?.id ?? 0)
      .limit(pageSize)
      .execute(),
  );
}

/** One short query a page, so that a long report neither fills the memory nor keeps a lesson waiting. */
async function* inPages<TRow>(pageAfter: (last: TRow | undefined) => Promise<TRow[]>): AsyncIterable<TRow> {
  let page: TRow[] = [];
  do {
    page = await pageAfter(page.at(-1));
    yield* page;
  } while (page.length === pageSize);
}
