import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files to a folder that goes when the test ends, and returns the path of the first. */
export function saved(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'turnstate-bank-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return join(folder, Object.keys(files)[0]);
}

export const fourQuestions = [1, 2, 3, 4].map((n) => ({ code: `print(${n})`, output: n }));

/** A YAML bank of five questions. The first is the one given, and starts on line 4. */
export function yamlBank(...question: string[]) {
  return [
    'topics:',
    '  - name: Lists',
    '    questions:',
    ...question.map((line, index) => `      ${index === 0 ? '-' : ' '} ${line}`),
    ...fourQuestions.map((other) => `      - ${JSON.stringify(other)}`),
  ].join('\n');
}
