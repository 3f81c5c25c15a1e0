import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { z } from 'zod';

export interface Sampling {
  size: number;
  skip: number;
  seed: string;
}

export function readJsonLines<T>(file: string, schema: z.ZodType<T>): T[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, at) => {
      if (line.trim() === '') return [];
      try {
        return [schema.parse(JSON.parse(line.trim()))];
      } catch (cause) {
        throw new Error(`${file}:${at + 1} is not in the form that --help describes.`, { cause });
      }
    });
}

/** The same number from each group, in an order fixed by the seed. Samples that `skip` past each other share no line. */
export function sampleGroups<T>(lines: T[], groupOf: (line: T) => string, { size, skip, seed }: Sampling): T[] {
  const shuffled = lines
    .map((line) => ({ line, key: createHash('sha256').update(seed).update(JSON.stringify(line)).digest('hex') }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ line }) => line);
  const groups = [...new Set(shuffled.map(groupOf))].sort();
  return groups.flatMap((group) => shuffled.filter((line) => groupOf(line) === group).slice(skip, skip + size));
}
