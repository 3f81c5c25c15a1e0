import { rowCount, statement } from '../statement.js';
import type { ConversationKey, EngineDb, TurnTable } from './tables.js';

export type TurnRow = Omit<TurnTable, 'conversation' | 'fingerprint'>;

export interface TurnRange {
  id: string;
  after: number;
  before: number;
  limit: number;
}

export const turnColumns = ['t.seq', 't.at', 't.request_id', 't.cause', 't.seed', 't.event', 't.details'] as const;

function unprunedTurns(db: EngineDb, { id, after, before, limit }: TurnRange) {
  return db
    .selectFrom('turnstate_turns as t')
    .where('t.conversation', '=', db.selectFrom('turnstate_conversations').select('key').where('id', '=', id))
    .where('t.seq', '>', after)
    .where('t.seq', '<', before)
    .where('t.details', 'is not', null)
    .limit(rowCount(limit));
}

export const readTurns = statement((db: EngineDb, range: TurnRange) =>
  unprunedTurns(db, range).select(turnColumns).orderBy('t.seq'),
);

/** The `seq`s of the range, newest first. */
export const readLatestSeqs = statement((db: EngineDb, range: TurnRange) =>
  unprunedTurns(db, range).select('t.seq').orderBy('t.seq', 'desc'),
);

/** A turn and those that its effects have led to. */
export const readWithFollowUps = statement((db: EngineDb, { key, seq }: { key: ConversationKey; seq: number }) =>
  db
    .selectFrom('turnstate_turns as t')
    .select(turnColumns)
    .where('t.conversation', '=', key)
    .where('t.seq', '>=', seq)
    .where((where) => where.or([where('t.seq', '=', seq), where('t.cause', '=', seq)]))
    .where('t.details', 'is not', null)
    .orderBy('t.seq'),
);
