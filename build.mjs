import { execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 'inherit', 'inherit'] });

// `npm start` and `npm test` need no step before them in a fresh clone.
const { dependencies, peerDependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isInstalled = (name) => existsSync(`node_modules/${name}/package.json`);
if (
  process.argv.includes('--install-missing') &&
  !Object.keys({ ...dependencies, ...peerDependencies, ...devDependencies }).every(isInstalled)
) {
  console.error('Installing the dependencies. This can take a few minutes, if SQLite has to be compiled.');
  run('npm ci --include=dev --loglevel=warn');
}

rmSync('dist', { recursive: true, force: true });
run('tsc');
run('vite build src/workbench');
// Data files sit beside the code that reads them, in dist as in src.
cpSync('src', 'dist/src', { recursive: true, filter: (path) => !/\.tsx?$|workbench/.test(path) });
chmodSync('dist/src/cli/main.js', 0o755);

// Training the built-in classifier here keeps it out of every start.
const { saveWeights } = await import('./dist/src/flows/support/classifier/built-in-model.js');
await saveWeights();
