import { z } from 'zod';
import type { Archive } from '../../engine/archive.js';
import { HttpError } from '../errors.js';
import type { Route } from '../route.js';

const patience = 3000;

export function healthRoute(archive: Archive, stopping: AbortSignal | undefined): Route {
  // Anyone may ask, so all who ask at once share one query, and a database that hangs is left with only that one.
  let reading: Promise<unknown> | undefined;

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
      reading ??= archive.list({ limit: 1 }).finally(() => {
        reading = undefined;
      });
      await inTime(reading);
      return { status: 'ok' };
    },
  };
}

function inTime(reading: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new HttpError('storage_failed', `The database did not answer in ${patience} ms.`));
    const timeout = setTimeout(late, patience);
    reading.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}
