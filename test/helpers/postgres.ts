import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const postgresUrl = process.env.TURNSTATE_TEST_POSTGRES;

export async function runOnPostgres(sql) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty schema, which is much quicker to make than a database, and a URL whose connections see only it. */
export async function createSchema() {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await runOnPostgres(`create schema ${schema}`);
  const url = new URL(postgresUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  url.searchParams.set('application_name', schema);
  return { url: url.href, drop: () => runOnPostgres(`drop schema ${schema} cascade`) };
}
