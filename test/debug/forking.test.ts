import { setImmediate as later } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { continueFork, forkConversation } from '../../src/debug/index.js';
import { bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases } from '../helpers/databases.js';
import { openEngine } from '../helpers/engines.js';
import { lookupFlow } from './lookup-flow.js';
import { busyBooking, engineWith, everythingStored } from './stored.js';

const message = (text) => ({ type: 'message', text });
const gives = (output) => ({ ok: true, output });
const said = ({ turns }) => turns.flatMap(({ replies }) => replies.map(({ text }) => text));

/** Passes the fork through JSON before each move, as a page and a server would. */
async function walk(archive, at, moves) {
  let fork = await forkConversation(archive, 'c', { at });
  for (const move of moves) fork = await continueFork(archive, JSON.parse(JSON.stringify(fork)), move);
  return fork;
}

test.each(databases)(
  'a fork goes on by message, outcome, timer and event, and leaves $name as it was',
  async ({ create }) => {
    const book = vi.fn(async () => ({ reference: 'real' }));
    const engine = await busyBooking({ database: await create() }, bookingFlow({ book }));
    const before = await everythingStored(engine);
    book.mockClear();

    const fork = await walk(engine, 1, [
      message('Tuesday'),
      message('yes'),
      { type: 'outcome', effect: 'book', outcome: gives({ reference: 'scripted' }) },
      { type: 'timer' },
      { type: 'dispatch', event: { type: 'desk.cancel', reason: 'Bye.' } },
    ]);

    expect(said(fork)).toEqual(['Book Tuesday?', 'Booked for Tuesday.', 'Reminder: Tuesday.', 'Bye.']);
    expect(fork.turns.map(({ seq }) => seq)).toEqual([2, 3, 4, 5, 6]);
    expect(fork.turns[3].at - fork.turns[2].at).toBe(24 * hour);
    expect(Object.keys(fork.turns[0]).sort()).toEqual(Object.keys((await engine.turns('c'))[0]).sort());
    expect(book).not.toHaveBeenCalled();
    expect(await everythingStored(engine)).toEqual(before);
  },
);

test('an edited outcome takes a stored turn again, without running its task', async () => {
  const engine = await busyBooking();
  const extract = vi.fn();
  const edit = { type: 'edit', task: 'extract', outcome: gives({ day: 'Tuesday' }) };

  const fork = await walk(engine.under(bookingFlow({ extract })), 1, [edit]);

  expect(fork).toMatchObject({ at: 0, turns: [{ seq: 1, text: 'hello' }] });
  expect(said(fork)).toEqual(['Book Tuesday?']);
  expect(extract).not.toHaveBeenCalled();
});

test('after an edit the winner of a race still wins, and a task with no record runs', async () => {
  const near = vi.fn(() => later({ known: true }));
  const engine = await engineWith(lookupFlow({ near }));
  await engine.say('word');
  near.mockClear();

  expect(said(await walk(engine, 1, [{ type: 'edit', task: 0, outcome: gives({ known: true }) }]))).toEqual([
    'far: word',
  ]);
  expect(near).not.toHaveBeenCalled();

  const failure = { ok: false, error: { message: 'down' } };
  expect(said(await walk(engine, 1, [{ type: 'edit', task: 'far', outcome: failure }]))).toEqual([
    'far is down.',
    'near: word',
  ]);
});

test("a task sees the fork's history and unwritten records, and cannot write", async () => {
  const engine = await engineWith(lookupFlow());
  await engine.talk(['ant', 'later']);
  let seen;
  const near = async (_, { history, records, db }) => {
    const erase = async () => db.deleteFrom('turnstate_turns').execute();
    seen = { texts: (await history()).map(({ text }) => text), records, write: await erase().catch(String) };
    return { known: true };
  };

  await walk(engine.under(lookupFlow({ near, far: () => new Promise(() => {}) })), 1, [message('bee'), message('cat')]);

  expect(seen).toEqual({
    texts: ['ant', 'bee'],
    records: [{ word: 'bee', entry: null }],
    write: expect.stringContaining('may only read'),
  });
  expect(await engine.turns('c')).toHaveLength(2);
});

/** What a task's query comes to in a fork, and how many turns are stored afterwards. */
async function queryInFork(query) {
  const engine = await engineWith(lookupFlow());
  await engine.talk(['ant', 'later']);
  let result;
  const near = async (_, { db }) => {
    result = await (async () => query(db))().then(() => 'ran', String);
    return { known: true };
  };
  await walk(engine.under(lookupFlow({ near, far: () => new Promise(() => {}) })), 1, [message('bee')]);
  return [result, (await engine.turns('c')).length];
}

test.each([
  (db) => sql`-- tidy up\n delete from turnstate_turns`.execute(db),
  (db) => sql`/* tidy up */ update turnstate_turns set seq = seq + 10`.execute(db),
  (db) => sql`with old as (select 1 as seq) delete from turnstate_turns where seq in (select seq from old)`.execute(db),
  (db) =>
    db
      .with('gone', (inner) => inner.deleteFrom('turnstate_turns').returning('seq'))
      .selectFrom('gone')
      .selectAll()
      .execute(),
])('a write behind a comment or in a WITH is refused in a fork: %#', async (query) => {
  expect(await queryInFork(query)).toEqual([expect.stringContaining('may only read'), 2]);
});

test('a read that only speaks of writing runs in a fork', async () => {
  const query = (db) => sql`select (replace('; delete', 'd', '')) as "(update" -- ; drop`.execute(db);
  expect(await queryInFork(query)).toEqual(['ran', 2]);
});

test('a fork of an older version runs on the current one', async () => {
  const engine = await busyBooking();
  const fork = await walk(engine.under(bookingFlow({ version: 2 })), 7, [{ type: 'timer', timer: 'reminder' }]);
  expect(fork.turns[0].view).toEqual({ day: 'Tuesday', reminders: 1 });
});

test.each([
  [99, [], /no turn 99/],
  [1, [{ type: 'timer' }], /waits for no timer/],
  [6, [{ type: 'outcome', effect: 'pay', outcome: gives(1) }], /no effect "pay". It waits for: book/],
  [6, [{ type: 'outcome', outcome: gives({ reference: 7 }) }], /"book" does not fit its schema/],
  [1, [{ type: 'edit', task: 'guess', outcome: gives(1) }], /no task "guess". It ran: extract/],
  [0, [{ type: 'edit', task: 0, outcome: gives(1) }], /no turn to edit/],
  [0, [{ type: 'timer' }], /begins with a message/],
  [1, [{ type: 'dispatch', event: { type: 'xstate.done.actor.book' } }], /declares no event/],
  [1, [message('x'.repeat(20_001))], /at most 20000 characters/],
  [1, [{ type: 'message' }], /move is not valid/],
])('a move that cannot be made is refused: %#', async (at, moves, reason) => {
  await expect(walk(await busyBooking(), at, moves)).rejects.toThrow(reason);
});

test("a fork keeps to the engine's limits", async () => {
  const flows = [bookingFlow()];
  const engine = await openEngine({ database: ':memory:', flows, limits: { messageLength: 5 } });
  await engine.say('hello');
  await expect(walk(engine, 1, [message('hello!')])).rejects.toMatchObject({ code: 'message_too_long' });
});

test('a pruned turn, a mangled fork and a broken rule are refused', async () => {
  const engine = await busyBooking();
  const fork = await walk(engine, 1, [message('Monday')]);
  await expect(continueFork(engine, { ...fork, at: 4 }, message('yes'))).rejects.toThrow(/fork is not valid/);

  const strict = engine.under(bookingFlow({ overrides: { rules: { never: () => false } } }));
  await expect(continueFork(strict, fork, message('yes'))).rejects.toMatchObject({ code: 'rule_violated' });

  await engine.prune({ before: engine.clock.now() });
  await expect(forkConversation(engine, 'c', { at: 2 })).rejects.toThrow(/pruned. The next that is kept is turn 8/);
});
