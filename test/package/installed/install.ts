import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const sqliteBinary = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

/** Packs the checkout, and installs the result outside it, where nothing of the checkout resolves. */
export default function install({ provide }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'turnstate-package-')));
  // Under Vitest's NODE_ENV, the workbench would be built for development.
  const env = { ...process.env, NODE_ENV: undefined };
  const npm = (args, cwd) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8' });
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const locked = (name) => packages[`node_modules/${name}`].version;

  const tarball = join(root, npm(['pack', '--pack-destination', root], '.').trim().split('\n').at(-1));
  // Compiling SQLite takes longer than all the rest, so the checkout's binary stands in, at the checkout's version.
  writeFileSync(
    join(root, 'package.json'),
    JSON.stringify({ overrides: { 'better-sqlite3': locked('better-sqlite3') } }),
  );
  const tools = ['typescript', '@types/node'].map((name) => `${name}@${locked(name)}`);
  npm(['install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', tarball, ...tools], root);
  cpSync(sqliteBinary, join(root, sqliteBinary));

  provide('installation', { root, tarball });
  return () => rm(root, { recursive: true, force: true });
}
