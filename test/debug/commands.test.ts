import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createEngine } from '../../src/index.js';
import { cleanEnvironment, cliPath, turnstate } from '../helpers/cli.js';
import { watchRelay } from './watch-relay.js';

const folder = mkdtempSync(join(tmpdir(), 'turnstate-'));
const hostile = 'x\x1b[2J\x9b\nTurn 9';
const library = new URL('../../dist/src/index.js', import.meta.url).href;

const config = (options) => `import { sampleShop, supportFlow } from '${library}';
const classify = async () => ({ intent: 'refund', confidence: 0.9, orderId: null, needsClarification: false,
  clarificationQuestion: null, evidence: 'refund' });
export default { database: 'chat.db', flows: [supportFlow({ shop: sampleShop(), classify, ${options} })] };`;

const run = (args, { config = 'same.mjs', input = '' } = {}) =>
  turnstate([...args, '--config', config], { cwd: folder, input });

beforeAll(async () => {
  writeFileSync(join(folder, 'same.mjs'), config(''));
  writeFileSync(join(folder, 'stricter.mjs'), config('maxClarifications: 1'));
  writeFileSync(join(folder, 'patient.mjs'), config('expireAfter: 1e9'));
  await run(['chat', 'support', '--conversation', 'c-1'], { input: 'I want a refund\nthe blue one\n' });
  const { flows } = (await import(join(folder, 'same.mjs'))).default;
  const engine = await createEngine({ database: join(folder, 'chat.db'), flows });
  await engine.send({ flow: 'support', conversationId: hostile, userId: hostile, text: hostile });
  await engine.close();
  await (await createEngine({ database: join(folder, 'empty.db'), flows })).close();
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('list finds conversations by user and state', async () => {
  const { stdout } = await run(['list', '--user', 'demo', '--state', 'asking', '--json']);
  expect(JSON.parse(stdout).conversations).toMatchObject([{ conversationId: 'c-1', seq: 2 }]);
});

test('show says why it asked again, and --at gives the snapshot', async () => {
  expect((await run(['show', 'c-1'])).stdout).toMatch(
    /the blue one\n.*order number.*\n(?:.*ORD-.*\n)* +why +Asked again: orderIdMissing passed/,
  );
  expect(JSON.parse((await run(['show', 'c-1', '--at', '1'])).stdout)).toMatchObject({ promptId: 'p1' });
});

test.each([['list'], ['show', hostile], ['export', hostile]])(
  'stored text cannot command the terminal in %s',
  async (...args) => {
    const { stdout, status } = await run(args);
    expect(status).toBe(0);
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|^Turn 9/mu);
  },
);

test('replay exits with 0, or with 1 for a difference that is not allowed, and leaves the file as it was', async () => {
  const before = readFileSync(join(folder, 'chat.db'));
  expect(await run(['replay'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 turns of 2 conversations'),
  });
  expect(await run(['replay', '--allow', 'data'], { config: 'stricter.mjs' })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Of 2 conversations 1 would go differently: 1 at clarificationsExhausted'),
  });
  const allowed = await run(['replay', 'c-1', '--allow', 'data', '--json'], { config: 'patient.mjs' });
  expect(allowed.status).toBe(0);
  expect(JSON.parse(allowed.stdout)).toMatchObject({ ok: true, differences: { data: { conversations: 1 } } });
  expect(readFileSync(join(folder, 'chat.db')).equals(before)).toBe(true);
});

test.each([
  [['replay', 'nobody'], /no conversation "nobody"/],
  [['replay', '--db', 'missing.db'], /missing.db/],
  [['replay', '--db', 'empty.db'], /No conversation is stored/],
  [['show', 'c-1', '--at', '3'], /no turn 3/],
])('%j cannot run', async (args, reason) => {
  expect(await run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(reason) });
  expect(existsSync(join(folder, 'missing.db'))).toBe(false);
});

test('what export and fork write, test runs with no database', async () => {
  await run(['export', 'c-1', '--out', 'scenarios/stored.yaml']);
  const input = ':edit classify { intent: human }\n:undo\nORD-1234\nyes\n:outcome requestRefund { reference: R-9 }\n';
  const fork = await run(['fork', 'c-1', '--at', '1', '--out', 'fork.yaml', '--json'], { input });
  const turns = fork.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(turns.map(({ seq, view }) => `${seq} ${view.status}`)).toEqual([
    '1 handed_off',
    '2 confirming',
    '3 working',
    '4 answered',
  ]);

  const files = ['test', 'scenarios/stored.yaml', 'fork.yaml', '--db', 'missing.db'];
  expect(await run(files)).toMatchObject({ status: 0, stdout: expect.stringContaining('2 passed') });
  expect(await run(files, { config: 'stricter.mjs' })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/stored.yaml:\d+: Turn 2/),
  });
  const missing = await run([...files, 'typo.yaml', '--json']);
  expect([missing.status, JSON.parse(missing.stdout)]).toMatchObject([2, { ok: false, passed: 2, invalid: 1 }]);
});

test.each([
  [['replay', 'c-1'], (child) => child.kill('SIGINT')],
  [['chat', 'support', '--db', 'watched.db'], (child) => child.stdin.end()],
])('%j with --inspect prints a link that shows the conversation', async (args, end) => {
  const flags = ['--config', 'same.mjs', '--inspect', '--redact'];
  const child = spawn(process.execPath, [cliPath, ...args, ...flags], { cwd: folder, env: cleanEnvironment() });
  onTestFinished(() => child.kill());
  let notes = '';
  child.stderr.on('data', (chunk) => (notes += chunk));
  child.stdin.write('the blue one\n');
  await expect.poll(() => notes).toMatch(args[0] === 'chat' ? /Inspector: .*\n/ : /Ctrl-C/);

  const events = await watchRelay(/http:\S+/.exec(notes)[0]);
  await expect.poll(() => JSON.stringify(events)).toContain('"value":{"waiting":"asking"}');
  expect(JSON.stringify(events)).not.toContain('the blue one');

  end(child);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('serve with --inspect shows the turns that it serves', async () => {
  const args = ['serve', '--port', '0', '--no-workbench', '--inspect', '--config', 'same.mjs', '--db', 'served.db'];
  const child = spawn(process.execPath, [cliPath, ...args], { cwd: folder, env: cleanEnvironment() });
  onTestFinished(() => child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output).toMatch(/Inspector: [\s\S]*API at \S+\n/);

  await fetch(new URL('/v1/conversations/c-2/messages', /API at (\S+)/.exec(output)[1]), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ flow: 'support', userId: 'demo', text: 'a refund' }),
  });
  const events = await watchRelay(/Inspector: (\S+)/.exec(output)[1]);
  await expect.poll(() => events[0]).toMatchObject({ name: 'support c-2' });

  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
