import { and, or } from 'xstate';
import { isBlank, isThanks, type ShortReply } from '../yes-no.js';
import { base, type SupportEvent } from './base.js';
import { readConfirmation } from './confirmation.js';
import type { Settings } from './settings.js';
import type { OrderFacts, ProductFacts } from './shop-facts.js';

/** Every decision of the support flow. Any of them can be replaced with `machine.provide({ guards })`. */
export function withGuards({ confidenceThreshold, maxClarifications, ...settings }: Settings) {
  const answerIn = (event: SupportEvent): ShortReply | null =>
    event.type === 'message' ? readConfirmation(event.text, settings.texts[event.locale]) : null;

  return base
    .extend({
      guards: {
        blank: ({ event }) => event.type === 'message' && isBlank(event.text),
        stale: ({ event }) => event.type === 'message' && event.stale,
        staleYesOrNo: ({ event }) =>
          event.type === 'message' && event.stale && ['yes', 'no'].includes(answerIn(event) ?? ''),
        saidYes: ({ event }) => event.type === 'message' && !event.stale && answerIn(event) === 'yes',
        saidNo: ({ event }) => answerIn(event) === 'no',
        awaitsReply: ({ event }) => event.type === 'message' && !isBlank(event.text) && !isThanks(event.text),

        failedBefore: ({ context }) => context.failedBefore === true,
        wantsPerson: ({ context: { decision } }) =>
          decision?.intent === 'human' && decision.confidence >= confidenceThreshold,
        withdraws: ({ context: { decision } }) =>
          decision?.intent === 'cancel' && decision.confidence >= confidenceThreshold,
        orderIdMissing: ({ context: { decision, orderId } }) =>
          (decision?.intent === 'refund' || decision?.intent === 'order_status') && orderId === null,
        confidenceLow: ({ context: { decision } }) => (decision?.confidence ?? 0) < confidenceThreshold,
        needsClarification: ({ context }) => context.decision?.needsClarification === true,

        aboutOrder: ({ context: { decision } }) => decision?.intent === 'refund' || decision?.intent === 'order_status',
        wantsStatus: ({ context }) => context.decision?.intent === 'order_status',
        wantsAdvice: ({ context }) => context.decision?.intent === 'product_advice',
        onlyThanks: ({ context }) => isThanks(context.request?.parts.at(-1)?.text ?? ''),

        orderUnknown: (_, order: OrderFacts | null) => order === null,
        notRefundable: (_, order: OrderFacts | null) => !order?.refundable,
        confirmationOpen: ({ context }) => context.question?.kind === 'confirmation',
        saidYesTooEarly: ({ context: { question, request, locale } }) =>
          question?.kind === 'confirmation' &&
          readConfirmation(request?.parts.at(-1)?.text ?? '', settings.texts[locale]) === 'yes',
        alreadyConfirming: ({ context: { question, orderId } }) =>
          question?.kind === 'confirmation' && question.orderId === orderId,
        confirmationRequired: () => settings.confirmRefunds,
        modelCanPick: (_, products: ProductFacts[]) => settings.modelAdvises && products.length > 0,

        refundEnded: ({ event }) => event.type === 'effect.late' && event.name === 'requestRefund',
        refundOpened: ({ event }) => event.type === 'effect.late' && event.name === 'requestRefund' && event.outcome.ok,
        refundFailed: ({ event }) =>
          event.type === 'effect.late' && event.name === 'requestRefund' && !event.outcome.ok,
      },
    })
    .extend({ guards: { questionNeeded: or(['orderIdMissing', 'confidenceLow', 'needsClarification']) } })
    .extend({
      guards: {
        questionStands: and([({ context }) => context.question !== undefined, 'questionNeeded']),
        clarificationsExhausted: and([
          ({ context }) => context.clarificationCount >= maxClarifications,
          'questionNeeded',
        ]),
      },
    });
}
