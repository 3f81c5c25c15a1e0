import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../runtime/errors.js';
import { printNote } from './output.js';

export async function writeOutput(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (cause) {
    throw new Error(`Cannot write "${file}": ${messageOf(cause)}`, { cause });
  }
  printNote(`Wrote ${file}.`);
}
