import { defineConfig } from 'vitest/config';

/** These tests install the packed package from the registry's cache or the network, so `npm test` leaves them out. */
export default defineConfig({
  test: {
    include: ['test/package/installed/*.check.ts'],
    globalSetup: 'test/package/installed/install.ts',
    testTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
  },
});
