import { messageOf } from '../server/request.js';
import type { Remote } from './page-state.js';

/** A request's end, good or bad, as the page holds it. */
export function settle<T>(request: Promise<T>): Promise<Remote<T>> {
  return request.then(
    (value) => ({ status: 'ready', value }),
    (error) => ({ status: 'failed', error: messageOf(error) }),
  );
}
