import { readFileSync } from 'node:fs';

/** The lines of a file under `data/`, without blank lines and `#` comments. */
export function readDataLines(name: string): string[] {
  return readFileSync(new URL(`data/${name}`, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}
