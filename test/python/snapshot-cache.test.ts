import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { cachedSnapshot, snapshotName } from '../../src/python/snapshot-cache.js';
import { temporaryFolder } from './helpers.js';

const name = 'python-0123456789abcdef.snapshot';
const hasModes = process.platform !== 'win32';

function newCache() {
  const directory = join(temporaryFolder(), 'cache');
  const make = vi.fn(async () => Buffer.from('a snapshot'));
  const load = async (directories = [directory]) => String(await cachedSnapshot(directories, name, make));
  return { directory, file: join(directory, name), make, load };
}

describe("Python's start-up snapshot", () => {
  it('is made once', async () => {
    const { load, make } = newCache();
    expect([await load(), await load()]).toEqual(['a snapshot', 'a snapshot']);
    expect(make).toHaveBeenCalledTimes(1);
  });

  it('is stored whole by racing starters', async () => {
    const { load, make, directory } = newCache();
    await Promise.all([load(), load(), load()]);
    make.mockClear();
    expect(await load()).toBe('a snapshot');
    expect(make).not.toHaveBeenCalled();
    expect(readdirSync(directory)).toEqual([name]);
  });

  it.each([
    ['empty', () => Buffer.alloc(0)],
    ['cut short', (stored: Buffer) => stored.subarray(0, -1)],
    ['changed', (stored: Buffer) => stored.fill('!', stored.length - 1)],
  ])('is made and stored again if it is %s', async (_, damage) => {
    const { load, make, file } = newCache();
    await load();
    writeFileSync(file, damage(readFileSync(file)));
    expect([await load(), await load()]).toEqual(['a snapshot', 'a snapshot']);
    expect(make).toHaveBeenCalledTimes(2);
  });

  it.runIf(hasModes).each(['directory', 'file'] as const)('is ignored if others can write its %s', async (part) => {
    const cache = newCache();
    await cache.load();
    expect(statSync(cache[part]).mode & 0o077).toBe(0);
    chmodSync(cache[part], 0o777);
    await cache.load();
    expect(cache.make).toHaveBeenCalledTimes(2);
  });

  it('goes to the next directory, or to none, if one cannot be written', async () => {
    const { load, directory } = newCache();
    const blocked = join(temporaryFolder(), 'a-file');
    writeFileSync(blocked, '');
    expect(await load([join(blocked, 'cache')])).toBe('a snapshot');
    await load([join(blocked, 'cache'), directory]);
    expect(readdirSync(directory)).toEqual([name]);
  });

  it('replaces old snapshots of other versions, and nothing else', async () => {
    const { load, directory } = newCache();
    const [old, recent] = ['a', 'b'].map((digit) => `python-${digit.repeat(16)}.snapshot`);
    mkdirSync(directory, { mode: 0o700 });
    for (const each of [old, recent, 'notes.txt']) writeFileSync(join(directory, each), '');
    for (const each of [old, 'notes.txt']) utimesSync(join(directory, each), 0, 0);
    await load();
    expect(readdirSync(directory).sort()).toEqual(['notes.txt', name, recent]);
  });

  it("gets a new name with Pyodide's version and with the harness", async () => {
    const installation = { child: temporaryFolder(), pyodide: temporaryFolder() };
    const nameFor = (version: string, harness: string) => {
      writeFileSync(join(installation.pyodide, 'package.json'), JSON.stringify({ version }));
      writeFileSync(join(installation.child, 'harness.py'), harness);
      return snapshotName(installation);
    };
    const first = await nameFor('1', 'a');
    expect([await nameFor('2', 'a'), await nameFor('1', 'b')]).not.toContain(first);
    expect(await nameFor('1', 'a')).toBe(first);
  });
});
