import { assign, emit, setup } from 'xstate';
import { z } from 'zod';
import { type Emitted, type Message, say } from '../protocol.js';
import { isBlank, isThanks } from '../yes-no.js';
import { stopsWaiting } from './control.js';
import { toBeProvided } from './to-be-provided.js';

export const handoffReasons = [
  'customer_request',
  'clarifications_exhausted',
  'classification_failed',
  'shop_failed',
  'refund_failed',
] as const;
export type HandoffReason = (typeof handoffReasons)[number];

export type OperatorEvent =
  { type: 'operator.reply'; text: string } | { type: 'operator.handBack' } | { type: 'operator.takeOver' };

const longestOperatorReply = 20_000;

/** The `events` and `interrupts` of a flow that has a hand-off. */
export const operatorControls = {
  events: {
    'operator.reply': z.object({
      text: z
        .string()
        .max(longestOperatorReply)
        .refine((text) => !isBlank(text), 'must not be blank'),
    }),
    'operator.handBack': z.object({}),
    'operator.takeOver': z.object({}),
  },
  // An operator who steps in during a slow model call goes first, so that the assistant stays silent.
  interrupts: ['operator.takeOver', 'operator.reply'],
};

/** With neither field, an operator has taken over unasked. */
export interface HandoffInput {
  /** The input of the `notifyOperators` effect. */
  notice?: object | undefined;
  /** The operator took over by writing this. */
  reply?: string | undefined;
}

export type HandoffEnding = 'handedBack' | 'expired' | 'left';

/**
 * A person has the conversation. The assistant says nothing and calls no model. The parent passes on `message` and the
 * operator's events with `forwardTo`, and tells the customer how the hand-off ended.
 */
export function handoffMachine(expireAfter: number) {
  return setup({
    types: {
      input: {} as HandoffInput,
      /** `queued` is true until an operator steps in. */
      context: {} as HandoffInput & { queued: boolean; ending?: HandoffEnding },
      events: {} as Message | OperatorEvent,
      emitted: {} as Emitted,
      output: {} as HandoffEnding,
    },
    actors: { notifyOperators: toBeProvided<null, object>('notifyOperators') },
    delays: { expiry: expireAfter },
    guards: {
      queued: ({ context }) => context.queued,
      operatorWrote: ({ context }) => context.reply !== undefined,
      awaitsReply: ({ event }) => event.type === 'message' && !isBlank(event.text) && !isThanks(event.text),
      leavesQueue: ({ context, event }) =>
        context.queued && event.type === 'message' && !event.stale && stopsWaiting(event.text),
    },
    actions: {
      relayReply: emit(({ context, event }) =>
        say(event.type === 'operator.reply' ? event.text : (context.reply ?? ''), { from: 'operator' }),
      ),
      forgetInput: assign({ notice: undefined, reply: undefined }),
      noteOperator: assign({ queued: false }),
      end: assign((_, ending: HandoffEnding) => ({ ending })),
    },
  }).createMachine({
    id: 'handoff',
    context: ({ input }) => ({ ...input, queued: input.notice !== undefined }),
    output: ({ context }) => context.ending ?? 'handedBack',
    initial: 'starting',
    on: {
      message: { guard: 'leavesQueue', target: '.ended', actions: { type: 'end', params: 'left' } },
      'operator.takeOver': { actions: 'noteOperator' },
      'operator.reply': { target: '.attended', actions: ['noteOperator', 'relayReply'] },
      'operator.handBack': { target: '.ended', actions: { type: 'end', params: 'handedBack' } },
    },
    states: {
      starting: {
        always: [
          { guard: 'queued', target: 'notifying' },
          { guard: 'operatorWrote', target: 'attended', actions: ['relayReply', 'forgetInput'] },
          { target: 'unanswered' },
        ],
      },
      notifying: {
        description: 'The operators are being told, with the reason and the transcript.',
        invoke: {
          id: 'notifyOperators',
          src: 'notifyOperators',
          input: ({ context }) => context.notice ?? {},
          onDone: 'unanswered',
          onError: 'unanswered',
        },
        exit: 'forgetInput',
      },
      unanswered: {
        description: 'The customer waits for an operator, but not for ever.',
        after: { expiry: { target: 'ended', actions: { type: 'end', params: 'expired' } } },
      },
      attended: {
        description: 'An operator had the last word.',
        on: { message: { guard: 'awaitsReply', target: 'unanswered' } },
      },
      ended: { type: 'final' },
    },
  });
}
