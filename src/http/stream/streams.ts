import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Conversation } from '../../engine/archive.js';
import type { Engine } from '../../engine/engine.js';
import type { Caller } from '../caller.js';
import { HttpError } from '../errors.js';
import { privateHeaders } from '../json-response.js';
import type { StreamLimits } from '../options.js';
import { TurnStream } from './turn-stream.js';

export interface StreamsOptions {
  engine: Engine;
  limits: StreamLimits;
  stopping: AbortSignal | undefined;
  onError(error: unknown): void;
}

const headers = {
  'content-type': 'text/event-stream; charset=utf-8',
  ...privateHeaders,
  // Compression and nginx would each hold events back until a buffer is full.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

/** A handler's open streams. It limits their number, wakes them when this process commits a turn, and ends them on stop. */
export class Streams {
  readonly #options: StreamsOptions;
  readonly #open = new Set<TurnStream>();
  readonly #byConversation = new Map<string, Set<TurnStream>>();
  #unsubscribe: (() => void) | undefined;

  constructor(options: StreamsOptions) {
    this.#options = options;
    options.stopping?.addEventListener('abort', () => {
      for (const stream of this.#open) stream.end('stopping');
    });
  }

  open(context: Context, caller: Caller, conversation: Conversation, seen: number): Response {
    const { engine, limits, stopping, onError } = this.#options;
    const { method, signal } = context.req.raw;
    this.#checkRoomFor(caller);
    // Nobody would read the body, or cancel it.
    if (method === 'HEAD' || signal.aborted) return new Response(null, { headers });

    const onEnd = (): void => this.#remove(stream);
    const stream = new TurnStream({ archive: engine, conversation, caller, limits, onError, onEnd });
    this.#add(stream);
    // A browser gives up for good on an error status, but reconnects after a stream that ends.
    if (stopping?.aborted) stream.end('stopping');
    const { body } = streamSSE(context, (events) => {
      // Some servers cancel the body when the client leaves, and others abort the request.
      signal.addEventListener('abort', () => events.abort());
      return stream.send(events, seen);
    });
    return new Response(body, { headers });
  }

  #checkRoomFor({ userId }: Caller): void {
    const { open, openPerUser } = this.#options.limits;
    if (this.#open.size >= open) throw new HttpError('busy', `The server has ${open} streams open. Try again shortly.`);
    if (userId === undefined) return;
    if ([...this.#open].filter(({ options }) => options.caller.userId === userId).length >= openPerUser) {
      throw new HttpError('busy', `This user has ${openPerUser} streams open. Close one first.`);
    }
  }

  #add(stream: TurnStream): void {
    const { conversationId } = stream.options.conversation;
    this.#open.add(stream);
    this.#byConversation.set(conversationId, (this.#byConversation.get(conversationId) ?? new Set()).add(stream));
    // Subscribed only while there are streams, so that turns cost nothing extra without them.
    this.#unsubscribe ??= this.#options.engine.subscribe(
      (update) => {
        for (const following of this.#byConversation.get(update.conversationId) ?? []) following.wake();
      },
      { all: true },
    );
  }

  #remove(stream: TurnStream): void {
    const { conversationId } = stream.options.conversation;
    this.#open.delete(stream);
    const following = this.#byConversation.get(conversationId);
    following?.delete(stream);
    if (!following?.size) this.#byConversation.delete(conversationId);
    if (this.#open.size) return;
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }
}
