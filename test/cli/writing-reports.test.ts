import { lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, writeReport } from '../../src/cli/write-report.js';
import { scratchFolder } from '../helpers/databases.js';

test('a report is written through a link, which stays one', async () => {
  const folder = scratchFolder();
  const [link, target] = [join(folder, 'latest.json'), join(folder, 'march.json')];
  writeFileSync(target, 'old');
  symlinkSync(target, link);
  await writeReport(jsonLines([1]), link);
  expect([lstatSync(link).isSymbolicLink(), readFileSync(target, 'utf8')]).toEqual([true, '1\n']);
});

test('a private report stays private when it is replaced', async () => {
  const file = join(scratchFolder(), 'answers.json');
  writeFileSync(file, 'old', { mode: 0o600 });
  await writeReport(jsonLines([1]), file);
  expect([statSync(file).mode & 0o777, readFileSync(file, 'utf8')]).toEqual([0o600, '1\n']);
});
