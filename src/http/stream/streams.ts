import type { Conversation } from '../../engine/archive.js';
import type { Engine } from '../../engine/engine.js';
import type { Caller } from '../caller.js';
import { HttpError } from '../errors.js';
import { privateHeaders } from '../json-response.js';
import type { StreamLimits } from '../options.js';
import { EventStream } from './event-stream.js';
import { follow } from './follow.js';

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

/** A handler's open streams: it bounds them, wakes them when this process commits a turn, and ends them with it. */
export class Streams {
  readonly #options: StreamsOptions;
  readonly #callers = new Map<EventStream, Caller>();
  readonly #byConversation = new Map<string, Set<EventStream>>();
  #unsubscribe: (() => void) | undefined;

  constructor(options: StreamsOptions) {
    this.#options = options;
    options.stopping?.addEventListener('abort', () => {
      for (const stream of this.#callers.keys()) stream.end('stopping');
    });
  }

  open(request: Request, caller: Caller, conversation: Conversation, seen: number): Response {
    const { engine, limits, stopping, onError } = this.#options;
    this.#admit(caller);
    // Nobody would read the body, or cancel it.
    if (request.method === 'HEAD' || request.signal.aborted) return new Response(null, { headers });

    const { conversationId } = conversation;
    const stream: EventStream = new EventStream({
      batches: follow(engine, conversation, seen),
      caller,
      limits,
      onError,
      onEnd: () => this.#remove(stream, conversationId),
    });
    this.#add(stream, conversationId, caller);
    // Some servers cancel the body when the client leaves, and others abort the request.
    request.signal.addEventListener('abort', () => stream.end('stopping'));
    // A turn may have been committed since the conversation was read.
    stream.wake();
    // A browser gives up for good on an error status, but reconnects after a stream that ends.
    if (stopping?.aborted) stream.end('stopping');
    return new Response(stream.body, { headers });
  }

  #admit({ userId }: Caller): void {
    const { open, openPerUser } = this.#options.limits;
    if (this.#callers.size >= open)
      throw new HttpError('busy', `The server has ${open} streams open. Try again shortly.`);
    if (userId === undefined) return;
    if ([...this.#callers.values()].filter((other) => other.userId === userId).length >= openPerUser) {
      throw new HttpError('busy', `This user has ${openPerUser} streams open. Close one first.`);
    }
  }

  #add(stream: EventStream, conversationId: string, caller: Caller): void {
    this.#callers.set(stream, caller);
    this.#byConversation.set(conversationId, (this.#byConversation.get(conversationId) ?? new Set()).add(stream));
    // Subscribed only while there are streams, so that turns cost nothing extra without them.
    this.#unsubscribe ??= this.#options.engine.subscribe(
      (update) => {
        for (const following of this.#byConversation.get(update.conversationId) ?? []) following.wake();
      },
      { all: true },
    );
  }

  #remove(stream: EventStream, conversationId: string): void {
    this.#callers.delete(stream);
    const following = this.#byConversation.get(conversationId);
    following?.delete(stream);
    if (!following?.size) this.#byConversation.delete(conversationId);
    if (this.#callers.size) return;
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }
}
