import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Context, Hono } from 'hono';
import { etag } from 'hono/etag';
import { HttpError } from '../errors.js';

const assetTypes = {
  'page.js': 'text/javascript',
  'page.css': 'text/css',
  'icon.svg': 'image/svg+xml',
};

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** The built page. It holds no data, and is open to all because it is the page that asks for the token. */
export function workbenchPage(): Hono {
  const app = new Hono().get('/', (c) => {
    // The page's addresses are relative, so under a prefix its own URL must end in a slash.
    const lastSegment = new URL(c.req.url).pathname.split('/').at(-1);
    return lastSegment ? c.redirect(`./${lastSegment}/`) : sendFile(c, 'index.html', 'text/html');
  });
  for (const [name, type] of Object.entries(assetTypes)) {
    app.get(`/workbench/${name}`, etag(), (c) => sendFile(c, `workbench/${name}`, type));
  }
  return app;
}

async function sendFile(c: Context, path: string, type: string): Promise<Response> {
  return c.body(await readPageFile(path), 200, {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': contentSecurityPolicy,
    'cache-control': 'no-cache',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
}

async function readPageFile(path: string): Promise<string> {
  try {
    const packageRoot = dirname(createRequire(import.meta.url).resolve('turnstate/package.json'));
    return await readFile(join(packageRoot, 'dist/page', path), 'utf8');
  } catch {
    throw new HttpError('internal_error', "The workbench's files were not found. Keep turnstate out of any bundle.");
  }
}
