import { execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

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

// The built-in classifier's data and weights become modules, so that it starts trained and works in a bundle.
const classifier = 'src/flows/support/classifier';
const embed = (name, value) =>
  writeFileSync(`dist/${classifier}/embedded/${name}.js`, `export const ${name} = ${JSON.stringify(value)};\n`);
const dataFiles = readdirSync(`${classifier}/data`, { recursive: true })
  .filter((path) => path.endsWith('.txt'))
  .map((path) => [path.replaceAll('\\', '/'), readFileSync(`${classifier}/data/${path}`, 'utf8')]);
embed('files', Object.fromEntries(dataFiles));
const { trainWeights } = await import(`./dist/${classifier}/built-in-model.js`);
embed('weights', await trainWeights());
