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
      .select(['round.id', 'round.request', 'asked.question_id', 'asked.status', 'asked.misses'])
      .orderBy('round.started_at')
      .orderBy('round.id')
      .orderBy('asked.position'),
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
