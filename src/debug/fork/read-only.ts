import { type KyselyPlugin, RawNode, type RootOperationNode } from 'kysely';
import type { Database } from '../../runtime/actors.js';

const refuseWrites: KyselyPlugin = {
  transformQuery({ node }) {
    if (isRead(node)) return node;
    throw new Error('A task may only read the database in a fork. Emit a record to write a row.');
  },
  transformResult: async ({ result }) => result,
};

/** An engine's connection can write, and a task that does so must not leave a fork's rows behind. */
export function readOnly(db: Database): Database {
  return db.withPlugin(refuseWrites);
}

function isRead(node: RootOperationNode): boolean {
  if (!RawNode.is(node)) return node.kind === 'SelectQueryNode';
  return !/^\s*(insert|update|delete|replace|merge|create|alter|drop|truncate)\b/i.test(node.sqlFragments.join(' '));
}
