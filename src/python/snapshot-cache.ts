import { createHash, randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { lstat, mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Installation } from './installation.js';

const checksumLength = 32;
const keepOtherVersionsFor = 7 * 24 * 60 * 60 * 1000;
const ownFileName = /^python-[\da-f]{16}\.snapshot/;

const checksum = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

/** The user's cache folder, and a folder of their own under the temporary one in case their home is read-only. */
export function defaultCacheDirectories(): string[] {
  const fallback = join(tmpdir(), `turnstate-${process.getuid?.() ?? 'cache'}`);
  try {
    const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
    return isAbsolute(cache) ? [join(cache, 'turnstate'), fallback] : [fallback];
  } catch {
    // A container may run under a user id that has no home at all.
    return [fallback];
  }
}

/** A name that changes with Pyodide's version and with any of the code that a snapshot is made by. */
export async function snapshotName({ child, pyodide }: Installation): Promise<string> {
  const paths = [join(pyodide, 'package.json'), ...(await readdir(child)).sort().map((name) => join(child, name))];
  const contents = await Promise.all(paths.map((path) => readFile(path)));
  return `python-${checksum(Buffer.concat(contents)).toString('hex').slice(0, 16)}.snapshot`;
}

/**
 * Reads the snapshot from the first directory that has a sound one, or else makes and stores it. An unusable cache
 * only makes the start slower.
 */
export async function cachedSnapshot(
  directories: readonly string[],
  name: string,
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  for (const directory of directories) {
    const snapshot = await read(directory, name).catch(() => undefined);
    if (snapshot) return snapshot;
  }
  const snapshot = await make();
  for (const directory of directories) {
    if (await write(directory, name, snapshot).catch(() => false)) break;
  }
  return snapshot;
}

/** Whoever can write a snapshot decides what Python does with every answer. Windows has no such modes to check. */
function isPrivate({ uid, mode }: Stats): boolean {
  return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
}

async function read(directory: string, name: string): Promise<Uint8Array | undefined> {
  if (!isPrivate(await stat(directory))) return undefined;
  const file = await open(join(directory, name));
  try {
    if (!isPrivate(await file.stat())) return undefined;
    const stored = await file.readFile();
    const snapshot = stored.subarray(checksumLength);
    return checksum(snapshot).equals(stored.subarray(0, checksumLength)) ? snapshot : undefined;
  } finally {
    await file.close();
  }
}

async function write(directory: string, name: string, snapshot: Uint8Array): Promise<boolean> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  if (!isPrivate(await stat(directory))) return false;
  const temporary = join(directory, `${name}.${randomUUID()}`);
  try {
    await writeFile(temporary, [checksum(snapshot), snapshot], { mode: 0o600, flag: 'wx' });
    await rename(temporary, join(directory, name));
  } finally {
    await rm(temporary, { force: true });
  }
  await removeOldSnapshots(directory).catch(() => {});
  return true;
}

/** Recent ones stay, since two versions of the package may be in use side by side. */
async function removeOldSnapshots(directory: string): Promise<void> {
  for (const name of await readdir(directory)) {
    const path = join(directory, name);
    if (ownFileName.test(name) && Date.now() - (await lstat(path)).mtimeMs > keepOtherVersionsFor) await rm(path);
  }
}
