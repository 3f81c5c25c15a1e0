import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Locale } from '../../../machines/protocol.js';
import type { SupportActors } from '../../../machines/support/base.js';
import type { Request } from '../../../machines/support/context.js';
import { type ClassifyInput, decisionSchema, readDecision } from '../../../machines/support/decision.js';
import { mostRecommended, wordQuestion } from '../../../machines/support/replies.js';
import { textOf } from '../../../machines/support/request.js';
import type { Settings } from '../../../machines/support/settings.js';
import { orderSchema, picksSchema, productSchema, receiptSchema } from '../../../machines/support/shop-facts.js';
import { transcriptOf } from '../../dialogue/handoff.js';
import type { CallContext as ModelCall } from '../../model/ask-model.js';
import { type CallContext, effect, type TaskContext, task } from '../../runtime/actors.js';
import { withSignal } from '../../runtime/with-signal.js';
import { localClassifier } from './classifier/local-classifier.js';
import { modelAdvisor } from './model-advisor.js';
import { modelClassifier } from './model-classifier.js';
import type { SupportOptions } from './options.js';
import { readOrder, readProducts, readReceipt } from './read-shop-output.js';
import type { ShopCall } from './shop.js';

const mostOfferedToModel = 8;

export function supportActors(
  { shop, model, onHandoff, ...options }: SupportOptions,
  settings: Settings,
): SupportActors {
  const classify = options.classify ?? (model ? modelClassifier(model) : localClassifier());
  const advise = model && modelAdvisor(model);

  return {
    classify: task({
      output: decisionSchema,
      run: async (parts, context) => readDecision(await classify(classifyInput(parts, context, settings))),
    }),

    findOrder: task({
      output: orderSchema.nullable(),
      run: async ({ orderId }, context) =>
        readOrder(await shop.findOrder(shopCall(context, { orderId, userId: context.userId }))),
    }),

    searchProducts: task({
      output: z.array(productSchema),
      run: async ({ query, maxPrice }, context) =>
        readProducts(await shop.searchProducts(shopCall(context, { query, maxPrice })))
          .filter(({ price }) => maxPrice === null || price <= maxPrice)
          .slice(0, advise ? mostOfferedToModel : mostRecommended),
    }),

    pickProducts: task({
      output: picksSchema,
      async run({ query, products }, { locale, signal, reportUsage }) {
        const picks = (await advise?.({ query, products, locale, signal, reportUsage })) ?? [];
        return picks.map(({ product, reason }) => ({ index: products.indexOf(product), reason }));
      },
    }),

    requestRefund: effect({
      output: receiptSchema,
      // Not from the conversation: one refund confirmed in two conversations at once must have one key.
      key: ({ orderId, closedRefunds = 0 }, { userId }) => `refund-${digest([userId, orderId, closedRefunds])}`,
      async run({ orderId }, context) {
        const { userId, idempotencyKey } = context;
        return readReceipt(await shop.requestRefund(shopCall(context, { orderId, userId, idempotencyKey })));
      },
    }),

    notifyOperators: effect({
      output: z.null(),
      async run({ reason, orderId }, { conversationId, userId, locale, idempotencyKey, signal, history }) {
        if (!onHandoff) return null;
        const transcript = transcriptOf(await history());
        await onHandoff({ conversationId, userId, locale, reason, orderId, transcript, idempotencyKey, signal });
        return null;
      },
    }),
  };
}

function classifyInput(parts: Request['parts'], context: TaskContext, settings: Settings): ClassifyInput & ModelCall {
  const { locale, reportUsage } = context;
  return withSignal({ message: textOf(parts), turns: turnsOf(parts, locale, settings), locale, reportUsage }, context);
}

function turnsOf(parts: Request['parts'], locale: Locale, settings: Settings): ClassifyInput['turns'] {
  return parts.flatMap(({ text, answers }): ClassifyInput['turns'] => {
    const said = { from: 'customer', text } as const;
    return answers ? [{ from: 'assistant', text: wordQuestion(answers, locale, settings)[0] }, said] : [said];
  });
}

function shopCall<TFields extends object>(context: CallContext, fields: TFields): TFields & ShopCall {
  return withSignal({ locale: context.locale, db: context.db, ...fields }, context);
}

function digest(values: unknown[]): string {
  return hash('sha256', JSON.stringify(values)).slice(0, 32);
}
