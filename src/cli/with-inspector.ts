import type { Inspector } from '../engine/inspection.js';
import { printNote } from './output.js';

export interface InspectFlags {
  inspect?: boolean;
  redact?: boolean;
}

/** With `--inspect`, runs the relay for as long as `work` does, and prints its link. Otherwise it loads nothing. */
export async function withInspector<T>(
  { inspect, redact }: InspectFlags,
  work: (inspector: Inspector | undefined) => Promise<T>,
): Promise<T> {
  if (redact && !inspect) throw new Error('--redact hides data from the inspector, and goes with --inspect.');
  if (!inspect) return work(undefined);

  const { startInspectorRelay } = await import('../debug/inspector/relay.js');
  const relay = await startInspectorRelay({ redact: redact || undefined });
  const seen = redact ? 'states and events, with texts and numbers hidden' : 'every message; --redact hides them';
  printNote(`Inspector: ${relay.url}\nIt loads a page from stately.ai, which sees ${seen}.`);
  try {
    return await work(relay);
  } finally {
    await relay.close();
  }
}
