import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { saved, yamlBank } from './bank-files.js';

const checkBank = (...args) =>
  spawnSync(process.execPath, ['dist/src/cli/main.js', 'check-bank', ...args], { encoding: 'utf8' });

test('the bank in the manual has no problems', () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/question-banks.md', 'utf8'));
  expect(checkBank(saved({ 'course.yaml': example }))).toMatchObject({
    status: 0,
    stdout: 'Checked 5 questions in 1 topic: no problems.\n',
  });
});

test('a wrong output is a finding, with its file and line', () => {
  const file = saved({ 'course.yaml': yamlBank('code: print(4 / 2)', 'output: 2') });
  const { status, stdout } = checkBank(file, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ questions: 5, findings: [{ file, line: 4 }] });
});

test('a bank that does not load is a finding, and a file that is not there is an error', () => {
  const file = saved({ 'course.yaml': yamlBank('code: print(1)', 'outptu: 1') });
  expect(checkBank(file)).toMatchObject({ status: 1, stdout: expect.stringContaining('course.yaml:5: "outptu"') });
  expect(checkBank(`${file}.gone`)).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
});
