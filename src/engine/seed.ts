import { randomUUID } from 'node:crypto';

/** Unique, and led by the time, so that rows named after it are appended to their index and not scattered over it. */
export function newSeed(): string {
  const random = randomUUID();
  return Date.now().toString(36) + random.slice(19, 23) + random.slice(24);
}
