import { setTimeout as sleep } from 'node:timers/promises';

const longestLockWait = 30_000;

function codeOf(error: unknown): string {
  return String((Object(error) as { code?: unknown }).code ?? '');
}

/** Whether the database failed, as opposed to refusing a statement that was wrong. */
export function isStorageFault(error: unknown): boolean {
  return (
    /^SQLITE_(BUSY|FULL|IOERR|CANTOPEN|CORRUPT|NOMEM|READONLY|PROTOCOL)/.test(codeOf(error)) ||
    /^(08|40|53|57|58)[0-9A-Z]{3}$|^E(CONN|PIPE|TIMEDOUT)/.test(codeOf(error)) ||
    // pg gives no code to these.
    /^Connection terminated|is not queryable/.test(error instanceof Error ? error.message : '')
  );
}

/** Whether the database rolled a transaction back for a broken constraint, or for an earlier error that was swallowed. */
export function isRefusal(error: unknown): boolean {
  return /^SQLITE_CONSTRAINT|^23[0-9A-Z]{3}$|^25P02$/.test(codeOf(error));
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

/** SQLite's own wait for a lock blocks the event loop, and with it any other engine in this process that holds the lock. */
export async function retryWhileLocked<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + longestLockWait;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
      await sleep(1 + Math.random() * 2);
    }
  }
}
