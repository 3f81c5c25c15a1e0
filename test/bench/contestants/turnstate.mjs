import { createEngine } from 'turnstate';
import { statementsOf } from '../harness/sqlite.mjs';
import instantConfig from '../work/instant-config.mjs';
import { checkingReplies, workloads } from '../work/workloads.mjs';
import { contestant } from './contestant.mjs';

/** Options under which no poll and no renewal of a lease falls among a conversation's own statements. */
export const noHeartbeat = { background: false, limits: { pollInterval: 3_600_000, lease: 3_600_000 } };

/** The built package with its default settings and the instant model, unless `options` say otherwise. */
export async function openTurnstate(options) {
  const engine = await createEngine({ ...instantConfig, ...options });
  async function send(message) {
    let turn = await engine.send(message);
    // Under a burst an effect can outlast the wait of `send`. The same request id then brings the rest of the replies.
    while (turn.pending) turn = await engine.send({ ...message, requestId: turn.requestId });
    return turn.replies.map(({ text }) => text);
  }
  return { converse: checkingReplies(send), close: () => engine.close() };
}

export async function open({ database }) {
  const { converse, close } = await openTurnstate({ database });
  async function writers() {
    const statements = await statementsOf(() => converse(workloads.refund()));
    return statements.filter(({ writes }) => writes).map(({ connection }) => connection);
  }
  return contestant({ converse, writers, close });
}
