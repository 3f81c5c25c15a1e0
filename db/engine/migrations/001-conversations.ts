import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Migration } from '../../migrate.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const createConversations: Migration = async ({ schema }, dialect) => {
  const isSqlite = dialect === 'sqlite';
  // pg returns a bigint as a string. A double holds every millisecond exactly.
  const time = isSqlite ? 'integer' : 'double precision';

  await schema
    .createTable('turnstate_conversations')
    .addColumn('key', isSqlite ? 'integer' : 'bigserial', (column) =>
      isSqlite ? column.primaryKey().autoIncrement() : column.primaryKey(),
    )
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('flow', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('flow_version', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('created_at', time, required)
    .addColumn('updated_at', time, required)
    .addColumn('wake_at', time)
    .addColumn('wake_tries', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('wake_error', 'text')
    .addColumn('snapshot', 'text', required)
    .execute();
  await schema.createIndex('turnstate_conversations_user').on('turnstate_conversations').column('user_id').execute();
  await schema
    .createIndex('turnstate_conversations_due')
    .on('turnstate_conversations')
    .columns(['flow', 'wake_at'])
    .where('wake_at', 'is not', null)
    .execute();
  await schema
    .createIndex('turnstate_conversations_failing')
    .on('turnstate_conversations')
    .column('key')
    .where(sql.ref('wake_error'), 'is not', null)
    .execute();

  await schema
    .createTable('turnstate_turns')
    .addColumn('conversation', 'bigint', required)
    .addColumn('seq', 'integer', required)
    .addColumn('at', time, required)
    .addColumn('request_id', 'text')
    .addColumn('fingerprint', 'text')
    .addColumn('cause', 'integer')
    .addColumn('seed', 'text')
    .addColumn('event', 'text')
    .addColumn('details', isSqlite ? 'blob' : 'bytea')
    .addPrimaryKeyConstraint('turnstate_turns_key', ['conversation', 'seq'])
    .execute();
  await schema
    .createIndex('turnstate_turns_request')
    .unique()
    .on('turnstate_turns')
    .columns(['conversation', 'request_id'])
    .where('request_id', 'is not', null)
    .execute();

  await schema
    .createTable('turnstate_effects')
    .addColumn('conversation', 'bigint', required)
    .addColumn('id', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('flow', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('request', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('run_at', time)
    .addColumn('claims', 'integer', required)
    .addColumn('started', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('outcome', 'text')
    .addColumn('tries', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('error', 'text')
    .addColumn('created_at', time, required)
    .addPrimaryKeyConstraint('turnstate_effects_key', ['conversation', 'id'])
    .execute();
  await schema
    .createIndex('turnstate_effects_due')
    .on('turnstate_effects')
    .columns(['flow', 'run_at'])
    .where('run_at', 'is not', null)
    .execute();
};
