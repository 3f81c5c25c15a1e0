import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, inject, onTestFinished, test } from 'vitest';
import { newProject } from './project.js';

const { root } = inject('installation');

const server = `
  import { createEngine, sampleShop, supportFlow } from 'turnstate';
  import { createHandler } from 'turnstate/http';
  async function main() {
    const engine = await createEngine({ database: ':memory:', flows: [supportFlow({ shop: sampleShop() })] });
    const handler = createHandler({ engine, authenticate: () => ({ userId: 'demo' }), workbench: true, onError() {} });
    const body = JSON.stringify({ flow: 'support', text: '我要退款，訂單 ORD-1234' });
    const response = await handler(new Request('http://localhost/v1/conversations/c/messages', { method: 'POST', body }));
    const page = await handler(new Request('http://localhost/'));
    console.log(JSON.stringify({ turn: await response.json(), page: await page.text() }));
    await engine.close();
  }
  main();`;

const assistant = `
  import { createEngine } from 'turnstate';
  import { assistantFlow, field, form } from 'turnstate/dialogue';
  async function main() {
    const fields = { day: field.date({ ask: 'Which day?' }) };
    const visit = form({ id: 'visit', title: 'Visit', examples: ['Book a visit'], fields, confirm: '{day}?', submit() {}, done: 'Done.' });
    const engine = await createEngine({ database: ':memory:', flows: [assistantFlow({ id: 'desk', forms: [visit] })] });
    const send = (text) => engine.send({ flow: 'desk', conversationId: 'c', userId: 'demo', text });
    await send('Book a visit');
    console.log(JSON.stringify((await send('March 2, 2099')).view.values));
    await engine.close();
  }
  main();`;

/** Runs a bundle of `contents` in a folder that has nothing else but SQLite's native driver. */
async function runBundled(contents, format) {
  const folder = mkdtempSync(join(tmpdir(), 'turnstate-bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['better-sqlite3', 'bindings', 'file-uri-to-path']) {
    cpSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), { recursive: true });
  }
  const outfile = join(folder, format === 'esm' ? 'main.mjs' : 'main.cjs');
  const { metafile } = buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    platform: 'node',
    external: ['better-sqlite3'],
    format,
    outfile,
    metafile: true,
    logLevel: 'error',
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return { ...(await newProject().run(`node ${outfile}`)), inputs };
}

test.each(['esm', 'cjs'])(
  'the support flow and the handler work in a bundle (%s), with no files and no elkjs',
  async (format) => {
    const { status, output, inputs } = await runBundled(server, format);
    expect(status, output).toBe(0);
    expect(JSON.parse(output)).toMatchObject({
      turn: { view: { status: 'confirming' } },
      page: expect.stringContaining('out of any bundle'),
    });
    expect(inputs).toContainEqual(expect.stringContaining('embedded/weights'));
    expect(inputs.filter((path) => path.includes('elkjs'))).toEqual([]);
  },
);

test.each(['esm', 'cjs'])('a form reads dates in a bundle (%s)', async (format) => {
  const { status, output } = await runBundled(assistant, format);
  expect(status, output).toBe(0);
  expect(JSON.parse(output)).toEqual({ day: '2099-03-02' });
});

test('the tutor says that it cannot be bundled', async () => {
  const { status, output } = await runBundled("import { tutorFlow } from 'turnstate'; tutorFlow();", 'cjs');
  expect(status).toBe(1);
  expect(output).toContain('out of any bundle');
});
