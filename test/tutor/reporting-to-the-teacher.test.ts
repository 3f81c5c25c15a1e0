import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { tutorAttempts, tutorAttemptsCsv, tutorProgress, tutorReport, tutorReportCsv } from '../../src/index.js';
import { manualClock } from '../../src/testing/index.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { turnstate } from '../helpers/cli.js';
import { databases, scratchFolder } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { all, numbered, openCourse, openScripted, range, rights } from './lessons.js';

const readCsv = (text) => parse(text, { bom: true, columns: true });

describe.each(databases)('on $name', ({ create }) => {
  test('progress and attempts are given by learner and topic', async () => {
    const tutor = await openScripted({}, { database: await create() });
    await tutor.sayAll(['lists', 'wrong', ...rights(5), 'sets', 'right']);
    await tutor.sayAll(['列表', '不对的'], { conversationId: 'd', userId: 'ada' });
    expect(await all(tutorProgress(tutor))).toMatchObject([
      { userId: 'ada', topic: 'lists', roundsFinished: 0, passed: 0, attempts: 1, lastAnsweredAt: expect.any(Number) },
      { userId: 'me', topic: 'lists', roundsFinished: 1, passed: 5, attempts: 6 },
      { userId: 'me', topic: 'sets', roundsFinished: 0, passed: 1, attempts: 1 },
    ]);
    expect(await all(tutorProgress(tutor, { userId: 'me', topic: 'sets' }))).toHaveLength(1);
    expect(await all(tutorAttempts(tutor, { topic: 'lists' }))).toHaveLength(7);
    expect(await all(tutorAttempts(tutor, { userId: 'ada' }))).toMatchObject([
      { conversationId: 'd', question: 'Q1 on 列表?', response: '不对的', correct: false, decidedBy: 'model' },
    ]);
  });

  test('the class reports say who is stuck, what is hardest, and who took help', async () => {
    const clock = manualClock();
    const tutor = await openCourse(
      range(8).map((n) => numbered(n)),
      {},
      { database: await create(), clock },
    );
    const lesson = async (userId, texts, rest) => {
      clock.advance(1000);
      await tutor.sayAll(['basics', ...texts], { userId, conversationId: userId, ...rest });
    };
    await lesson('ada', ['1', '7', '7', '9']);
    await lesson('bob', ['/hint', '1', '7', '2'], { locale: 'zh-TW' });
    await lesson('cai', ['我不会', '提示']);
    await lesson('dee', ['1', '/solution', '0']);
    await lesson('eve', ['0', '0']);
    await lesson('eve', ['1'], { conversationId: 'again' });

    expect(await all(tutorReport(tutor, 'stuck'))).toMatchObject([
      { userId: 'cai', bankKey: 'basics/q1', misses: 0, hints: 2, lastMistake: null },
      { userId: 'ada', bankKey: 'basics/q2', misses: 3, lastResponse: '9', lastActiveAt: clock.now() - 5000 },
    ]);
    expect(await all(tutorReport(tutor, 'hardest'))).toMatchObject([
      {
        bankKey: 'basics/q2',
        learners: 3,
        firstTryPassRate: 0,
        mistakes: [
          { mistake: '7', count: 3 },
          { mistake: '9', count: 1 },
        ],
      },
      { bankKey: 'basics/q6', learners: 1, firstTryPassRate: 0 },
      { bankKey: 'basics/q1', learners: 4, firstTryPasses: 3, firstTryPassRate: 0.75 },
    ]);
    expect((await all(tutorReport(tutor, 'hints'))).map(Object.values)).toEqual([
      ['ada', 'basics', 2, 0, 0, 0],
      ['bob', 'basics', 2, 1, 1, 0],
      ['cai', 'basics', 1, 1, 2, 0],
      ['dee', 'basics', 3, 0, 0, 1],
      ['eve', 'basics', 2, 0, 0, 0],
    ]);
    for (const name of ['stuck', 'hardest', 'hints']) {
      expect(await all(tutorReport(tutor, name, { topic: 'sets' })), name).toEqual([]);
      expect(await all(tutorReport(tutor, name, { userId: 'ada' })), name).toHaveLength(name === 'hardest' ? 2 : 1);
    }
  });

  test('a report of several pages has every row once', async () => {
    const tutor = await openScripted({}, { database: await create() });
    const { view } = await tutor.say('lists');
    const numbers = Array.from({ length: 1100 }, (_, n) => n);
    const values = (row) => numbers.map((n) => `(${row(n)})`).join();
    await tutor.rows(`insert into turnstate_mastery values ${values((n) => `'u${n % 3}', 't${n}', 0, 0, ${n}, 0`)}`);
    await tutor.rows(`insert into turnstate_attempts (round_id, question_id, response, feedback, correct, decided_by, created_at)
      values ${values((n) => `1, '${view.questionIds[0]}', '${n}', '', 0, 'run', 0`)}`);
    expect((await all(tutorAttempts(tutor))).map(({ response }) => Number(response))).toEqual(numbers);
    expect((await all(tutorProgress(tutor))).map(({ attempts }) => attempts).sort((a, b) => a - b)).toEqual(numbers);
  });
});

test("a learner's text stays text in a spreadsheet", async () => {
  const guarded = [
    '=1+1',
    '+x',
    '-x',
    '@SUM(A1)',
    '\t=1',
    ' =1',
    '＝1',
    '2.0',
    '007',
    '1/2',
    '1e5',
    'True',
    '1234567890123456',
  ];
  const untouched = ['0', '-1', '2.5', '85 60', 'a, "b";\r\nc', '串列', '[1, 2]'];
  const tutor = await openScripted();
  await tutor.sayAll(['lists', ...guarded, ...untouched], { userId: '=me' });
  const csv = (await all(tutorAttemptsCsv(tutor))).join('');
  expect(csv).toMatch(/^\ufefftime,user,.*\r\n/);
  expect(readCsv(csv).map(({ response }) => response)).toEqual([...guarded.map((text) => `'${text}`), ...untouched]);
  expect(readCsv(csv)[0]).toMatchObject({ user: "'=me", correct: '0' });
  expect(csv).not.toContain('SECRET');

  await tutor.say('=1+1', { userId: '=me' });
  const report = async (name) => readCsv((await all(tutorReportCsv(tutor, name))).join(''));
  expect(await report('stuck')).toMatchObject([{ user: "'=me", last_response: "'=1+1", last_mistake: "'=1+1" }]);
  expect(await report('hardest')).toMatchObject([
    { first_try_pass_rate: '0', mistake_1: "'=1+1", mistake_1_count: '2' },
  ]);
  expect(await report('hints')).toMatchObject([{ user: "'=me", questions: '1', worked_answers: '0' }]);
});

test('a wrong filter, and a database without the tutor, are refused by name', async () => {
  await expect(all(tutorAttempts(await openScripted(), { user: 'me' }))).rejects.toMatchObject({
    code: 'invalid_options',
  });
  const engine = await openEngine({ flows: [bookingFlow()] });
  await expect(all(tutorReport(engine, 'toString'))).rejects.toThrow('The reports are: stuck, hardest, hints.');
  await expect(all(tutorAttemptsCsv(engine))).rejects.toThrow("Cannot read the tutor's tables");
});

test('a table names a question by the key that its author gave it, or else by its text', async () => {
  const cwd = scratchFolder();
  const questions = range(5).map((n) => numbered(n, n === 2 ? { key: undefined } : {}));
  const tutor = await openCourse(questions, {}, { database: join(cwd, 'turnstate.db') });
  await tutor.sayAll(['basics', '1', '0']);
  await tutor.close();
  const { stdout } = await turnstate(['report', 'hardest'], { cwd });
  expect(stdout).toMatch(/\nbasics: What does this code print\? print\(f2\(\)\) +0%.*\nbasics\/q1 +100%/);
});

test('the commands write the reports', { timeout: 60_000 }, async () => {
  const cwd = scratchFolder();
  const tutor = await openScripted({}, { database: join(cwd, 'turnstate.db') });
  await tutor.sayAll(['lists', '不对的', 'right'], { userId: 'ada\u001b[2J' });
  await tutor.close();
  writeFileSync(join(cwd, 'out.csv'), 'the last export');
  const run = (...args) => turnstate(args, { cwd });

  const [hardest, table, json, none, missing, unwritable, twoFormats] = await Promise.all([
    run('report', 'hardest'),
    run('progress'),
    run('attempts', '--json'),
    run('attempts', '--user', 'nobody'),
    run('attempts', '--db', 'typo.db', '--out', 'out.csv'),
    run('progress', '--out', 'nowhere/progress.csv'),
    run('progress', '--json', '--csv'),
  ]);
  expect([twoFormats.status, twoFormats.stderr]).toEqual([2, expect.stringContaining('not both')]);
  expect(hardest.stdout).toMatch(/^Question .*\nlists: Q1 on lists\? +0% \(0 of 1\) +不对的 \(1\)\n$/);
  expect(table.stdout).toMatch(/\n +0 +1 +2 .* ada\\u001b\[2J: lists\n$/);
  expect(json.stdout.trim().split('\n').map(JSON.parse)).toMatchObject([{ response: '不对的' }, { correct: true }]);
  expect(none.stdout).toMatch(/^\ufefftime,.*request_id\r\n$/);
  expect([missing.status, readFileSync(join(cwd, 'out.csv'), 'utf8')]).toEqual([2, 'the last export']);
  expect([unwritable.status, unwritable.stderr]).toEqual([
    2,
    expect.stringContaining('Cannot write "nowhere/progress.csv"'),
  ]);

  await run('attempts', '--out', 'out.csv');
  expect(readCsv(readFileSync(join(cwd, 'out.csv')))).toMatchObject([{ response: '不对的' }, { correct: '1' }]);
  expect(readdirSync(cwd).filter((file) => !file.startsWith('turnstate.db'))).toEqual(['out.csv']);
});
