import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Vitest leaves a core free, and much of this suite's time is spent waiting for a disk or a child process.
    maxWorkers: '100%',
    globalSetup: 'test/say-what-is-skipped.ts',
    // No test asserts a time: these only end a test that hangs, and leave room for a loaded machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
