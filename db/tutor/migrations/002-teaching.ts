import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import type { Migration } from '../../migrate.js';
import { rebuildCards } from '../reviews.js';
import type { TutorDb } from '../tables.js';

const learnersAtOnce = 100;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const counter = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

/** Adds worked answers, the use of help, and review schedules, which it seeds from the attempts so far. */
export const addTeaching: Migration = async (db, dialect) => {
  const { schema } = db;
  const isSqlite = dialect === 'sqlite';
  const time = isSqlite ? 'integer' : 'double precision';

  // SQLite adds one column at a time.
  for (const column of ['program_cases', 'choices', 'solution', 'explanation']) {
    await schema.alterTable('turnstate_questions').addColumn(column, 'text').execute();
  }
  await schema.alterTable('turnstate_questions').addColumn('correct_choice', 'integer').execute();
  await schema.alterTable('turnstate_round_questions').addColumn('hints', 'integer', counter).execute();
  await schema.alterTable('turnstate_round_questions').addColumn('solution_shown', 'integer', counter).execute();
  await schema.alterTable('turnstate_round_questions').addColumn('active_at', time).execute();
  await schema.alterTable('turnstate_attempts').addColumn('mistake', 'text').execute();
  await schema
    .createIndex('turnstate_rounds_latest')
    .on('turnstate_rounds')
    .columns(['user_id', 'started_at', 'id'])
    .execute();

  await schema
    .createTable('turnstate_recalls')
    .addColumn('id', isSqlite ? 'integer' : 'bigserial', (column) => column.primaryKey())
    .addColumn('user_id', 'text', required)
    .addColumn('conversation_id', 'text', required)
    .addColumn('card', 'text', required)
    .addColumn('question_id', 'text', required)
    .addColumn('recall', 'text', required)
    .addColumn('created_at', time, required)
    .execute();
  await schema.createIndex('turnstate_recalls_user').on('turnstate_recalls').column('user_id').execute();

  await schema
    .createTable('turnstate_cards')
    .addColumn('user_id', 'text', required)
    .addColumn('card', 'text', required)
    .addColumn('question_id', 'text', required)
    .addColumn('stability', 'double precision', required)
    .addColumn('difficulty', 'double precision', required)
    .addColumn('recalled_at', time, required)
    .addColumn('due_at', time, required)
    .addPrimaryKeyConstraint('turnstate_cards_key', ['user_id', 'card'])
    .modifyEnd(isSqlite ? sql`without rowid` : sql``)
    .execute();

  await seedFromAttempts(db);
};

async function seedFromAttempts(db: Kysely<Record<never, never>>): Promise<void> {
  await sql`update turnstate_round_questions set active_at = (
      select max(created_at) from turnstate_attempts a
      where a.round_id = turnstate_round_questions.round_id and a.question_id = turnstate_round_questions.question_id)
    where status = 'open' and misses > 0`.execute(db);

  await sql`insert into turnstate_recalls (user_id, conversation_id, card, question_id, recall, created_at)
    select r.user_id, r.conversation_id, coalesce(q.bank_key, q.id), q.id,
      case when a.correct = 1 then 'knew' else 'forgot' end, a.created_at
    from (select min(id) as id from turnstate_attempts group by round_id, question_id) first_try
      join turnstate_attempts a on a.id = first_try.id
      join turnstate_rounds r on r.id = a.round_id
      join turnstate_questions q on q.id = a.question_id
    order by a.id`.execute(db);

  const { rows } = await sql<{ user_id: string }>`select distinct user_id from turnstate_recalls`.execute(db);
  const learners = rows.map(({ user_id }) => user_id);
  while (learners.length) await rebuildCards(db as unknown as TutorDb, learners.splice(0, learnersAtOnce));
}
