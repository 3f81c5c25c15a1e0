import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { continueFork, exportScenario, forkConversation } from '../../src/debug/index.js';
import { loadScenarios, manualClock, parseScenarios, runScenario } from '../../src/testing/index.js';
import { bookingFlow, hour } from '../fixtures/booking-flow.js';
import { databases, scratchFolder } from '../helpers/databases.js';
import { gate } from '../helpers/engines.js';
import { lookupFlow, never } from './lookup-flow.js';
import { busyBooking, engineWith } from './stored.js';

/** What is wrong with a scenario, or 'passes'. */
function outcomeOf(text, ...flows) {
  try {
    for (const scenario of parseScenarios(text, 'f.yaml')) {
      runScenario(scenario, { flows: flows.length ? flows : [bookingFlow(), lookupFlow()] });
    }
    return 'passes';
  } catch (error) {
    return `${error.code} ${error.message}`;
  }
}

const typed = `flow: booking
turns:
  - message: Monday, please
    tasks:
      extract: { day: Monday }
    expect:
      replies: { contains: Monday, choices: [yes, no] }
      state: confirming
      guards: { dayMissing: false }
      prompt: new
  - message: yes
    expect:
      effects: [{ book: Monday }]
  - outcome: book
    output: { reference: B-1 }
    expect:
      records: { reference: B-1 }
      view: { day: Monday }
  - wait: 23h
    expect: { replies: [] }
  - wait: 60 min
    expect:
      replies: 'Reminder: Monday.'
      context: { day: Monday }
`;

describe('a typed scenario', () => {
  test('passes, also with Windows line ends', () => {
    expect(outcomeOf(typed)).toBe('passes');
    expect(outcomeOf(typed.replaceAll('\n', '\r\n'))).toBe('passes');
  });

  test.each([
    ['contains: Monday', 'contains: Friday', 'f.yaml:7: Turn 1: reply 1: expected it to contain "Friday"'],
    ['[yes, no]', '[yes]', 'f.yaml:7: Turn 1: reply 1: expected choices ["yes"]'],
    ['state: confirming', 'state: confirm', 'f.yaml:8: Turn 1: state: expected "confirm", got "confirming"'],
    ['dayMissing: false', 'dayMissed: false', 'f.yaml:9: Turn 1: guards.dayMissed: expected false, got nothing'],
    ['prompt: new', 'prompt: none', 'f.yaml:10: Turn 1: prompt: expected "none", got "new"'],
    ['[{ book: Monday }]', '[]', 'f.yaml:13: Turn 2: effects.0: expected nothing'],
    ['{ book: Monday }', '{ book: Friday }', 'f.yaml:13: Turn 2: effects.0.book: expected "Friday"'],
    ['records: { reference: B-1', 'records: { reference: B-2', 'f.yaml:17: Turn 3: records.0.reference'],
    ['view: { day: Monday', 'view: { day: null', 'f.yaml:18: Turn 3: view.day: expected null'],
    ['23h', '24h', 'f.yaml:20: Turn 4: replies: expected 0, got 1'],
    ['context: { day', 'context: { date', 'f.yaml:24: Turn 5: context.date'],
    ['extract:', 'extrakt:', 'f.yaml:3: Turn 1: The flow runs the task "extract", and no outcome is given'],
    [
      'extract: { day: Monday }',
      'extract: { day: Monday }\n      spare: 1',
      'f.yaml:6: Turn 1: An outcome is given for "spare"',
    ],
    [
      'extract: { day: Monday',
      'extract: { day: Someday',
      'f.yaml:3: Turn 1: The output given for "extract" does not fit',
    ],
    ['outcome: book', 'outcome: pay', 'f.yaml:14: Turn 3: The conversation waits for no effect "pay"'],
  ])('fails when %j becomes %j', (from, to, expected) => {
    expect(outcomeOf(typed.replace(from, to))).toContain(`scenario_failed ${expected}`);
  });

  test.each([
    ['', 'f.yaml:1: The file holds no scenario'],
    ['- hello', 'f.yaml:1: expected some of name, flow'],
    ['flow: booking\nturns: [hello]', 'f.yaml:1: The scenario expects nothing'],
    ['flow: booking\nturns:\n  - message: a\n    expect: { view: {} }', 'f.yaml:1: The scenario expects nothing'],
    [typed.replace('state:', 'stat:'), 'f.yaml:8: Turn 1, expect: "stat" has no meaning here. Use replies, state'],
    [typed.replace('state: confirming', 'state:'), 'f.yaml:8: Turn 1, expect.state: expected text'],
    [typed.replace("'Reminder: Monday.'", 'Reminder: Monday.'), 'f.yaml:23: This is not valid YAML'],
    [`\`\`\`yaml\n${typed}`, 'f.yaml:1: This is not valid YAML: Implicit keys need to be on a single line. Remove the'],
    [
      typed.replace('flow: ', 'flow：'),
      'f.yaml:1: This is not valid YAML: Implicit keys need to be on a single line. Use a plain',
    ],
    [typed.replace('23h', 'a while'), 'f.yaml:19: Turn 4, wait: expected a time such as'],
    [typed.replace('wait: 23h', 'wait: 23h\n    timer: reminder'), 'f.yaml:19: Turn 4: a turn has exactly one of'],
    [typed.replace('flow: booking', 'flow: hotel'), 'f.yaml:1: There is no flow "hotel"'],
  ])('cannot be run: %#', (text, expected) => {
    expect(outcomeOf(text)).toContain(`invalid_scenario ${expected}`);
  });

  test('takes text as it was typed, whatever YAML would make of it', () => {
    const [{ turns, user }] = parseScenarios(
      'flow: f\nuser: 007\nturns:\n  - 1.50\n  - message: 0012\n  - message: null\n  - message:\n    expect: { replies: 1e3 }',
    );
    expect(turns.map(({ message }) => message)).toEqual(['1.50', '0012', 'null', '']);
    expect([user, turns[3].expect.replies]).toEqual(['007', [{ text: '1e3' }]]);
  });

  test('scripts races, failures and time-outs in order, and may check an input', () => {
    const text = `flow: lookup
turns:
  - message: word
    tasks: { far: { known: true } }
    expect: { replies: 'far: word' }
  - message: again
    tasks:
      - { task: near, input: again, error: Refused }
      - timer: patience
    expect: { replies: [near is down., That took too long.] }`;
    expect(outcomeOf(text)).toBe('passes');
    expect(outcomeOf(text.replace('input: again', 'input: other'))).toContain(
      'f.yaml:8: Turn 2: input: expected "other"',
    );
  });

  test("fails on a broken rule of the flow's", () => {
    const flow = bookingFlow({ overrides: { rules: { quiet: ({ event }) => event.type !== 'timer' } } });
    expect(outcomeOf(typed, flow)).toContain('f.yaml:21: Turn 5: It breaks the rule "quiet"');
  });

  test('is found in folders, several to a file, and an empty folder is an error', async () => {
    const folder = scratchFolder();
    await expect(loadScenarios(folder)).rejects.toThrow(/holds no .yaml/);
    mkdirSync(join(folder, 'deep'));
    writeFileSync(join(folder, 'deep', 'a.yml'), `\ufeffname: one\n${typed}---\nname: two\n${typed}---\n`, 'utf16le');
    expect((await loadScenarios(folder)).map(({ name }) => name)).toEqual(['one', 'two']);
  });
});

describe('an exported scenario', () => {
  test('passes, reads plainly, and fails when the flow changes', async () => {
    const engine = await busyBooking();
    const text = await exportScenario(engine, 'c');

    expect(outcomeOf(text)).toBe('passes');
    expect(text).toContain('  - message: Monday\n    tasks:\n      extract: { day: Monday }\n');
    expect(text).toContain('  - timer: confirm/patience\n');
    expect(text).not.toMatch(/seed:|at:/);
    expect(outcomeOf(text, bookingFlow({ version: 2 }))).toMatch(/^scenario_failed/);
  });

  test('fails when the flow says or records something that it did not', async () => {
    const text = await exportScenario(await busyBooking(), 'c');
    expect(outcomeOf(text.replace(/ +effects:\n.*\n/, ''))).toContain('effects.0: expected nothing');
    expect(outcomeOf(text.replace(/ +replies:\n.*\n/, ''))).toContain('replies: expected 0, got 1');
  });

  test('holds the seeds and times that ids were made from', async () => {
    const flow = lookupFlow({ stamp: true });
    const engine = await engineWith(flow);
    await engine.say('apple');
    const text = await exportScenario(engine, 'c');
    expect(text).toContain(`seed: ${(await engine.turns('c'))[0].seed}`);
    expect(outcomeOf(text, flow)).toBe('passes');
  });

  test('holds a failed task and the time-out after it', async () => {
    const clock = manualClock();
    const failed = gate();
    const near = () => Promise.reject(Object.assign(new TypeError('no: way'), { code: 'E' }));
    const engine = await engineWith(lookupFlow({ near, far: never }), { clock, onError: () => failed.pass() });
    const sending = engine.say('apple');
    await failed.reached;
    await clock.advance(5000);
    await sending;
    const text = await exportScenario(engine, 'c');
    expect(text).toContain('timer: patience');
    expect(outcomeOf(text)).toBe('passes');
  });

  test('keeps any text exactly, and holds nothing that a terminal would obey', async () => {
    const flow = lookupFlow({ near: async () => ({ known: true }) });
    const engine = await engineWith(flow);
    const pieces = [...' \n\r\t:#-"\'\\|>{[&*!%@`~,?', '---', '...', 'yes', 'null', '007', '<<', '退款', '😀', 'a'];
    const controls = ['\x1b[2J', '\0', '\x7f', '\x85', '\x9b', '\u00a0', '\u2028', '\u202e', '\ufeff', '\ud83d'];
    const awkward = fc.string({ unit: fc.constantFrom(...pieces, ...controls), maxLength: 5 });
    const multiline = fc.string({
      unit: fc.constantFrom('a', ' ', '\n', '\n', '#', '---', 'x'.repeat(90)),
      maxLength: 6,
    });
    const texts = [awkward, multiline].flatMap((arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: 150 }));
    await engine.talk(texts);

    const text = await exportScenario(engine, 'c');

    expect(parseScenarios(text)[0].turns.map(({ message }) => message)).toEqual(texts);
    expect(outcomeOf(text.replace(/[ \t]+$/gm, ''), flow)).toBe('passes');
    expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });

  test('starts from a snapshot where turns are pruned or left out', async () => {
    const engine = await busyBooking();
    const part = await exportScenario(engine, 'c', { from: 7, to: 8 });
    expect(parseScenarios(part)[0]).toMatchObject({
      start: { turn: 6 },
      turns: [{ outcome: 'book' }, { timer: 'reminder' }],
    });
    expect(outcomeOf(part)).toBe('passes');

    await engine.prune({ before: (await engine.turns('c'))[2].at });
    expect(outcomeOf(await exportScenario(engine, 'c'))).toBe('passes');
    await engine.prune({ before: engine.clock.now() + 1 });
    await expect(exportScenario(engine, 'c')).rejects.toThrow(/no turn to export/);
  });

  test("is in the current version's terms", async () => {
    const database = await databases[0].create();
    const old = await busyBooking({ database });
    const flow = bookingFlow({ version: 2 });
    expect(outcomeOf(await exportScenario(old.under(flow), 'c'), flow)).toBe('passes');
    await old.close();

    const upgraded = await engineWith(flow, { database, clock: old.clock });
    await upgraded.talk(['Monday', 'yes']);
    await upgraded.pass(24 * hour);
    expect(outcomeOf(await exportScenario(upgraded, 'c'), flow)).toBe('passes');
  });

  test('says so if the flow no longer goes that way', async () => {
    const engine = await engineWith(lookupFlow());
    await engine.say('x');
    expect(await exportScenario(engine.under(lookupFlow({ tries: 0 })), 'c')).toMatch(/^# This is what happened/);
  });

  test('may be of a fork', async () => {
    const engine = await busyBooking();
    const fork = await continueFork(engine, await forkConversation(engine, 'c', { at: 2 }), {
      type: 'message',
      text: 'no',
    });
    const text = await exportScenario(engine, fork);
    expect(parseScenarios(text)[0].turns.map(({ message }) => message)).toEqual(['hello', 'Monday', 'no']);
    expect(outcomeOf(text)).toBe('passes');
  });
});
