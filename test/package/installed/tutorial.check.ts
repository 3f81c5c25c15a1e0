import { describe, expect, test } from 'vitest';
import { describeInBrowser } from '../../helpers/browser.js';
import { answer, startModelServer } from '../../helpers/model-server.js';
import { codeBlocks } from './code-blocks.js';
import { applyDiff, follow } from './follow-page.js';
import { newProject } from './project.js';

const blocks = codeBlocks('docs/writing-a-flow.md');
const config = '--config turnstate.config.ts';

function firstVersion() {
  const project = newProject();
  for (const { file, text } of blocks) if (file) project.write(file, text);
  return project;
}

describe.concurrent('the tutorial works as it is written', () => {
  test.each([{ type: 'module' }, { type: 'commonjs' }])('in a package with %j', async (manifest) => {
    const project = newProject(manifest);
    await follow(project, blocks);
    expect((await project.run(`turnstate list ${config}`)).output).toContain('scheduled');
    expect(await project.run(`turnstate test booking.yaml ${config} && turnstate verify ${config}`)).toMatchObject({
      status: 0,
    });
  });

  test('the first tutorial, whose assistant has thirty lines at most', async () => {
    const first = codeBlocks('docs/first-assistant.md');
    expect(
      first
        .find(({ file }) => file === 'restaurant.ts')
        .text.trim()
        .split('\n').length,
    ).toBeLessThanOrEqual(30);
    await follow(newProject({}), first);
  });
});

test('its small flow fits in 40 lines, and no file needs a cast', () => {
  const sources = blocks.filter(({ language }) => language === 'ts').map(({ text }) => text);
  expect(sources[0].split('\n').length).toBeLessThanOrEqual(40);
  expect(sources.join('')).not.toMatch(/\bas (?!const)|: any\b|@ts-/);
});

test('without the guard against a stale yes, verify finds the broken rule', async () => {
  const project = firstVersion();
  applyDiff(project, "--- confirmation.ts\n-          { guard: 'stale' },\n");
  const { output } = await project.run(`turnstate verify --json ${config}`);
  expect(JSON.parse(output).flows[0].rules).toMatchObject([{ status: 'broken' }]);
});

test("it asks the environment's model, and erases its rows", async () => {
  const project = firstVersion();
  const { env } = await startModelServer([answer({ day: 'Wednesday' })]);
  const chat = await project.run(`printf 'Midweek\\nyes\\n' | turnstate chat appointment --user ann ${config}`, env);
  expect(chat.output).toContain('You are booked for Wednesday.');
  expect((await project.run('jiti main.ts')).output).toContain('Wednesday');
  await project.run(`turnstate erase --user ann ${config}`);
  expect((await project.run('jiti main.ts')).output).toContain('false []');
});

test.each([
  ['config.mjs', { type: 'commonjs' }],
  ['config.js', { type: 'commonjs' }],
  ['config.js', { type: 'module' }],
  ['config.mts', {}],
])("%s, in a package with %j, shares the engine's copies of turnstate and xstate", async (file, manifest) => {
  const project = newProject(manifest);
  project.write(
    file,
    `import { defineFlow, say } from 'turnstate';
    import { createMachine, emit } from 'xstate';
    import { createRequire } from 'node:module';
    const load = createRequire(import.meta.url);
    const shared = load('turnstate').defineFlow === defineFlow && load('xstate').emit === emit;
    const machine = createMachine({ on: { message: { actions: emit(say('shared: ' + shared)) } } });
    export default { flows: [defineFlow({ id: 'f', machine })] };`,
  );
  const { output } = await project.run(`echo hi | turnstate chat f --conversation c --config ${file}`);
  expect(output).toContain('shared: true');
});

describeInBrowser("the tutorial's flow, served", (newPage) => {
  test('answers over HTTP, and in the workbench', async () => {
    const url = await firstVersion().serve(...config.split(' '));
    const response = await fetch(new URL('/v1/conversations/c-1/messages', url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ flow: 'appointment', userId: 'demo', text: 'Monday' }),
    });
    expect(await response.json()).toMatchObject({ view: { day: 'Monday', booked: false } });

    const page = await newPage();
    await page.goto(url);
    await page.getByRole('button', { name: 'Is Friday free?' }).click();
    await page.getByRole('button', { name: 'Yes', exact: true }).click();
    await page.getByText('You are booked for Friday.').first().waitFor();
    await page.locator('svg').getByText('confirming').first().waitFor();
    expect(page.errors).toEqual([]);
  });
});
