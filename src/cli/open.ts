import { type Archive, openArchive } from '../engine/archive.js';
import { createEngine } from '../engine/create-engine.js';
import type { Engine } from '../engine/engine.js';
import { type CommonFlags, loadConfig } from './config.js';

/** For commands that only read. The database must exist, and nothing in it changes. */
export async function withArchive<T>(flags: CommonFlags, work: (archive: Archive) => Promise<T>): Promise<T> {
  const archive = await openArchive((await loadConfig(flags)).options);
  try {
    return await work(archive);
  } finally {
    await archive.close();
  }
}

/** For commands that maintain an existing database. The engine fires no timer and picks up no effect. */
export async function withIdleEngine<T>(flags: CommonFlags, work: (engine: Engine) => Promise<T>): Promise<T> {
  const { options } = await loadConfig(flags);
  // A mistyped path must be an error, and not a new database in which there is nothing to erase.
  await (await openArchive(options)).close();
  const engine = await createEngine({ ...options, background: false });
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}
