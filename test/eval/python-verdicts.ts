// Grades labelled submissions as a learner's are graded, each in a process of its own, and compares the verdicts.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { createPythonRunner } from '../../src/python/index.js';

const submissionSchema = z.object({
  id: z.string(),
  setup: z.string().optional(),
  answer: z.string(),
  cases: z.array(z.object({ call: z.string(), expect: z.string() })),
  correct: z.boolean(),
});

function readSubmissions(file: string | undefined) {
  try {
    if (file === undefined) throw new Error('No file was given.');
    const lines = readFileSync(file, 'utf8').trim().split(/\s*\n/);
    return lines.map((line) => submissionSchema.parse(JSON.parse(line)));
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npx tsx test/eval/python-verdicts.ts FILE.jsonl`);
    console.error('Each line is { id, setup?, answer, cases: [{ call, expect }], correct }.');
    process.exit(2);
  }
}

const submissions = readSubmissions(process.argv[2]);
const runner = createPythonRunner({ concurrency: 1, spare: false });
const outcomes: Record<string, number> = {};
let agreed = 0;

for (const { id, correct, ...request } of submissions) {
  const result = await runner.check(request).catch((error: Error) => ({ passed: undefined, error: error.message }));
  const outcome = 'problem' in result ? result.problem.kind : result.passed ? 'passed' : 'not graded';
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  if (result.passed === correct) agreed += 1;
  else console.log(`${id} is labelled ${correct ? 'right' : 'wrong'}, but got ${JSON.stringify(result)}`);
}

await runner.close();
console.log(`${agreed} of ${submissions.length} verdicts agree.`, outcomes);
process.exitCode = agreed === submissions.length ? 0 : 1;
