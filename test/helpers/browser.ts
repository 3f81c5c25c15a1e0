import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, describe, onTestFinished, test } from 'vitest';

/** `TURNSTATE_TEST_CHROMIUM`, or else the first Chromium on the PATH. Undefined if there is none. */
export const chromiumPath = [
  process.env.TURNSTATE_TEST_CHROMIUM ?? '',
  ...(process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name))),
].find((path) => existsSync(path));

export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: chromiumPath,
    // No name but localhost resolves, so a test cannot reach beyond this machine by mistake.
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1'],
  });
}

/**
 * A suite that shares one Chromium, or is skipped, saying why, where there is none. `newPage(options)` takes
 * Playwright's context options, closes the page when the test ends, and keeps its uncaught errors in `page.errors`.
 */
export function describeInBrowser(name, define) {
  if (!chromiumPath) {
    const reason = `Skipped "${name}": there is no chromium on the PATH.`;
    return test(name, ({ skip }) => {
      process.stderr.write(`${reason}\n`);
      skip(reason);
    });
  }
  describe(name, { timeout: 90_000 }, () => {
    let launching;
    afterAll(async () => (await launching)?.close(), 60_000);
    define(async function newPage(options = {}) {
      launching ??= launchChromium();
      const context = await (await launching).newContext({ viewport: { width: 1440, height: 900 }, ...options });
      onTestFinished(() => context.close());
      const page = Object.assign(await context.newPage(), { errors: [] });
      page.on('pageerror', (error) => page.errors.push(error));
      return page;
    });
  });
}
