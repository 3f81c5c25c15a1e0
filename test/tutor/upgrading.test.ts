import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tutorTables } from '../../db/tutor/tables.js';
import { explainConversation, replay } from '../../src/debug/index.js';
import { openArchive, tutorAttempts, tutorFlow, tutorProgress, tutorReport } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { databases, scratchFolder } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { all, openTutor, pretendPython, rightAnswer, said, shownQuestion } from './lessons.js';

const day = 24 * 60 * 60 * 1000;

/**
 * Release 0.1.0 wrote this file from its built-in bank, with one conversation in each waiting state. Each has a learner
 * of the same name: `choosing`, `answering` (after three misses and both hints), `paused` (in zh-TW) and `finished`.
 */
function copyOfRelease() {
  const database = join(scratchFolder(), 'old.db');
  copyFileSync('test/tutor/version-1.sqlite', database);
  return database;
}

async function upgraded() {
  const clock = manualClock();
  clock.advance(30 * day);
  const tutor = await openTutor({ checkPython: pretendPython }, { database: copyOfRelease(), clock });
  return Object.assign(tutor, { as: (name, text) => tutor.say(text, { conversationId: name, userId: name }) });
}

describe('lessons that version 1 stored', () => {
  test('can be shown, and replay along the same routes', async () => {
    const tutor = await upgraded();
    const report = await replay(tutor);
    expect(report).toMatchObject({ conversations: 4, turns: 34, unloadable: [] });
    expect(report.differences.route.groups).toEqual([]);
    expect(await all(explainConversation(tutor, 'answering'))).toHaveLength(11);
  });

  test('go on from every waiting state, with a welcome', async () => {
    const tutor = await upgraded();
    expect(said(await tutor.as('choosing', 'loops'))).toMatch(/^Welcome back.*1 of 5 on lists.*Question 1 of 5/s);
    expect(said(await tutor.as('paused', '继续'))).toMatch(/^歡迎回來.*串列.*第 2 題/s);
    expect((await tutor.as('finished', 'yes')).view).toMatchObject({ phase: 'WAIT_ANSWER', passed: 0 });
    expect((await tutor.as('answering', 'solved')).view.passed).toBe(2);
    expect(tutor.errors).toEqual([]);
  });

  test("borrow the bank's worked answer for a question that was stored without one", async () => {
    const tutor = await upgraded();
    const turn = await tutor.as('answering', '/solution');
    expect(said(turn)).toContain('def ends(items):');
    expect((await tutor.as('answering', rightAnswer(shownQuestion(turn)))).view.passed).toBe(2);
  });

  test('seed the reviews and the reports', async () => {
    const tutor = await upgraded();
    expect(said(await tutor.as('finished', '/review'))).toContain('Review 1 of 5');
    expect(await all(tutorReport(tutor, 'stuck'))).toMatchObject([
      { userId: 'answering', bankKey: 'lists/ends', misses: 3 },
    ]);
    const [hardest] = await all(tutorReport(tutor, 'hardest'));
    expect([hardest.bankKey, hardest.mistakes[0]]).toEqual(['lists/ends', { mistake: 'NameError', count: 2 }]);
  });

  test('give their progress and attempts before any engine has migrated them', async () => {
    const archive = await openArchive({ database: copyOfRelease(), flows: [tutorFlow()] });
    onTestFinished(() => archive.close());
    expect([(await all(tutorProgress(archive))).length, (await all(tutorAttempts(archive))).length]).toEqual([4, 12]);
    await expect(all(tutorReport(archive, 'stuck'))).rejects.toThrow('Open the database once with an engine');
  });
});

test.each(databases)('on $name, the first try of each round seeds a schedule', async ({ create }) => {
  const database = await create();
  const firstTables = { ...tutorTables, migrations: tutorTables.migrations.slice(0, 1) };
  const before = await openEngine({ database, flows: [{ ...tutorFlow(), tables: [firstTables] }] });
  const attempt = (round, question, correct, days) =>
    `(${round}, '${question}', '', '', ${correct}, 'run', ${days * day})`;
  for (const statement of [
    "turnstate_topics values ('t')",
    "turnstate_questions (id, topic_key, bank_key, question, rubric, hints) values ('en', 't', 't/a', '', '', '[]'), ('zh', 't', 't/a', '', '', '[]'), ('made', 't', null, '', '', '[]')",
    "turnstate_rounds values (1, 'c', 1, 'me', 't', '', 'quit', 0, 0), (2, 'c', 9, 'me', 't', '', 'quit', 0, 0)",
    `turnstate_attempts (round_id, question_id, response, feedback, correct, decided_by, created_at) values
      ${[attempt(1, 'en', 1, 0), attempt(1, 'made', 0, 0), attempt(1, 'made', 1, 0), attempt(2, 'zh', 1, 3)]}`,
  ]) {
    await sql.raw(`insert into ${statement}`).execute(before.db);
  }
  await before.close();

  const tutor = await openTutor({}, { database });
  const [missed, knownTwice] = await tutor.rows(
    'select card, question_id, due_at from turnstate_cards order by due_at',
  );
  expect(missed).toEqual({ card: 'made', question_id: 'made', due_at: day });
  expect(knownTwice).toMatchObject({ card: 't/a', question_id: 'zh' });
  expect(knownTwice.due_at).toBeGreaterThan(10 * day);
});
