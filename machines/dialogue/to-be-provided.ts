import { fromPromise, type PromiseActorLogic } from 'xstate';

/** Holds the place of an actor that does I/O, which a machine file may not. It fails with the way to supply one. */
export function toBeProvided<TOutput, TInput>(name: string): PromiseActorLogic<TOutput, TInput> {
  return fromPromise(() => Promise.reject(new Error(`Provide the actor "${name}" with machine.provide({ actors }).`)));
}
