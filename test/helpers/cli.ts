import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const cliPath = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** Without the developer's own key or token. */
export function cleanEnvironment(extra = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(OPENAI|TURNSTATE)_/.test(name));
  return { ...Object.fromEntries(inherited), ...extra };
}

/** Runs the built CLI to its end. */
export async function turnstate(args, { input = '', cwd = undefined, env = {} } = {}) {
  const child = spawn(process.execPath, [cliPath, ...args], { cwd, env: cleanEnvironment(env) });
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (chunk) => (result[name] += chunk));
  child.stdin.on('error', () => {}).end(input);
  const [status] = await once(child, 'close');
  return { ...result, status };
}
