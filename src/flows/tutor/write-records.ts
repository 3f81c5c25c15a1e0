import { asTutorDb } from '../../../db/tutor/tables.js';
import {
  addToMastery,
  endRound,
  insertAttempt,
  insertRound,
  markQuestion,
  openQuestion,
  saveQuestions,
} from '../../../db/tutor/write-lessons.js';
import type { TutorRecord } from '../../../machines/tutor/records.js';
import type { WriteContext } from '../../runtime/flow.js';
import { masteryGain } from './learner-file.js';
import { toRow } from './question.js';

export async function writeRecords(records: TutorRecord[], turn: WriteContext): Promise<void> {
  for (const record of records) {
    await writeToRound(record, turn);
    const gain = masteryGain(record);
    if (!gain) continue;
    await addToMastery(asTutorDb(turn.db), {
      user_id: turn.userId,
      topic_key: record.topic,
      rounds_finished: gain.roundsFinished,
      passed: gain.passed,
      attempts: gain.attempts,
      updated_at: turn.now,
    });
  }
}

async function writeToRound(record: TutorRecord, turn: WriteContext): Promise<void> {
  const db = asTutorDb(turn.db);
  const { conversationId, userId, seq, requestId, now } = turn;
  const { topic } = record;
  if ('unsaved' in record) {
    const rows = record.unsaved.map((question) => toRow(topic, question));
    await saveQuestions(db, topic, rows);
  }
  switch (record.type) {
    case 'round':
      await insertRound(db, { conversationId, seq, userId, topic, request: record.request, now });
      for (const [position, questionId] of record.questionIds.entries()) {
        await openQuestion(db, { conversationId, questionId, position });
      }
      break;
    case 'replacement':
      await markQuestion(db, { conversationId, questionId: record.replacedId, status: 'replaced', misses: 0 });
      await openQuestion(db, { conversationId, questionId: record.questionId, position: record.position });
      break;
    case 'attempt': {
      const { questionId, correct, response, feedback, decidedBy } = record;
      await insertAttempt(db, {
        conversationId,
        questionId,
        requestId,
        response,
        feedback,
        correct: Number(correct),
        decidedBy,
        now,
      });
      const status = correct ? 'passed' : 'open';
      await markQuestion(db, { conversationId, questionId, status, misses: Number(!correct) });
      break;
    }
    case 'end':
      await endRound(db, { conversationId, status: record.status, now });
  }
}
