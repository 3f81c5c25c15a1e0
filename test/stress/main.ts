/** The large size of the stress test: `npm run stress -- [--kills 1000] [--turns 100000] [--only sqlite|postgres]`. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createSchema, postgresUrl } from '../helpers/postgres.js';
import { stress } from './stress.js';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '1000' },
    turns: { type: 'string', default: '100000' },
    only: { type: 'string' },
  },
});
const folder = mkdtempSync(join(tmpdir(), 'turnstate-stress-'));

async function run(name, database) {
  let reportedAt = Date.now();
  const onProgress = ({ turns, kills }) => {
    if (Date.now() - reportedAt < 15_000) return;
    reportedAt = Date.now();
    console.error(`${name}: ${turns} turns, ${kills} kills`);
  };
  const size = { turns: Number(values.turns), kills: Number(values.kills) };
  const { problems, ...counts } = await stress({
    database,
    ledger: join(folder, `${name}.ledger`),
    ...size,
    onProgress,
  });
  console.log(name, { ...counts, problems: problems.length }, ...problems.slice(0, 20));
  if (problems.length) process.exitCode = 1;
}

try {
  if (values.only !== 'postgres') await run('SQLite', join(folder, 'stress.db'));
  if (values.only !== 'sqlite' && !postgresUrl) console.log('PostgreSQL was skipped: set TURNSTATE_TEST_POSTGRES.');
  else if (values.only !== 'sqlite') {
    const { url, drop } = await createSchema();
    await run('PostgreSQL', url).finally(drop);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
