import type { SnapshotFrom } from 'xstate';
import { withActions } from './actions.js';
import { freshContext } from './context.js';
import { wishOf } from './request.js';
import { type Settings, supportSettings } from './settings.js';

export type SupportMachine = ReturnType<typeof supportMachine>;
export type SupportSnapshot = SnapshotFrom<SupportMachine>;

const output = <T>({ event }: { event: { output: T } }): T => event.output;
const say = <const T>(text: T) => ({ type: 'say', params: text }) as const;
const ask = <const T>(question: T) => ({ type: 'ask', params: question }) as const;
const takenBy = <const T>(handler: T) => ({ type: 'takenBy', params: handler }) as const;
const handOff = <const T>(reason: T) => ({ type: 'handOff', params: reason }) as const;

/** Classifies a request, asks for what is missing, and sends it to one handler. Start reading at `routing`. */
export function supportMachine(settings: Settings = supportSettings()) {
  return withActions(settings).createMachine({
    id: 'support',
    context: ({ input }) => freshContext(input?.locale ?? 'en'),
    initial: 'closed',
    on: {
      'operator.takeOver': '.handedOff.unanswered',
      'operator.reply': { target: '.handedOff.attended', actions: 'relayReply' },
      // A refund outlasted a take-over and the hand-back, so the customer has yet to hear how it ended.
      'effect.late': [
        { guard: 'refundOpened', actions: ['noteLateRefund', say('refundOpened')] },
        { guard: 'refundFailed', target: '.handedOff', actions: ['noteLateRefund', handOff('refund_failed')] },
      ],
    },
    states: {
      closed: {
        description: 'No request is open. The next message opens one, with a fresh count and no order ID.',
        entry: ['endRequest', 'closePrompt'],
        initial: 'idle',
        states: {
          idle: { description: 'Nothing has been asked yet, or an operator has handed back.' },
          answered: { description: 'A handler has served the request.' },
          cancelled: { description: 'The customer withdrew the request.' },
          expired: { description: 'Nobody answered in time.' },
        },
        on: {
          message: [
            { guard: 'blank', actions: ['noteLocale', say('capabilities')] },
            { guard: 'staleYesOrNo', actions: ['noteLocale', say('questionClosed')] },
            { target: 'classifying', actions: 'openRequest' },
          ],
        },
      },

      classifying: {
        description: 'The classifier reads the whole request. An answer never jumps to a handler.',
        entry: 'clearDecision',
        invoke: {
          id: 'classify',
          src: 'classify',
          input: ({ context }) => context.request?.parts ?? [],
          onDone: { target: 'routing', actions: ['countAnswer', { type: 'noteDecision', params: output }] },
          onError: [
            { guard: 'failedBefore', target: 'handedOff', actions: handOff('classification_failed') },
            { target: 'waiting.failed', actions: takenBy('classification_fallback') },
          ],
        },
      },

      routing: {
        description: 'The routing table. The first guard that passes decides.',
        always: [
          { guard: 'wantsPerson', target: 'handedOff', actions: handOff('customer_request') },
          { guard: 'withdraws', target: 'closed.cancelled', actions: say('cancelled') },
          { guard: 'questionStands', target: 'waiting' },
          { guard: 'clarificationsExhausted', target: 'handedOff', actions: handOff('clarifications_exhausted') },
          { guard: 'orderIdMissing', target: 'waiting.asking', actions: ask('orderId') },
          { guard: 'confidenceLow', target: 'waiting.asking', actions: ask('rephrase') },
          { guard: 'needsClarification', target: 'waiting.asking', actions: ask('detail') },
          { guard: 'aboutOrder', target: 'findingOrder' },
          { guard: 'wantsAdvice', target: 'advising' },
          { guard: 'onlyThanks', target: 'closed.answered', actions: [takenBy('out_of_scope'), say('welcome')] },
          { target: 'closed.answered', actions: [takenBy('out_of_scope'), say('capabilities')] },
        ],
      },

      waiting: {
        description: 'The request is open, and it is the customer’s turn.',
        after: { expiry: { target: 'closed.expired', actions: say('expired') } },
        initial: 'resuming',
        states: {
          resuming: {
            description: 'A stale message did not complete the request, so the open question stands.',
            always: [
              { guard: 'saidYesTooEarly', target: 'confirming', actions: 'repeatQuestion' },
              { guard: 'confirmationOpen', target: 'confirming' },
              { target: 'asking' },
            ],
          },
          asking: {
            description: 'A question is open. An answer uses one clarification; a stale message uses none.',
            entry: 'awaitAnswer',
            on: {
              message: [
                { guard: 'blank', actions: ['noteLocale', 'repeatQuestion'] },
                { guard: 'stale', target: '#support.classifying', actions: 'joinRequest' },
                { target: '#support.classifying', actions: ['takeAnswer', 'markUnread'] },
              ],
            },
          },
          confirming: {
            description: 'Code, not a model, reads the reply. Only a plain yes to this very question opens the refund.',
            entry: 'awaitAnswer',
            on: {
              message: [
                { guard: 'saidYes', target: '#support.refunding', actions: 'noteLocale' },
                {
                  guard: 'saidNo',
                  target: '#support.closed.cancelled',
                  actions: ['noteLocale', say('refundDeclined')],
                },
                { guard: 'blank', actions: ['noteLocale', 'repeatQuestion'] },
                { guard: 'stale', target: '#support.classifying', actions: 'joinRequest' },
                { target: '#support.classifying', actions: 'takeAnswer' },
              ],
            },
          },
          failed: {
            description: 'The classifier or the shop failed. The request is kept, and any message tries it again.',
            entry: ['noteFailure', 'closePrompt', say('failed')],
            on: {
              message: [
                { guard: 'blank', actions: ['noteLocale', say('failed')] },
                { target: '#support.classifying', actions: 'joinRequest' },
              ],
            },
          },
        },
      },

      findingOrder: {
        description: 'The shop is asked for this customer’s order.',
        entry: 'takeOrderRequest',
        invoke: {
          id: 'findOrder',
          src: 'findOrder',
          input: ({ context }) => ({ orderId: context.orderId ?? '' }),
          onDone: [
            { guard: { type: 'orderUnknown', params: output }, target: 'orderNotFound' },
            { guard: 'wantsStatus', target: 'closed.answered', actions: { type: 'reportOrder', params: output } },
            {
              guard: { type: 'notRefundable', params: output },
              target: 'closed.answered',
              actions: { type: 'explainNoRefund', params: output },
            },
            { guard: 'alreadyConfirming', target: 'waiting' },
            {
              guard: 'confirmationRequired',
              target: 'waiting.confirming',
              actions: [{ type: 'noteRefundable', params: output }, ask('confirmation')],
            },
            { target: 'refunding', actions: { type: 'noteRefundable', params: output } },
          ],
          onError: [
            { guard: 'failedBefore', target: 'handedOff', actions: handOff('shop_failed') },
            { target: 'waiting.failed' },
          ],
        },
      },

      orderNotFound: {
        description: 'An unknown order and someone else’s get the same reply. That ID no longer counts as typed.',
        entry: ['forgetOrderId', say('orderNotFound')],
        always: [
          { guard: 'questionStands', target: 'waiting' },
          { guard: 'clarificationsExhausted', target: 'handedOff', actions: handOff('clarifications_exhausted') },
          { target: 'waiting.asking', actions: ask('orderId') },
        ],
      },

      refunding: {
        description: 'The refund request is being opened. Messages are acknowledged; it is too late to cancel.',
        entry: ['endRequest', 'closePrompt', { type: 'noteRefund', params: 'pending' }, say('refundStarted')],
        invoke: {
          id: 'requestRefund',
          src: 'requestRefund',
          input: ({ context }) => ({ orderId: context.orderId ?? '', closedRefunds: context.closedRefunds }),
          onDone: { target: 'closed.answered', actions: { type: 'reportRefund', params: output } },
          onError: {
            target: 'handedOff',
            actions: [{ type: 'noteRefund', params: 'unknown' }, handOff('refund_failed')],
          },
        },
        on: { message: { actions: ['noteLocale', say('refundUnderWay')] } },
      },

      advising: {
        description: 'Only products that the shop returned, within the budget, are recommended.',
        entry: takenBy('product_advice'),
        initial: 'searching',
        states: {
          searching: {
            description: 'The catalogue is searched by the request’s words and its budget.',
            invoke: {
              id: 'searchProducts',
              src: 'searchProducts',
              input: ({ context }) => wishOf(context.request),
              onDone: [
                {
                  guard: { type: 'modelCanPick', params: output },
                  target: 'picking',
                  actions: { type: 'noteProducts', params: output },
                },
                {
                  target: '#support.closed.answered',
                  actions: [{ type: 'noteProducts', params: output }, 'listProducts'],
                },
              ],
              onError: [
                { guard: 'failedBefore', target: '#support.handedOff', actions: handOff('shop_failed') },
                { target: '#support.waiting.failed' },
              ],
            },
          },
          picking: {
            description: 'A model picks among them and says why. If it fails, the shop’s own order stands.',
            invoke: {
              id: 'pickProducts',
              src: 'pickProducts',
              input: ({ context }) => ({ query: wishOf(context.request).query, products: context.products ?? [] }),
              onDone: { target: '#support.closed.answered', actions: { type: 'recommend', params: output } },
              onError: { target: '#support.closed.answered', actions: 'listProducts' },
            },
          },
        },
      },

      handedOff: {
        description: 'A person has the conversation. The assistant is silent and calls no model; messages are stored.',
        entry: ['endRequest', 'closePrompt', takenBy('human_handoff')],
        initial: 'notifying',
        states: {
          notifying: {
            description: 'The operators are being told, with the reason and the transcript.',
            invoke: {
              id: 'notifyOperators',
              src: 'notifyOperators',
              input: ({ context: { handoffReason, refund, orderId } }) => ({
                reason: handoffReason ?? 'customer_request',
                orderId: refund?.status === 'unknown' ? refund.orderId : orderId,
              }),
              onDone: 'unanswered',
              onError: 'unanswered',
            },
            exit: 'forgetHandoffReason',
          },
          unanswered: {
            description: 'The customer waits for an operator, and is not met with silence for ever.',
            after: { expiry: { target: '#support.closed.expired', actions: say('handoffExpired') } },
          },
          attended: {
            description: 'An operator had the last word.',
            on: { message: { guard: 'awaitsReply', target: 'unanswered', actions: 'noteLocale' } },
          },
        },
        on: {
          message: { actions: 'noteLocale' },
          'operator.takeOver': {},
          'operator.reply': { target: '.attended', actions: 'relayReply' },
          'operator.handBack': { target: 'closed.idle', actions: say('handedBack') },
          'effect.late': { guard: 'refundEnded', actions: 'noteLateRefund' },
        },
      },
    },
  });
}
