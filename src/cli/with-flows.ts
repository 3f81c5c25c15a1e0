import type { EngineOptions } from '../engine/options.js';
import { type CommonFlags, loadConfig } from './config.js';

/** For commands that need only the flows' definitions. No database is opened. */
export async function withFlows<T>(flags: CommonFlags, work: (options: EngineOptions) => T | Promise<T>): Promise<T> {
  const { options } = await loadConfig(flags);
  try {
    return await work(options);
  } finally {
    await Promise.all(options.flows.map((flow) => flow.close?.()));
  }
}
