/** Vitest's global set-up. Its teardown speaks last, where a reader will see it. */
export function teardown() {
  if (!process.env.TURNSTATE_TEST_POSTGRES) {
    console.log('Skipped: every test on PostgreSQL. To run them, set TURNSTATE_TEST_POSTGRES to a postgres:// URL.');
  }
}
