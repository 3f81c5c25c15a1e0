import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { turnstate } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/databases.js';

vi.setConfig({ testTimeout: 120_000 });

/** A user's project with three flows: one sound, one that breaks its rule, and one with a task that has no schema. */
function project() {
  const cwd = scratchFolder();
  const config = `
    import { emit, setup } from '${new URL('../../node_modules/xstate/dist/xstate.cjs.mjs', import.meta.url)}';
    import { defineFlow, say, task } from '${new URL('../../dist/src/index.js', import.meta.url)}';
    const machine = setup({ actors: { look: task({ run() { process.exit(9); } }) } }).createMachine({
      initial: 'idle',
      states: {
        idle: { on: { message: { target: 'looking', actions: emit(({ event }) => say(event.text)) } } },
        looking: { invoke: { id: 'look', src: 'look', onDone: 'found', onError: 'idle' } },
        found: { type: 'final' },
      },
    });
    const verify = { messages: ['\\u001b[2Jhi'], outcomes: { look: { outputs: [1] } } };
    const rules = { 'never-found': ({ after }) => after.value !== 'found' };
    export default { flows: [
      defineFlow({ id: 'sound', machine, verify, rules: { fine: () => true } }),
      defineFlow({ id: 'broken', machine, verify, rules }),
      defineFlow({ id: 'vague', machine, rules }),
    ] };`;
  writeFileSync(join(cwd, 'config.mjs'), config);
  return { cwd, run: (...args) => turnstate([...args, '--config', 'config.mjs'], { cwd }) };
}

it('verify exits with 0 only for a pass, prints a safe transcript, and makes no database', async () => {
  const { cwd, run } = project();
  expect(await run('verify', 'sound')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/fine holds for these classes\n {2}Explored 2 states/),
  });
  expect(await run('verify', 'vague')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('vague: incomplete'),
  });

  const { status, stdout } = await run('verify', 'broken');
  expect(status).toBe(1);
  expect(stdout).toMatch(/1\. user .*\n +task +look returns 1\n +assistant \\u001b\[2Jhi\n +state +found/);
  expect(stdout).not.toContain('\u001b');
  expect(readdirSync(cwd)).toEqual(['config.mjs']);
});

it('verify --json reports on every flow', async () => {
  const { passed, flows } = JSON.parse((await project().run('verify', '--json')).stdout);
  expect([passed, ...flows.map(({ verdict }) => verdict)]).toEqual([false, 'passed', 'failed', 'incomplete']);
});

it("chart chooses its format by the file's ending", async () => {
  const { cwd, run } = project();
  expect((await run('chart', 'sound')).stdout).toMatch(/^<svg .*data-path="looking"/s);
  expect((await run('chart', 'sound', '--out', 'chart.mmd')).status).toBe(0);
  expect(readFileSync(join(cwd, 'chart.mmd'), 'utf8')).toMatch(/^stateDiagram-v2/);
  expect(JSON.parse((await run('chart', 'sound', '--json')).stdout).states.found).toEqual({ type: 'final' });
});

it.each([
  [['verify', 'nope'], 'The flows are: sound, broken, vague.'],
  [['verify', '--max-states', 'many'], '--max-states must be a whole number'],
  [['chart', 'sound', '--out', 'chart.png'], 'does not end in .svg'],
])('%j exits with 2 and names the cause', async (args, words) => {
  expect(await project().run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
