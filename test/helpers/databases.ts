import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

export const postgresUrl = process.env.TURNSTATE_TEST_POSTGRES;

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnstate-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function runOnPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** A schema of its own is much quicker to make than a database. */
async function scratchPostgres() {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await runOnPostgres(postgresUrl, `create schema ${schema}`);
  onTestFinished(() => runOnPostgres(postgresUrl, `drop schema ${schema} cascade`));
  const url = new URL(postgresUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  url.searchParams.set('application_name', schema);
  return url.href;
}

/** For `describe.each`: each `create()` gives an empty database that is dropped when the test ends. */
export const databases = [
  { name: 'SQLite', create: async () => join(scratchFolder(), 'test.db') },
  ...(postgresUrl ? [{ name: 'PostgreSQL', create: scratchPostgres }] : []),
];
