import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { quietEnvironment } from './worker.mjs';

const main = fileURLToPath(new URL('../../../dist/src/cli/main.js', import.meta.url));

/** Starts the built `turnstate` command with this input, and resolves when it has printed its first line. */
export async function startCli(args, input = '') {
  const child = spawn(process.execPath, [main, ...args], { env: quietEnvironment() });
  const ended = once(child, 'exit');
  const complaints = text(child.stderr);
  child.stdin.end(input);
  const { value: line } = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
  if (line === undefined) throw new Error(`turnstate ${args[0]} printed nothing. ${await complaints}`);
  return { line, ended, stop: () => child.kill() };
}
