import { createEngine } from 'turnstate';
import { statementsOf } from '../harness/sqlite.mjs';
import instantConfig from '../work/instant-config.mjs';
import { checkingReplies, workloads } from '../work/workloads.mjs';
import { contestant } from './contestant.mjs';

/** The built package with its default settings and the instant model, unless `options` say otherwise. */
export async function openTurnstate(options) {
  const engine = await createEngine({ ...instantConfig, ...options });
  const converse = checkingReplies(async (message) => (await engine.send(message)).replies.map(({ text }) => text));
  return { converse, close: () => engine.close() };
}

export async function open({ database }) {
  const { converse, close } = await openTurnstate({ database });
  async function writers() {
    const statements = await statementsOf(() => converse(workloads.refund()));
    return statements.filter(({ writes }) => writes).map(({ connection }) => connection);
  }
  return contestant({ converse, writers, close });
}
