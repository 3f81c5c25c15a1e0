import type { HistoryEntry } from '../../runtime/history-entry.js';
import type { Caller } from '../caller.js';
import type { StreamLimits } from '../options.js';
import { visibleEntry } from '../visible.js';
import { Bell } from './bell.js';

/** After all but `erased`, the client should connect again. */
export type EndReason = 'erased' | 'expired' | 'stopping' | 'failed';

export interface EventStreamOptions {
  batches: AsyncIterator<HistoryEntry[]>;
  caller: Caller;
  limits: StreamLimits;
  /** Called once, however the stream ends. */
  onEnd(): void;
  onError(error: unknown): void;
}

const encoder = new TextEncoder();

/** One client's server-sent events. Turns are read only as fast as the client takes them, so none pile up here. */
export class EventStream {
  readonly body: ReadableStream<Uint8Array>;
  readonly #options: EventStreamOptions;
  readonly #bell = new Bell();
  readonly #expiry: NodeJS.Timeout;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;

  constructor(options: EventStreamOptions) {
    this.#options = options;
    this.#expiry = setTimeout(() => this.end('expired'), options.limits.lifetime).unref();
    this.body = new ReadableStream(
      {
        start: (controller) => {
          this.#controller = controller;
          // Some servers hold the headers back until there is a first chunk.
          this.#write('retry: 1000\n\n');
        },
        pull: () => this.#writeNext().catch((error) => this.#fail(error)),
        cancel: () => this.#release(),
      },
      { highWaterMark: 0 },
    );
  }

  /** Looks for new turns now, and not at the next poll. */
  wake(): void {
    this.#bell.ring();
  }

  end(reason: EndReason): void {
    this.#write(`event: end\ndata: ${JSON.stringify({ reason })}\n\n`);
    this.#controller?.close();
    this.#release();
  }

  async #writeNext(): Promise<void> {
    const { batches, limits } = this.#options;
    const heartbeatAt = performance.now() + limits.heartbeat;
    while (this.#controller) {
      const batch = await batches.next();
      if (batch.done) return this.end('erased');
      if (batch.value.length) return this.#write(batch.value.map((entry) => this.#format(entry)).join(''));
      await this.#bell.wait(Math.max(0, Math.min(limits.pollInterval, heartbeatAt - performance.now())));
      if (performance.now() >= heartbeatAt) return this.#write(': heartbeat\n\n');
    }
  }

  /** JSON has no raw line break, so no text can end its event or forge another. */
  #format(entry: HistoryEntry): string {
    return `id: ${entry.seq}\ndata: ${JSON.stringify(visibleEntry(entry, this.#options.caller))}\n\n`;
  }

  #write(text: string): void {
    this.#controller?.enqueue(encoder.encode(text));
  }

  #fail(error: unknown): void {
    // A read that was under way when the server stopped is no fault.
    if (this.#controller) this.#options.onError(error);
    this.end('failed');
  }

  #release(): void {
    if (!this.#controller) return;
    this.#controller = undefined;
    clearTimeout(this.#expiry);
    this.#bell.ring();
    this.#options.onEnd();
  }
}
