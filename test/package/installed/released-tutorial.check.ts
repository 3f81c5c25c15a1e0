import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newProject } from './project.js';

const folder = 'test/released/0.1.0-tutorial';

/** The project that a reader of 0.1.0's tutorial has on disk, with a database that it wrote. Never edit either. */
function releasedProject() {
  const project = newProject();
  for (const file of readdirSync(folder))
    project.write(file.replace('.sqlite', '.db'), readFileSync(`${folder}/${file}`));
  return project;
}

describe.concurrent('the tutorial project of 0.1.0', () => {
  test.each([
    ['tsc', ''],
    ['turnstate verify --config turnstate.config.ts', 'appointment: passed'],
    ['turnstate test booking.yaml --config turnstate.config.ts', '✓ A yes books the day'],
    ['turnstate replay --config turnstate.config.ts', 'Every turn reproduces'],
    ["printf 'Hi\\nFriday\\n' | turnstate chat small --config small.config.ts", 'See you on Friday.'],
  ])('still runs %s', async (command, expected) => {
    expect(await releasedProject().run(command)).toEqual({ status: 0, output: expect.stringContaining(expected) });
  });

  test('takes the yes that its child machine was waiting for, and fires its stored reminder', async () => {
    const project = releasedProject();
    project.write(
      'go-on.ts',
      `import { createEngine } from 'turnstate';
      import { manualClock } from 'turnstate/testing';
      import config from './turnstate.config.js';
      const clock = manualClock();
      const engine = await createEngine({ ...config, clock, background: false });
      const turn = await engine.send({ flow: 'appointment', conversationId: 'confirming', userId: 'demo', text: 'yes' });
      clock.advance(24 * 60 * 60 * 1000);
      await engine.runDue();
      console.log(JSON.stringify([turn, (await engine.history('booked')).at(-1)].map(({ replies }) => replies[0].text)));
      await engine.close();`,
    );
    const { output } = await project.run('jiti go-on.ts');
    expect(JSON.parse(output)).toEqual(['You are booked for Monday.', 'A reminder: Friday.']);
  });
});
