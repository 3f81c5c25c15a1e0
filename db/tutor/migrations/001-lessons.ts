import { type ColumnDefinitionBuilder, type RawBuilder, sql } from 'kysely';
import type { Migration } from '../../migrate.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const topicKey = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('turnstate_topics.key');

export const createLessons: Migration = async (db, dialect) => {
  const { schema } = db;
  const isSqlite = dialect === 'sqlite';
  // pg returns a bigint as a string. A double holds every millisecond exactly.
  const time = isSqlite ? 'integer' : 'double precision';
  const serial = isSqlite ? 'integer' : 'bigserial';
  const storedByKey = isSqlite ? sql`without rowid` : sql``;

  await schema
    .createTable('turnstate_topics')
    .addColumn('key', 'text', (column) => column.notNull().primaryKey())
    .execute();

  await schema
    .createTable('turnstate_questions')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('topic_key', 'text', topicKey)
    .addColumn('bank_key', 'text')
    .addColumn('question', 'text', required)
    .addColumn('rubric', 'text', required)
    .addColumn('hints', 'text', required)
    .addColumn('setup', 'text')
    .addColumn('cases', 'text')
    .addColumn('output', 'text')
    .execute();
  await schema.createIndex('turnstate_questions_topic').on('turnstate_questions').column('topic_key').execute();

  await schema
    .createTable('turnstate_rounds')
    .addColumn('id', serial, (column) => column.primaryKey())
    .addColumn('conversation_id', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('user_id', 'text', required)
    .addColumn('topic_key', 'text', topicKey)
    .addColumn('request', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('started_at', time, required)
    .addColumn('ended_at', time)
    .addUniqueConstraint('turnstate_rounds_conversation', ['conversation_id', 'seq'])
    .execute();
  await schema
    .createIndex('turnstate_rounds_user')
    .on('turnstate_rounds')
    .columns(['user_id', 'topic_key', 'started_at', 'id'])
    .execute();

  await schema
    .createTable('turnstate_round_questions')
    .addColumn('round_id', 'bigint', (column) => column.notNull().references('turnstate_rounds.id'))
    .addColumn('question_id', 'text', (column) => column.notNull().references('turnstate_questions.id'))
    .addColumn('position', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('misses', 'integer', (column) => column.notNull().defaultTo(0))
    .addPrimaryKeyConstraint('turnstate_round_questions_key', ['round_id', 'question_id'])
    .modifyEnd(storedByKey)
    .execute();
  await schema
    .createIndex('turnstate_round_questions_question')
    .on('turnstate_round_questions')
    .column('question_id')
    .execute();

  await schema
    .createTable('turnstate_attempts')
    .addColumn('id', serial, (column) => column.primaryKey())
    .addColumn('round_id', 'bigint', (column) => column.notNull().references('turnstate_rounds.id'))
    .addColumn('question_id', 'text', required)
    .addColumn('request_id', 'text')
    .addColumn('response', 'text', required)
    .addColumn('feedback', 'text', required)
    .addColumn('correct', 'integer', required)
    .addColumn('decided_by', 'text', required)
    .addColumn('created_at', time, required)
    .execute();
  await schema.createIndex('turnstate_attempts_round').on('turnstate_attempts').column('round_id').execute();

  await schema
    .createTable('turnstate_mastery')
    .addColumn('user_id', 'text', required)
    .addColumn('topic_key', 'text', required)
    .addColumn('rounds_finished', 'integer', required)
    .addColumn('passed', 'integer', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('updated_at', time, required)
    .addPrimaryKeyConstraint('turnstate_mastery_key', ['user_id', 'topic_key'])
    .modifyEnd(storedByKey)
    .execute();

  await schema
    .createTable('turnstate_erasing_rounds')
    .addColumn('round_id', 'bigint', (column) => column.primaryKey())
    .execute();
  for (const statement of isSqlite ? sqliteTriggers() : postgresTriggers()) await statement.execute(db);
};

const refusal = sql.lit('An attempt cannot be changed or deleted. Erase its user or its conversation instead.');

function sqliteTriggers(): RawBuilder<unknown>[] {
  const refuse = sql`begin select raise(abort, ${refusal}); end`;
  return [
    sql`create trigger turnstate_attempts_no_update before update on turnstate_attempts ${refuse}`,
    sql`create trigger turnstate_attempts_no_delete before delete on turnstate_attempts
      when not exists (select 1 from turnstate_erasing_rounds where round_id = old.round_id) ${refuse}`,
    // INSERT OR REPLACE deletes a row without firing its delete trigger.
    sql`create trigger turnstate_attempts_no_replace before insert on turnstate_attempts
      when exists (select 1 from turnstate_attempts where id = new.id) ${refuse}`,
  ];
}

function postgresTriggers(): RawBuilder<unknown>[] {
  return [
    sql`create or replace function turnstate_keep_attempts() returns trigger
      language plpgsql set search_path from current as $$
      begin
        if tg_op = 'DELETE' then
          if exists (select 1 from turnstate_erasing_rounds where round_id = old.round_id) then return old; end if;
        end if;
        raise exception ${refusal};
      end $$`,
    sql`create trigger turnstate_attempts_no_change before update or delete on turnstate_attempts
      for each row execute function turnstate_keep_attempts()`,
    sql`create trigger turnstate_attempts_no_truncate before truncate on turnstate_attempts
      for each statement execute function turnstate_keep_attempts()`,
  ];
}
