import { setTimeout as sleep } from 'node:timers/promises';
import type { SSEStreamingApi } from 'hono/streaming';
import type { Archive, Conversation } from '../../engine/archive.js';
import type { Caller } from '../caller.js';
import type { StreamLimits } from '../options.js';
import { historyOf, reload } from '../owned-conversation.js';
import { visibleEntry } from '../visible.js';

/** After all but `erased`, the client should connect again. */
export type EndReason = 'erased' | 'expired' | 'stopping' | 'failed';

export interface TurnStreamOptions {
  archive: Archive;
  conversation: Conversation;
  caller: Caller;
  limits: StreamLimits;
  /** Called once, however the stream ends. */
  onEnd(): void;
  onError(error: unknown): void;
}

const batchSize = 50;

/**
 * Sends one client a conversation's turns as server-sent events. Turns are read from the database, so it does not matter
 * which process committed them, and only as fast as the client takes them, so none pile up here.
 */
export class TurnStream {
  readonly options: TurnStreamOptions;
  #endReason: EndReason | undefined;
  /** Aborted to cut the next pause short. */
  #pause = new AbortController();

  constructor(options: TurnStreamOptions) {
    this.options = options;
  }

  /** Looks for new turns now, and not at the next poll. */
  wake(): void {
    this.#pause.abort();
  }

  /** Frees the stream's place at once, even if its client has stopped reading. */
  end(reason: EndReason): void {
    if (this.#endReason) return;
    this.#endReason = reason;
    this.wake();
    this.options.onEnd();
  }

  /** Sends the turns after `seen`, each once and in order, until the stream ends. */
  async send(events: SSEStreamingApi, seen: number): Promise<void> {
    const expiry = setTimeout(() => this.end('expired'), this.options.limits.lifetime).unref();
    events.onAbort(() => this.end('stopping'));
    try {
      // Some servers hold the headers back until there is a first chunk.
      await events.write('retry: 1000\n\n');
      await this.#sendTurns(events, seen);
      this.end('erased');
    } catch (error) {
      // A read that was under way when the server stopped is not a fault.
      if (!this.#endReason) this.options.onError(error);
      this.end('failed');
    }
    clearTimeout(expiry);
    await events.writeSSE({ event: 'end', data: JSON.stringify({ reason: this.#endReason }) });
  }

  async #sendTurns(events: SSEStreamingApi, seen: number): Promise<void> {
    const { archive, caller, limits } = this.options;
    let conversation: Conversation | undefined = this.options.conversation;
    let after = seen;
    let heartbeatAt = performance.now() + limits.heartbeat;
    while (!this.#endReason) {
      if (this.#pause.signal.aborted) this.#pause = new AbortController();
      conversation = await reload(archive, conversation);
      if (!conversation) return;
      const entries =
        conversation.seq > after ? await historyOf(archive, conversation, { after, limit: batchSize }) : [];
      if (!entries) return;
      for (const entry of entries) {
        if (this.#endReason) return;
        await events.writeSSE({ id: String(entry.seq), data: JSON.stringify(visibleEntry(entry, caller)) });
        after = entry.seq;
      }
      if (!entries.length) {
        const pause = Math.max(0, Math.min(limits.pollInterval, heartbeatAt - performance.now()));
        await sleep(pause, undefined, { signal: this.#pause.signal }).catch(() => {});
        if (performance.now() < heartbeatAt) continue;
        await events.write(': heartbeat\n\n');
      }
      heartbeatAt = performance.now() + limits.heartbeat;
    }
  }
}
