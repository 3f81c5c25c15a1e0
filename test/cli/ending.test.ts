import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cleanEnvironment, cliPath, turnstate } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/databases.js';

const library = new URL('../../dist/src/index.js', import.meta.url).href;
const scenario = (state) => `flow: support\nturns:\n  - message: ''\n    expect: { state: ${state} }\n`;

function start(args, cwd, stdout: 'pipe' | number = 'pipe') {
  const stdio = ['pipe', stdout, 'pipe'];
  const child = spawn(process.execPath, [cliPath, ...args], { cwd, env: cleanEnvironment(), stdio });
  onTestFinished(() => child.kill());
  return child;
}

/** As under `2>&1 | head`, once `head` has left. */
async function statusUnread(args, cwd, input = '') {
  const child = start(args, cwd);
  child.stdout.destroy();
  child.stderr.destroy();
  child.stdin.on('error', () => {}).write(input);
  return (await once(child, 'exit'))[0];
}

test('a check that nobody reads to its end still exits with its verdict', async () => {
  const cwd = scratchFolder();
  for (const name of ['a', 'b', 'c']) writeFileSync(join(cwd, `${name}.yaml`), scenario('nowhere'));
  expect(await statusUnread(['test', '.'], cwd)).toBe(1);
  expect(await statusUnread(['list'], cwd)).toBe(2);
});

test('a chat, a fork and a report end once nobody reads them, though their input stays open', async () => {
  const cwd = scratchFolder();
  expect(await statusUnread(['chat', 'tutor', '--conversation', 'c'], cwd, '\n')).toBe(0);
  expect(await statusUnread(['fork', 'c'], cwd, '\n')).toBe(0);
  expect(await statusUnread(['attempts'], cwd)).toBe(0);
});

test('output that cannot be written is an error, and no finding', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'read-only'), '');
  const file = openSync(join(cwd, 'read-only'), 'r');
  onTestFinished(() => closeSync(file));
  const child = start(['chart', 'support', '--format', 'mermaid'], cwd, file);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  expect((await once(child, 'close'))[0]).toBe(2);
  expect(stderr).toMatch(/^error: Cannot write to standard output/);
});

test("a config's own timer does not keep a finished command alive, and no output is cut off", async () => {
  const cwd = scratchFolder();
  const state = 'x'.repeat(500_000);
  writeFileSync(join(cwd, 'long.yaml'), scenario(state));
  writeFileSync(
    join(cwd, 'config.mjs'),
    `import { sampleShop, supportFlow } from '${library}';
    setTimeout(() => process.exit(99), 20_000);
    export default { flows: [supportFlow({ shop: sampleShop() })] };`,
  );
  const { status, stdout } = await turnstate(['test', 'long.yaml', '--config', 'config.mjs', '--json'], { cwd });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).scenarios[0].problems[0].message).toContain(state);
}, 60_000);
