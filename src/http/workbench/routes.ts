import { Hono, type MiddlewareHandler } from 'hono';
import type { Archive } from '../../engine/archive.js';
import { workbenchApi } from './api.js';
import { workbenchPage } from './page.js';

export interface WorkbenchOptions {
  engine: Archive;
  /** Refuses every caller but an operator. */
  operatorOnly: MiddlewareHandler;
  /** Which language model the flows use, or that they use none. The page shows it. */
  modelNotice?: string | undefined;
}

/** The page at `/`, and its data under `/workbench/api`. Mount it at the root; the app's `onError` answers refusals. */
export function workbenchRoutes({ engine, operatorOnly, modelNotice }: WorkbenchOptions): Hono {
  return new Hono()
    .route('/', workbenchPage())
    .use('/workbench/api/*', operatorOnly)
    .route('/workbench/api', workbenchApi(engine, modelNotice));
}
