import { fromPromise, type PromiseActorLogic, setup } from 'xstate';
import type { Emitted, FlowEvent, FlowInput } from '../protocol.js';
import type { HandoffReason, Request, SupportContext } from './context.js';
import type { Decision } from './decision.js';
import type { OrderFacts, Picks, ProductFacts, Receipt, RefundOrder } from './shop-facts.js';

export type OperatorEvent =
  { type: 'operator.reply'; text: string } | { type: 'operator.handBack' } | { type: 'operator.takeOver' };

export type SupportEvent = FlowEvent | OperatorEvent;

/** The four tasks and two effects that the machine invokes. `machine.provide({ actors })` supplies them. */
export type SupportActors = {
  classify: PromiseActorLogic<Decision, Request['parts']>;
  findOrder: PromiseActorLogic<OrderFacts | null, { orderId: string }>;
  searchProducts: PromiseActorLogic<ProductFacts[], { query: string; maxPrice: number | null }>;
  pickProducts: PromiseActorLogic<Picks, { query: string; products: ProductFacts[] }>;
  requestRefund: PromiseActorLogic<Receipt, RefundOrder>;
  notifyOperators: PromiseActorLogic<null, { reason: HandoffReason; orderId: string | null }>;
};

function toBeProvided<TOutput, TInput>(name: keyof SupportActors): PromiseActorLogic<TOutput, TInput> {
  return fromPromise(() => Promise.reject(new Error(`Provide the actor "${name}" with machine.provide({ actors }).`)));
}

const actors: SupportActors = {
  classify: toBeProvided('classify'),
  findOrder: toBeProvided('findOrder'),
  searchProducts: toBeProvided('searchProducts'),
  pickProducts: toBeProvided('pickProducts'),
  requestRefund: toBeProvided('requestRefund'),
  notifyOperators: toBeProvided('notifyOperators'),
};

/** The machine's types and actors, which its guards, its actions and its chart all build on. */
export const base = setup({
  types: {
    input: {} as Pick<FlowInput, 'locale'>,
    context: {} as SupportContext,
    events: {} as SupportEvent,
    emitted: {} as Emitted,
  },
  actors,
});
