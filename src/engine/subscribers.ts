import type { HistoryEntry } from '../runtime/history-entry.js';
import type { ErrorListener } from './error-listener.js';
import { toHistoryEntry } from './stored-turn.js';
import type { Committed } from './take-turn.js';

/** A turn that this engine has committed. */
export interface Update extends HistoryEntry {
  conversationId: string;
  userId: string;
  flow: string;
}

export interface SubscribeOptions {
  /** Report every turn, and not only those with replies that no `send` is waiting for. */
  all?: boolean;
}

export class Subscribers {
  readonly #subscriptions = new Set<{ listener: (update: Update) => unknown; all: boolean }>();
  readonly #onError: ErrorListener;

  constructor(onError: ErrorListener) {
    this.#onError = onError;
  }

  add(listener: (update: Update) => unknown, { all = false }: SubscribeOptions = {}): () => void {
    const subscription = { listener, all };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  publish({ conversationId, userId, flow, turn }: Committed, awaited: boolean): void {
    for (const { listener, all } of this.#subscriptions) {
      if (!all && (awaited || !turn.replies.length)) continue;
      const entry = toHistoryEntry(turn);
      const notify = async (): Promise<unknown> => listener({ conversationId, userId, flow: flow.id, ...entry });
      notify().catch((error) => this.#onError(error, { during: 'listener', flow: flow.id, conversationId }));
    }
  }
}
