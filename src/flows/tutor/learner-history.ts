import {
  readLastRound,
  readMastery,
  readQuestion,
  readQuestions,
  readRecentRounds,
} from '../../../db/tutor/read-lessons.js';
import { readDue, readRecalledSince } from '../../../db/tutor/reviews.js';
import { asTutorDb, type QuestionStatus, type RowId, type TutorDb } from '../../../db/tutor/tables.js';
import type { Question, TutorRecord } from '../../../machines/tutor/records.js';
import type { TaskContext } from '../../runtime/actors.js';
import type { Mastery } from './options.js';
import { fromRow } from './question.js';

const mostTopics = 100;
const mostDue = 1000;

export interface Asked {
  questionId: string;
  status: QuestionStatus;
  misses: number;
  solutionShown: boolean;
  /** When the learner last answered it or took help with it, or else 0. */
  activeAt: number;
}

export interface DueQuestion {
  card: string;
  questionId: string;
  topic: string;
}

export interface PastRound {
  /** The topic in the learner's words. */
  request: string;
  asked: Asked[];
}

/** What a task knows of a learner: the tables, and on top of them the records that are not written yet. */
export class LearnerHistory {
  readonly #db: TutorDb;
  readonly #userId: string;
  readonly #unwritten: readonly TutorRecord[];
  readonly #now: number;

  constructor({ db, userId, records, now }: TaskContext) {
    this.#now = now;
    this.#db = asTutorDb(db);
    this.#userId = userId;
    this.#unwritten = records as readonly TutorRecord[];
  }

  async question(id: string): Promise<Question> {
    const unwritten = this.#unwrittenQuestions().find((question) => question.id === id);
    if (unwritten) return unwritten;
    const [row] = (await readQuestion(this.#db, { id })).rows;
    if (!row) throw new Error(`The question "${id}" is not in turnstate_questions.`);
    return fromRow(row);
  }

  /** Those of the questions that exist, by id. */
  async questions(ids: string[]): Promise<Map<string, Question>> {
    const stored = (await readQuestions(this.#db, [...new Set(ids)])).map(fromRow);
    const unwritten = this.#unwrittenQuestions().filter(({ id }) => ids.includes(id));
    return new Map([...stored, ...unwritten].map((question) => [question.id, question]));
  }

  /** A question that is stored already need not go through the turn's record again. */
  async unsaved(questions: Question[]): Promise<Question[]> {
    const saved = await this.questions(questions.map(({ id }) => id));
    return questions.filter(({ id }) => !saved.has(id));
  }

  /** The learner's latest rounds on a topic, oldest first. */
  async recentRounds(topic: string, count: number): Promise<PastRound[]> {
    const { rows } = await readRecentRounds(this.#db, { userId: this.#userId, topic, rounds: count });
    const stored = new Map<RowId, PastRound>();
    for (const { id, request, question_id: questionId, status, misses, solution_shown, active_at } of rows) {
      if (!stored.has(id)) stored.set(id, { request, asked: [] });
      stored
        .get(id)
        ?.asked.push({ questionId, status, misses, solutionShown: solution_shown === 1, activeAt: active_at ?? 0 });
    }
    const rounds = [...stored.values()];
    for (const record of this.#unwritten) if (record.topic === topic) applyToRounds(rounds, record, this.#now);
    return rounds.slice(-count);
  }

  /** The stored round that the learner started last, on any topic. */
  async lastRound(): Promise<{ topic: string; passed: number } | undefined> {
    const [row] = (await readLastRound(this.#db, { userId: this.#userId })).rows;
    return row && { topic: row.topic_key, passed: row.passed };
  }

  /** The questions that are due for review and can be graded, the longest overdue first. */
  async due(now: number, hasGrader: boolean): Promise<DueQuestion[]> {
    const { rows } = await readDue(this.#db, { userId: this.#userId, now, limit: mostDue });
    const justReviewed = this.#unwritten.flatMap((record) => (record.type === 'review' ? record.questionId : []));
    return rows
      .filter(({ question_id, needs_grader }) => (hasGrader || !needs_grader) && !justReviewed.includes(question_id))
      .map(({ card, question_id, topic_key }) => ({ card, questionId: question_id, topic: topic_key }));
  }

  /** By card, the time of each question's latest first try, in a round or a review, if that is after `since`. */
  async recalledSince(since: number): Promise<Map<string, number>> {
    const { rows } = await readRecalledSince(this.#db, { userId: this.#userId, since });
    return new Map(rows.map(({ card, recalled_at }) => [card, recalled_at]));
  }

  /** The topic last practised comes first. */
  async mastery(): Promise<Mastery[]> {
    const { rows } = await readMastery(this.#db, { userId: this.#userId, limit: mostTopics });
    const stored = rows.map(({ topic_key: topic, rounds_finished: roundsFinished, passed, attempts }) => ({
      topic,
      roundsFinished,
      passed,
      attempts,
    }));
    return this.#unwritten.reduce(withRecord, stored);
  }

  #unwrittenQuestions(): Question[] {
    return this.#unwritten.flatMap((record) => ('unsaved' in record ? record.unsaved : []));
  }
}

/** The latest of the rounds that has any of these questions. */
export function roundWith(rounds: PastRound[], questionIds: string[]): PastRound | undefined {
  return rounds.findLast(({ asked }) => asked.some(({ questionId }) => questionIds.includes(questionId)));
}

/** What a record adds to the totals of its topic, if anything. */
export function masteryGain(record: TutorRecord): Omit<Mastery, 'topic'> | undefined {
  if (record.type === 'attempt') return { roundsFinished: 0, passed: Number(record.correct), attempts: 1 };
  if (record.type === 'end' && record.status === 'finished') return { roundsFinished: 1, passed: 0, attempts: 0 };
  return undefined;
}

function withRecord(mastery: Mastery[], record: TutorRecord): Mastery[] {
  const gain = masteryGain(record);
  if (!gain) return mastery;
  const before = mastery.find(({ topic }) => topic === record.topic);
  const after = {
    topic: record.topic,
    roundsFinished: (before?.roundsFinished ?? 0) + gain.roundsFinished,
    passed: (before?.passed ?? 0) + gain.passed,
    attempts: (before?.attempts ?? 0) + gain.attempts,
  };
  return [after, ...mastery.filter((other) => other !== before)];
}

function applyToRounds(rounds: PastRound[], record: TutorRecord, now: number): void {
  const opened = (questionId: string): Asked => ({
    questionId,
    status: 'open',
    misses: 0,
    solutionShown: false,
    activeAt: 0,
  });
  const asked = rounds.at(-1)?.asked ?? [];
  const update = (id: string, status: QuestionStatus, misses: number, rest?: Partial<Asked>): void => {
    const entry = asked.find(({ questionId }) => questionId === id);
    if (entry) Object.assign(entry, { status, misses: entry.misses + misses, activeAt: now, ...rest });
  };
  switch (record.type) {
    case 'round':
      rounds.push({ request: record.request, asked: record.questionIds.map(opened) });
      break;
    case 'replacement':
      update(record.replacedId, 'replaced', 0);
      if (asked.some(({ questionId }) => questionId === record.questionId)) update(record.questionId, 'open', 0);
      else asked.push(opened(record.questionId));
      break;
    case 'solution':
      update(record.questionId, 'open', 0, { solutionShown: true });
      break;
    case 'attempt':
      update(record.questionId, record.correct ? 'passed' : 'open', Number(!record.correct));
  }
}
