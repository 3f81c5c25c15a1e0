import { sql } from 'kysely';
import { rowCount, statement } from '../statement.js';
import type { QuestionTable, TutorDb } from './tables.js';

export const readQuestion = statement((db: TutorDb, { id }: { id: string }) =>
  db.selectFrom('turnstate_questions').selectAll().where('id', '=', id),
);

export async function readQuestions(db: TutorDb, ids: string[]): Promise<QuestionTable[]> {
  return ids.length ? db.selectFrom('turnstate_questions').selectAll().where('id', 'in', ids).execute() : [];
}

/** The questions of a learner's latest rounds on a topic, oldest round first. */
export const readRecentRounds = statement(
  (db: TutorDb, { userId, topic, rounds }: { userId: string; topic: string; rounds: number }) =>
    db
      .selectFrom(
        db
          .selectFrom('turnstate_rounds')
          .select(['id', 'request', 'started_at'])
          .where('user_id', '=', userId)
          .where('topic_key', '=', topic)
          .orderBy('started_at', 'desc')
          .orderBy('id', 'desc')
          .limit(rowCount(rounds))
          .as('round'),
      )
      .innerJoin('turnstate_round_questions as asked', 'asked.round_id', 'round.id')
      .select([
        'round.id',
        'round.request',
        'asked.question_id',
        'asked.status',
        'asked.misses',
        'asked.solution_shown',
        'asked.active_at',
      ])
      .orderBy('round.started_at')
      .orderBy('round.id')
      .orderBy('asked.position')
      .orderBy('asked.question_id'),
);

/** The round that a learner started last, in any conversation. */
export const readLastRound = statement((db: TutorDb, { userId }: { userId: string }) =>
  db
    .selectFrom('turnstate_rounds')
    .select('topic_key')
    .select(
      sql<number>`(select cast(count(*) as integer) from turnstate_round_questions
        where round_id = turnstate_rounds.id and status = 'passed')`.as('passed'),
    )
    .where('user_id', '=', userId)
    .orderBy('started_at', 'desc')
    .orderBy('id', 'desc')
    .limit(sql.lit(1)),
);

/** A learner's totals, the topic last practised first. */
export const readMastery = statement((db: TutorDb, { userId, limit }: { userId: string; limit: number }) =>
  db
    .selectFrom('turnstate_mastery')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('updated_at', 'desc')
    .orderBy('topic_key')
    .limit(rowCount(limit)),
);
