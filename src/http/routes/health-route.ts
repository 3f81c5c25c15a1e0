import { z } from 'zod';
import type { Archive } from '../../engine/archive.js';
import { HttpError } from '../errors.js';
import type { Route } from '../route.js';

const queryTimeout = 3000;

export function healthRoute(archive: Archive, stopping: AbortSignal | undefined): Route {
  // The route is open to anyone, so concurrent checks share one query, and queries cannot pile up on a hung database.
  let query: Promise<unknown> | undefined;

  return {
    name: 'checkHealth',
    method: 'GET',
    path: '/healthz',
    summary: "Check that the engine's tables can be read.",
    access: 'anyone',
    response: z.object({ status: z.literal('ok') }),
    errors: ['storage_failed', 'engine_closed'],
    async handle() {
      if (stopping?.aborted) throw new HttpError('engine_closed', 'The server is stopping.');
      query ??= archive.list({ limit: 1 }).finally(() => {
        query = undefined;
      });
      await inTime(query);
      return { status: 'ok' };
    },
  };
}

function inTime(query: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const late = (): void =>
      reject(new HttpError('storage_failed', `The database did not answer in ${queryTimeout} ms.`));
    const timeout = setTimeout(late, queryTimeout);
    query.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}
