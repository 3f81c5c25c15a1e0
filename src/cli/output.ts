import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { styleText } from 'node:util';
import { messageOf } from '../runtime/errors.js';

/** Control characters other than line feed and tab, and the marks that reorder text. */
const unsafe = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

function escapeUnit(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes control characters in text from a user, a model or the database. Call it before styling the text. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(unsafe, escapeUnit);
}

/** Colours text if the stream is a terminal that wants colour. */
export function paint(
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text) : text;
}

export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

/** One line of JSON. JSON leaves some control characters as they are, so they are escaped here. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value).replace(unsafe, escapeUnit));
}

/** For the person at the terminal. It goes to standard error, so that piped output stays clean. */
export function printNote(text: string): void {
  process.stderr.write(`${paint('dim', printable(text), process.stderr)}\n`);
}

export function printError(error: unknown): void {
  const { code, message = String(error) } = Object(error) as { code?: unknown; message?: string };
  const label = typeof code === 'string' ? `error (${code}):` : 'error:';
  process.stderr.write(`${paint('red', label, process.stderr)} ${printable(message)}\n`);
}

/** Whether a write failed because the reader of the pipe has left. */
export function isUnread(error: unknown): boolean {
  return Object(error).code === 'EPIPE';
}

/** Aborts when standard output takes no more, so that a command with endless input can stop. */
export function outputClosed(): AbortSignal {
  const controller = new AbortController();
  process.stdout.once('error', () => controller.abort());
  return controller.signal;
}

/** Resolves once all that was printed has left the process. With a slow reader, that can take long. */
export async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength) await new Promise((resolve) => stream.write('', resolve));
  }
}

export const exitStatus = { fine: 0, foundSomething: 1, couldNotRun: 2 } as const;

export async function writeOutput(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (cause) {
    throw new Error(`Cannot write "${file}": ${messageOf(cause)}`, { cause });
  }
  printNote(`Wrote ${file}.`);
}
