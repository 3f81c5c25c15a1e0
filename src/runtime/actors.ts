import type { Kysely } from 'kysely';
import { type AnyActorLogic, fromPromise, type PromiseActorLogic } from 'xstate';
import type { z } from 'zod';
import type { FlowInput, Moment } from '../../machines/protocol.js';
import type { HistoryEntry } from './history-entry.js';
import type { Usage } from './trace.js';

/** The engine's database. Name your tables with `db.withTables<YourTables>()`. */
export type Database = Kysely<Record<never, never>>;

export interface CallContext extends FlowInput {
  /** Aborts at the deadline, or when the result is no longer wanted. */
  readonly signal: AbortSignal;
  readonly db: Database;
  /** The conversation's committed turns, oldest first. */
  history(): Promise<HistoryEntry[]>;
}

export interface TaskContext extends CallContext, Moment {
  /** Records that the machine has emitted and `db` does not hold yet: this turn's, or all of a fork's. */
  readonly records: readonly unknown[];
  /** Adds one model request to the turn's record. Pass it on to `askModel`. */
  reportUsage(usage: Partial<Omit<Usage, 'calls'>>): void;
}

export interface EffectContext extends CallContext {
  /** The same on every attempt. Hand it to the outside system, so that a repeat does nothing twice. */
  readonly idempotencyKey: string;
  /** From 1. */
  readonly attempt: number;
}

interface CallOptions<TInput, TOutput, TContext> {
  run(input: TInput, context: TContext): TOutput | Promise<TOutput>;
  /** Checks what `run` returns. `verify` also derives the classes of outcomes from it. */
  output?: z.ZodType<TOutput>;
  /** The deadline in milliseconds. Default: the engine's `limits.taskTimeout` or `limits.effectTimeout`. */
  timeout?: number;
}

export type TaskOptions<TInput, TOutput> = CallOptions<TInput, TOutput, TaskContext>;

export interface EffectOptions<TInput, TOutput> extends CallOptions<TInput, TOutput, EffectContext> {
  /** Derives the idempotency key. Default: a key of its own for each invocation. */
  key?(input: TInput, conversation: FlowInput): string;
  /** Default: the engine's `limits.effectAttempts`. */
  attempts?: number;
}

export type TaskDefinition = { kind: 'task' } & TaskOptions<unknown, unknown>;
export type EffectDefinition = { kind: 'effect' } & EffectOptions<unknown, unknown>;
export type CallDefinition = TaskDefinition | EffectDefinition;

const definitionKey = Symbol.for('turnstate.call');

/**
 * An actor that is safe to repeat, such as a model call or a look-up. It runs inside the turn, and its outcome is
 * recorded for replay. A plain `fromPromise` is a task too; this adds an output schema and the conversation's context.
 *
 * @example
 * task({ output: z.boolean(), run: (day: string, { signal }) => calendar.isFree(day, { signal }) })
 */
export function task<TInput, TOutput>(options: TaskOptions<TInput, TOutput>): PromiseActorLogic<TOutput, TInput> {
  return promiseActor('task', options);
}

/**
 * An actor that changes the outside world. It starts only after its turn has committed, and runs at least once under
 * one key. Its outcome comes back as `onDone` or `onError` in a turn of its own.
 *
 * @example
 * effect({ run: (day: string, { idempotencyKey }) => calendar.book(day, { idempotencyKey }) })
 */
export function effect<TInput, TOutput>(options: EffectOptions<TInput, TOutput>): PromiseActorLogic<TOutput, TInput> {
  return promiseActor('effect', options);
}

/** The options that `task` or `effect` made this actor from, if one of them did. */
export function definitionOf(logic: AnyActorLogic): CallDefinition | undefined {
  return (logic as { [definitionKey]?: CallDefinition })[definitionKey];
}

function promiseActor<TInput, TOutput>(
  kind: CallDefinition['kind'],
  options: CallOptions<TInput, TOutput, TaskContext & EffectContext>,
): PromiseActorLogic<TOutput, TInput> {
  const logic = fromPromise<TOutput, TInput>(async ({ input, signal, self }) => {
    const output = await options.run(input, contextWithoutEngine(signal, self.sessionId));
    return options.output ? options.output.parse(output) : output;
  });
  return Object.assign(logic, { [definitionKey]: { ...options, kind } });
}

const noDatabase = new Proxy({} as Database, {
  get(): never {
    throw new Error(
      'This actor reads the database, so it runs only inside an engine. Provide another for createActor.',
    );
  },
});

/** Lets the machine run under a plain `createActor` as well. */
export function contextWithoutEngine(signal: AbortSignal, id: string): TaskContext & EffectContext {
  return {
    signal,
    conversationId: id,
    userId: id,
    locale: 'en',
    now: Date.now(),
    seed: id,
    records: [],
    idempotencyKey: crypto.randomUUID(),
    attempt: 1,
    history: async () => [],
    reportUsage() {},
    db: noDatabase,
  };
}
