import { readFileSync } from 'node:fs';
import { files } from './embedded/files.js';

/** The lines of a file under `data/`, without blank lines and `#` comments. */
export function readDataLines(name: string): string[] {
  const text = files[name] ?? readFileSync(new URL(`data/${name}`, import.meta.url), 'utf8');
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}
