import { type KyselyPlugin, type OperationNode, RawNode, SelectQueryNode } from 'kysely';
import type { Database } from '../../runtime/actors.js';

const quotesAndComments = /'[^']*'|"[^"]*"|--[^\n]*|\/\*.*?\*\//gs;
/** A statement begins the text, or follows another, or stands inside or after the brackets of a WITH. */
const writingStatement = /(^|[;()])\s*(insert|update|delete|replace\s+into|merge|create|alter|drop|truncate)\b/i;

const refuseWrites: KyselyPlugin = {
  transformQuery({ node }) {
    if (isRead(node)) return node;
    throw new Error('A task may only read the database in a fork. Emit a record to write a row.');
  },
  transformResult: async ({ result }) => result,
};

/** The engine's connection can write, but a task that runs in a fork must not change the database. */
export function readOnly(db: Database): Database {
  return db.withPlugin(refuseWrites);
}

function isRead(node: OperationNode): boolean {
  if (RawNode.is(node)) return !writingStatement.test(node.sqlFragments.join(' ').replace(quotesAndComments, ' '));
  // On PostgreSQL, the WITH of a select may write.
  return SelectQueryNode.is(node) && (node.with?.expressions ?? []).every(({ expression }) => isRead(expression));
}
