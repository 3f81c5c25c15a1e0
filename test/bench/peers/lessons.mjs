import { hash } from 'node:crypto';
import { gradeAnswer, makeQuestions, suggestTopic } from '../work/instant-model.mjs';
import { replies } from '../work/replies.mjs';

/**
 * The lesson's steps as a peer's application would write them: the tutor's own rows, by bare prepared statements in
 * one transaction a step. A peer's state holds only ids and a position, as Turnstate's does.
 */
export function lessonSteps(sqlite) {
  const sql = prepareStatements(sqlite);
  const commit = (work) => sqlite.transaction(work)();
  const ask = (questionIds, position) => replies.question(position, sql.question.get(questionIds[position]).question);

  async function start({ conversationId, userId, text: topic }) {
    const questions = await makeQuestions({ topic, userId });
    const questionIds = questions.map((body) => hash('sha256', JSON.stringify(body), 'base64url').slice(0, 11));
    const roundId = commit(() => {
      sql.addTopic.run(topic);
      const id = sql.addRound.run(conversationId, userId, topic, topic, Date.now()).lastInsertRowid;
      for (const [position, { question, rubric, hints }] of questions.entries()) {
        sql.addQuestion.run(questionIds[position], topic, question, rubric, JSON.stringify(hints));
        sql.openQuestion.run(id, questionIds[position], position);
      }
      return id;
    });
    const round = { roundId, userId, topic, questionIds, passed: 0 };
    return { round, replies: [replies.roundStarts(topic), ask(questionIds, 0)] };
  }

  async function grade(round, answer) {
    const { roundId, userId, topic, questionIds } = round;
    const questionId = questionIds[round.passed];
    const { correct, feedback } = await gradeAnswer({ ...sql.question.get(questionId), answer });
    const passed = round.passed + Number(correct);
    const finished = passed === questionIds.length;
    commit(() => {
      const now = Date.now();
      sql.addAttempt.run(roundId, questionId, answer, feedback, Number(correct), now);
      sql.markQuestion.run(correct ? 'passed' : 'open', Number(!correct), roundId, questionId);
      sql.addToMastery.run(userId, topic, Number(finished), Number(correct), now);
      if (finished) sql.endRound.run(now, roundId);
    });
    const next = correct && !finished ? [ask(questionIds, passed)] : [];
    const said = correct ? [replies.right(feedback), ...next] : replies.wrong(feedback);
    return { round: { ...round, passed }, replies: said };
  }

  async function finish({ userId, topic }, said) {
    const nextTopic = await suggestTopic({ topic, mastery: sql.mastery.all(userId) });
    return { replies: [...said, ...replies.finished(nextTopic)] };
  }

  return { start, grade, finish, isFinished: ({ passed, questionIds }) => passed === questionIds.length };
}

function prepareStatements(sqlite) {
  const statements = {
    question: 'select question, rubric from turnstate_questions where id = ?',
    mastery: 'select * from turnstate_mastery where user_id = ?',
    addTopic: 'insert into turnstate_topics (key) values (?) on conflict do nothing',
    addQuestion: `insert into turnstate_questions (id, topic_key, question, rubric, hints) values (?, ?, ?, ?, ?)
      on conflict do nothing`,
    addRound: `insert into turnstate_rounds (conversation_id, seq, user_id, topic_key, request, status, started_at)
      values (?, 1, ?, ?, ?, 'open', ?)`,
    endRound: `update turnstate_rounds set status = 'finished', ended_at = ? where id = ?`,
    openQuestion: `insert into turnstate_round_questions (round_id, question_id, position, status)
      values (?, ?, ?, 'open')`,
    markQuestion: `update turnstate_round_questions set status = ?, misses = misses + ?
      where round_id = ? and question_id = ?`,
    addAttempt: `insert into turnstate_attempts (round_id, question_id, response, feedback, correct, decided_by, created_at)
      values (?, ?, ?, ?, ?, 'model', ?)`,
    addToMastery: `insert into turnstate_mastery (user_id, topic_key, rounds_finished, passed, attempts, updated_at)
      values (?, ?, ?, ?, 1, ?) on conflict (user_id, topic_key) do update set
      rounds_finished = rounds_finished + excluded.rounds_finished, passed = passed + excluded.passed,
      attempts = attempts + 1, updated_at = excluded.updated_at`,
  };
  return Object.fromEntries(Object.entries(statements).map(([name, text]) => [name, sqlite.prepare(text)]));
}
