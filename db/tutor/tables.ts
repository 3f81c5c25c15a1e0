import type { Generated, Kysely } from 'kysely';
import type { Tables } from '../migrate.js';
import { createLessons } from './migrations/001-lessons.js';
import { addTeaching } from './migrations/002-teaching.js';

export const tutorTables: Tables = { name: 'tutor', migrations: [createLessons, addTeaching] };

/** A number on SQLite, and a string from PostgreSQL's bigint. */
export type RowId = number | string;
export type QuestionStatus = 'open' | 'passed' | 'replaced';

/** Shared by all who are asked it, and never changed. */
export interface QuestionTable {
  id: string;
  topic_key: string;
  bank_key: string | null;
  question: string;
  rubric: string;
  /** JSON. */
  hints: string;
  setup: string | null;
  /** JSON. */
  cases: string | null;
  /** JSON. */
  program_cases: string | null;
  output: string | null;
  /** JSON. */
  choices: string | null;
  correct_choice: number | null;
  solution: string | null;
  explanation: string | null;
}

export interface RoundTable {
  id: Generated<RowId>;
  conversation_id: string;
  /** The turn that started it. */
  seq: number;
  user_id: string;
  topic_key: string;
  /** The topic in the learner's words. */
  request: string;
  status: 'open' | 'finished' | 'quit';
  started_at: number;
  ended_at: number | null;
}

interface RoundQuestionTable {
  round_id: RowId;
  question_id: string;
  /** From 0. A replacement shares its position with the question that it replaced. */
  position: number;
  status: QuestionStatus;
  misses: Generated<number>;
  /** How many of its hints were shown. */
  hints: Generated<number>;
  /** 1 or 0. */
  solution_shown: Generated<number>;
  /** When the learner last answered it or took help with it. */
  active_at: number | null;
}

export interface AttemptTable {
  id: Generated<RowId>;
  round_id: RowId;
  question_id: string;
  request_id: string | null;
  response: string;
  feedback: string;
  /** 1 or 0. */
  correct: number;
  decided_by: 'run' | 'model';
  /** Null for a right answer, and for one that was stored before mistakes were named. */
  mistake: string | null;
  created_at: number;
}

export type StoredRecall = 'forgot' | 'hinted' | 'knew';

/** The first try at a question, in a round or a review. Cards can be computed again from these. */
export interface RecallTable {
  id: Generated<RowId>;
  user_id: string;
  conversation_id: string;
  /** The question's key in its bank, or else its id. */
  card: string;
  question_id: string;
  recall: StoredRecall;
  created_at: number;
}

/** FSRS's estimate of a memory, and when to test it next. */
export interface Schedule {
  stability: number;
  difficulty: number;
  recalled_at: number;
  due_at: number;
}

export interface CardTable extends Schedule {
  user_id: string;
  card: string;
  /** The version of the question that was last asked. */
  question_id: string;
}

/** Running totals, so that no turn has to count a learner's attempts. */
export interface MasteryTable {
  user_id: string;
  topic_key: string;
  rounds_finished: number;
  passed: number;
  attempts: number;
  updated_at: number;
}

export type TutorTables = {
  turnstate_topics: { key: string };
  turnstate_questions: QuestionTable;
  turnstate_rounds: RoundTable;
  turnstate_round_questions: RoundQuestionTable;
  turnstate_attempts: AttemptTable;
  turnstate_mastery: MasteryTable;
  turnstate_recalls: RecallTable;
  turnstate_cards: CardTable;
  /** The rounds whose attempts may be deleted. It has rows only inside an erasure's transaction. */
  turnstate_erasing_rounds: { round_id: RowId };
};

export type TutorDb = Kysely<TutorTables>;

/** As `withTables` does, without making a new Kysely in every turn. */
export function asTutorDb(db: Kysely<Record<never, never>>): TutorDb {
  return db as unknown as TutorDb;
}
