export interface Deadline {
  /** Aborts when the time is up, or when the caller's own signal does. */
  signal: AbortSignal;
  millisecondsLeft(): number;
  /** Settles as `work` does, or rejects on abort even if `work` ignores the signal. */
  race<T>(work: Promise<T>): Promise<T>;
}

export async function withDeadline<T>(
  { timeout, signal: outer, expired }: { timeout: number; signal: AbortSignal | undefined; expired: () => Error },
  run: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const endsAt = performance.now() + timeout;
  const timer = setTimeout(() => controller.abort(expired()), timeout);
  const forwardAbort = (): void => controller.abort(outer?.reason);
  outer?.addEventListener('abort', forwardAbort);
  const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  aborted.catch(() => {});
  try {
    return await run({
      signal,
      millisecondsLeft: () => endsAt - performance.now(),
      race: (work) => Promise.race([aborted, work]),
    });
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener('abort', forwardAbort);
  }
}
