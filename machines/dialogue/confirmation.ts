import { assign, emit, setup } from 'xstate';
import { ask, type Emitted, type Message, say } from '../protocol.js';
import { readShortReply } from '../yes-no.js';

/** A question is asked this many times in a row at most. */
export const mostAsks = 2;

export interface ConfirmationInput {
  question: string;
  /** The two buttons. Their texts count as answers, whatever language they are in. */
  yes: string;
  no: string;
  /** Words that name what is being confirmed, so that "yes, book it" is a plain yes. */
  subject: readonly string[];
  /** How often this question has already been asked without getting a clear answer. */
  timesAsked: number;
  /**
   * `ask` opens a new prompt. `repeat` shows the question again under the open prompt, and `wait` says nothing. Use
   * those two only if the customer has already been shown this very question.
   */
  mode: 'ask' | 'repeat' | 'wait';
}

/** With `other`, the parent reads the message: it may be a correction or a side question. */
export type ConfirmationOutput =
  | { answer: 'yes' | 'no' | 'other'; message: Message; question: string }
  | { answer: 'unanswered'; message?: undefined };

/** Whether a message is a plain yes or a plain no. Code alone reads this, never a model. */
export function readAnswer(
  text: string,
  { yes, no, subject }: Pick<ConfirmationInput, 'yes' | 'no' | 'subject'>,
): 'yes' | 'no' | null {
  if (text.trim() === yes) return 'yes';
  if (text.trim() === no) return 'no';
  const reply = readShortReply(text, subject);
  return reply === 'yes' || reply === 'no' ? reply : null;
}

/** A parent that has guards of its own for a yes and a no passes on what they read, as `answer`. */
export type ConfirmationMessage = Message & { answer?: 'yes' | 'no' | null };

function answerIn({ text, answer }: ConfirmationMessage, buttons: ConfirmationInput): 'yes' | 'no' | null {
  return answer === undefined ? readAnswer(text, buttons) : answer;
}

/** Asks for a yes, and takes one message as the answer. The parent passes messages on with `forwardTo`. */
export const confirmationMachine = setup({
  types: {
    input: {} as ConfirmationInput,
    context: {} as ConfirmationInput & { output?: ConfirmationOutput },
    events: {} as ConfirmationMessage,
    emitted: {} as Emitted,
    output: {} as ConfirmationOutput,
  },
  guards: {
    askedTwice: ({ context }) => context.timesAsked >= mostAsks,
    alreadyShown: ({ context }) => context.mode === 'wait',
    freshYes: ({ context, event }) => !event.stale && answerIn(event, context) === 'yes',
    saidNo: ({ context, event }) => answerIn(event, context) === 'no',
  },
  actions: {
    ask: emit(({ context: { question, yes, no, mode } }) =>
      (mode === 'ask' ? ask : say)(question, { choices: [yes, no] }),
    ),
    answer: assign(({ context: { question }, event }, answer: 'yes' | 'no' | 'other') => ({
      output: { answer, message: event, question },
    })),
  },
}).createMachine({
  id: 'confirmation',
  context: ({ input }) => input,
  output: ({ context }) => context.output ?? { answer: 'unanswered' },
  initial: 'starting',
  states: {
    starting: {
      always: [
        { guard: 'askedTwice', target: 'ended' },
        { guard: 'alreadyShown', target: 'waiting' },
        { target: 'waiting', actions: 'ask' },
      ],
    },
    waiting: {
      description: 'Only a plain yes, written after the question was seen, confirms.',
      on: {
        message: [
          { guard: 'freshYes', target: 'ended', actions: { type: 'answer', params: 'yes' } },
          { guard: 'saidNo', target: 'ended', actions: { type: 'answer', params: 'no' } },
          { target: 'ended', actions: { type: 'answer', params: 'other' } },
        ],
      },
    },
    ended: { type: 'final' },
  },
});
