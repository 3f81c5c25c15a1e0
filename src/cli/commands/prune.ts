import type { CommonFlags } from '../config.js';
import { withIdleEngine } from '../open.js';
import { exitStatus, print, printJson } from '../output.js';

const hour = 60 * 60 * 1000;
const units: Record<string, number> = { h: hour, d: 24 * hour, w: 7 * 24 * hour };

export async function run(flags: CommonFlags & { olderThan: string }): Promise<number> {
  const [, amount, unit = ''] = /^(\d{1,5})\s*([hdw])$/i.exec(flags.olderThan.trim()) ?? [];
  const unitLength = units[unit.toLowerCase()];
  if (!unitLength)
    throw new Error(`--older-than takes hours, days or weeks, such as 12h, 90d or 8w, and not "${flags.olderThan}".`);
  const before = new Date(Date.now() - Number(amount) * unitLength);
  const result = await withIdleEngine(flags, (engine) => engine.prune({ before }));
  if (flags.json) printJson(result);
  else print(`Turns pruned from before ${before.toISOString()}: ${result.turns}.`);
  return exitStatus.fine;
}
