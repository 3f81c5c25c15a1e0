// main.ts
import { createEngine } from 'turnstate';
import type { Schema } from './appointments.js';
import config from './turnstate.config.js';

createEngine(config).then(async (engine) => {
  const turn = await engine.send({ flow: 'appointment', conversationId: 'c-1', userId: 'demo', text: 'Thanks' });
  const rows = await engine.db.withTables<Schema>().selectFrom('appointments').select('day').execute();
  console.log(turn.replies[0]?.text, turn.view.booked, rows);
  await engine.close();
});
