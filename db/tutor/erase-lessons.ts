import { PostgresAdapter, sql } from 'kysely';
import { eraseReviews } from './reviews.js';
import type { TutorDb } from './tables.js';

const idsPerStatement = 500;

/** Deletes all that the tutor's tables hold about a learner, or about one conversation of theirs. */
export async function eraseLessons(db: TutorDb, userId: string, conversationId: string | undefined): Promise<void> {
  await eraseRounds(db, userId, conversationId);
  await eraseReviews(db, userId, conversationId);
}

/** Deletes the rounds, with every topic and question that no other round has. */
async function eraseRounds(db: TutorDb, userId: string, conversationId: string | undefined): Promise<void> {
  let rounds = db.selectFrom('turnstate_rounds').where('user_id', '=', userId);
  if (conversationId !== undefined) rounds = rounds.where('conversation_id', '=', conversationId);
  const roundIds = rounds.select('id');
  const topics = await rounds.select('topic_key').distinct().execute();
  if (!topics.length) return;

  // Whoever puts a question in a round writes this table first, so none can take up a question that is about to go.
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    await sql`lock table turnstate_topics in share row exclusive mode`.execute(db);
  }
  await db.insertInto('turnstate_erasing_rounds').columns(['round_id']).expression(roundIds).execute();
  const erasing = db.selectFrom('turnstate_erasing_rounds').select('round_id');

  await takeFromMastery(db, userId);
  await db.deleteFrom('turnstate_attempts').where('round_id', 'in', erasing).execute();
  const asked = await db
    .deleteFrom('turnstate_round_questions')
    .where('round_id', 'in', erasing)
    .returning('question_id')
    .execute();
  await db.deleteFrom('turnstate_rounds').where('id', 'in', erasing).execute();
  await db.deleteFrom('turnstate_erasing_rounds').execute();

  for (const ids of inBatches(asked.map(({ question_id }) => question_id))) {
    await db
      .deleteFrom('turnstate_questions')
      .where('id', 'in', ids)
      .where(
        sql<boolean>`not exists (select 1 from turnstate_round_questions where question_id = turnstate_questions.id)`,
      )
      .execute();
  }
  for (const keys of inBatches(topics.map(({ topic_key }) => topic_key))) {
    await db
      .deleteFrom('turnstate_topics')
      .where('key', 'in', keys)
      .where(sql<boolean>`not exists (select 1 from turnstate_questions where topic_key = turnstate_topics.key)`)
      .execute();
  }
}

/** Subtracts, where counting afresh could lose an attempt that the learner is making in another conversation. */
async function takeFromMastery(db: TutorDb, userId: string): Promise<void> {
  const rounds = sql`turnstate_erasing_rounds e join turnstate_rounds r on r.id = e.round_id`;
  const attempts = sql`${rounds} join turnstate_attempts a on a.round_id = r.id`;
  const ofTopic = sql`r.topic_key = turnstate_mastery.topic_key`;
  await db
    .updateTable('turnstate_mastery')
    .set({
      rounds_finished: sql`rounds_finished - (select count(*) from ${rounds} where ${ofTopic} and r.status = 'finished')`,
      passed: sql`passed - (select count(*) from ${attempts} where ${ofTopic} and a.correct = 1)`,
      attempts: sql`attempts - (select count(*) from ${attempts} where ${ofTopic})`,
    })
    .where('user_id', '=', userId)
    .execute();
  await db.deleteFrom('turnstate_mastery').where('user_id', '=', userId).where('attempts', '<=', 0).execute();
}

function* inBatches(values: string[]): Iterable<string[]> {
  const distinct = [...new Set(values)];
  for (let start = 0; start < distinct.length; start += idsPerStatement) {
    yield distinct.slice(start, start + idsPerStatement);
  }
}
