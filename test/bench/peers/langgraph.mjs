import { createRequire } from 'node:module';
import { Annotation, Command, END, interrupt, START, StateGraph } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { contestant } from '../contestants/contestant.mjs';
import { classify, shop } from '../work/instant-model.mjs';
import { replies } from '../work/replies.mjs';
import { checkingReplies } from '../work/workloads.mjs';
import { lessonSteps } from './lessons.mjs';

// Turnstate's own copy, so that both run on one build of SQLite and the peers need no compiler.
const Sqlite = createRequire(new URL('../../../package.json', import.meta.url))('better-sqlite3');

const stateOf = (...fields) => Annotation.Root(Object.fromEntries(fields.map((field) => [field, Annotation()])));

function refundGraph() {
  return new StateGraph(stateOf('userId', 'text', 'decision', 'order', 'replies'))
    .addNode('classify', async ({ text }) => ({ decision: await classify({ message: text }) }))
    .addNode('askOrderId', ({ text }) => ({ text: `${text}\n${interrupt(replies.askOrderId())}` }))
    .addNode('findOrder', async ({ userId, decision: { orderId } }) => ({
      order: await shop.findOrder({ orderId, userId }),
    }))
    .addNode('refund', async ({ userId, order }, { configurable }) => {
      const { reference } = await shop.requestRefund({
        orderId: order.id,
        userId,
        idempotencyKey: configurable.thread_id,
      });
      return { replies: replies.refunded(order.id, reference) };
    })
    .addEdge(START, 'classify')
    .addConditionalEdges('classify', ({ decision }) => (decision.orderId ? 'findOrder' : 'askOrderId'))
    .addEdge('askOrderId', 'classify')
    .addConditionalEdges('findOrder', ({ order }) => (order?.refundable ? 'refund' : END))
    .addEdge('refund', END);
}

function lessonGraph(steps) {
  return (
    new StateGraph(stateOf('userId', 'text', 'round', 'replies'))
      .addNode('prepare', (state, { configurable }) =>
        steps.start({ ...state, conversationId: configurable.thread_id }),
      )
      // A resumed node runs again from its start, so whatever writes comes after the interrupt.
      .addNode('grade', (state) => steps.grade(state.round, interrupt(state.replies)))
      .addNode('suggest', (state) => steps.finish(state.round, state.replies))
      .addEdge(START, 'prepare')
      .addEdge('prepare', 'grade')
      .addConditionalEdges('grade', ({ round }) => (steps.isFinished(round) ? 'suggest' : 'grade'))
      .addEdge('suggest', END)
  );
}

export async function open({ database, records, synced, durability }) {
  const connections = [new Sqlite(database), new Sqlite(records)];
  for (const connection of connections) {
    connection.pragma('journal_mode = wal');
    if (synced) connection.pragma('synchronous = full');
  }
  const checkpointer = new SqliteSaver(connections[0]);
  const graphs = {
    support: refundGraph().compile({ checkpointer }),
    tutor: lessonGraph(lessonSteps(connections[1])).compile({ checkpointer }),
  };

  async function send({ flow, conversationId, userId, text }, { opening }) {
    const input = opening ? { userId, text } : new Command({ resume: text });
    const state = await graphs[flow].invoke(input, { configurable: { thread_id: conversationId }, durability });
    return state.__interrupt__?.[0].value ?? state.replies;
  }
  function close() {
    for (const connection of connections) connection.close();
  }
  return contestant({ converse: checkingReplies(send), writers: () => connections, close });
}
