import { createApp } from './create-app.js';
import type { HandlerOptions } from './options.js';

/**
 * The HTTP API as a function from Request to Response, for any fetch-style server. Every route but `/healthz` and
 * `/openapi.json` asks `authenticate` who is calling. An end user reaches only their own conversations' messages,
 * replies and view. It never rejects: a failure is a response with `{ error: { code, message } }`.
 *
 * @example
 * const handler = createHandler({ engine, authenticate: async (request) => sessions.userOf(request) });
 * serve({ fetch: handler, hostname: '127.0.0.1', port: 3000 });
 */
export function createHandler(options: HandlerOptions): (request: Request) => Promise<Response> {
  const app = createApp(options);
  return async (request) => app.fetch(request);
}
