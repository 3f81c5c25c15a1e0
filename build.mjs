import { execSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 'inherit', 'inherit'] });

rmSync('dist', { recursive: true, force: true });
run('tsc');
// Data files sit beside the code that reads them, in dist as in src.
cpSync('src', 'dist/src', { recursive: true, filter: (path) => !/\.tsx?$|workbench/.test(path) });
chmodSync('dist/src/cli/main.js', 0o755);

// Training the built-in classifier here keeps it out of every start.
const { saveWeights } = await import('./dist/src/flows/support/classifier/built-in-model.js');
await saveWeights();
