import type { Locale } from '../../machines/protocol.js';

/** What is stored with an effect, so that any process can run it without loading the snapshot. */
export interface EffectRequest {
  /** The names of the child machines, outermost first, under which the effect is defined. */
  machines: string[];
  input?: unknown;
  key: string;
  locale: Locale;
  language?: string;
}
