import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { turnstate } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/databases.js';

const library = new URL('../../dist/src/index.js', import.meta.url).href;

test.each([
  [['verify'], 'flows: [tutorFlow]', 'flows.0: expected what defineFlow'],
  [['chart', 'tutor'], 'flows: [tutorFlow().machine]', 'flows.0: expected what defineFlow'],
  [['chat', 'tutor'], 'flows: [undefined]', 'flows.0: expected what defineFlow'],
  [['verify'], 'flows: [tutorFlow()], limit: { taskTimeout: 5 }', '"limit"'],
])('%j names the mistake in a config with %s', async (args, options, fault) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'config.mjs'), `import { tutorFlow } from '${library}'; export default { ${options} };`);
  expect(await turnstate([...args, '--config', 'config.mjs'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(fault),
  });
});
