/** Where the engine gets its time. Tests pass a `manualClock()` from `turnstate/testing`. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back once, `ms` from now. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

/** Node fires a longer timeout at once. */
const longestTimeout = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timeout = setTimeout(callback, Math.min(ms, longestTimeout));
    return () => clearTimeout(timeout);
  },
};
