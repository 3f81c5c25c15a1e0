import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { inject, onTestFinished } from 'vitest';
import { cleanEnvironment } from '../../helpers/cli.js';

/** An empty project that has the installed package. */
export function newProject(manifest = { type: 'module' }) {
  const { root } = inject('installation');
  const cwd = mkdtempSync(join(root, 'project-'));
  const bin = join(root, 'node_modules/.bin');
  const environment = (extra = {}) =>
    cleanEnvironment({ PATH: bin + delimiter + process.env.PATH, NODE_PATH: '', NO_COLOR: '1', ...extra });

  const project = {
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
    write(file, text) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    },
    /** Runs a line of shell. Without `npx`, a command that is not installed fails, and is never fetched. */
    async run(line, env = {}) {
      const child = spawn(line.replaceAll('npx ', ''), { shell: true, cwd, env: environment(env) });
      let output = '';
      child.stdin.end();
      for (const stream of [child.stdout, child.stderr])
        stream.setEncoding('utf8').on('data', (chunk) => (output += chunk));
      const [status] = await once(child, 'close');
      return { status, output };
    },
    /** Serves on a free port until the test ends, and returns the address. */
    async serve(...flags) {
      const args = [join(bin, 'turnstate'), 'serve', '--port', '0', '--json', ...flags];
      const child = spawn(process.execPath, args, { cwd, env: environment() });
      onTestFinished(() => void child.kill('SIGKILL'));
      let errors = '';
      child.stderr.on('data', (chunk) => (errors += chunk));
      for await (const line of createInterface({ input: child.stdout })) return JSON.parse(line).url;
      throw new Error(`The server did not start: ${errors}`);
    },
  };
  project.write('package.json', JSON.stringify(manifest));
  return project;
}
