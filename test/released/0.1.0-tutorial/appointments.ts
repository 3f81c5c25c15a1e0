// appointments.ts
import type { EraseContext, Tables, WriteContext } from 'turnstate';

export type Appointment = { day: string; reference: string };
export type Schema = { appointments: Appointment & { user_id: string; conversation_id: string } };

export const tables: Tables = {
  name: 'appointments',
  migrations: [
    (db) =>
      db.schema
        .createTable('appointments')
        .addColumn('reference', 'text', (column) => column.primaryKey())
        .addColumn('day', 'text')
        .addColumn('user_id', 'text')
        .addColumn('conversation_id', 'text')
        .execute(),
  ],
};

export function write(appointments: Appointment[], { db, userId, conversationId }: WriteContext) {
  const rows = appointments.map((row) => ({ ...row, user_id: userId, conversation_id: conversationId }));
  return db.withTables<Schema>().insertInto('appointments').values(rows).execute();
}

export function erase({ db, userId, conversationId }: EraseContext) {
  const ofUser = db.withTables<Schema>().deleteFrom('appointments').where('user_id', '=', userId);
  return (conversationId ? ofUser.where('conversation_id', '=', conversationId) : ofUser).execute();
}
