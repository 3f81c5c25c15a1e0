import { currentQuestion, type TutorContext } from './context.js';
import type { TextName } from './texts/wording.js';

/** Short forms that keep each transition of the chart on one line. */

export function say(text: TextName): { type: 'say'; params: TextName } {
  return { type: 'say', params: text };
}

export function ask(text: TextName): { type: 'ask'; params: TextName } {
  return { type: 'ask', params: text };
}

/** Names a guard or an action, and passes it the output of the task that has just ended. */
export function withOutput<const TName extends string>(
  type: TName,
): { type: TName; params: <TOutput>(turn: { event: { output: TOutput } }) => TOutput } {
  return { type, params: ({ event }) => event.output };
}

export function openQuestion({ context }: { context: TutorContext }): { questionId: string } {
  return { questionId: currentQuestion(context).questionId };
}

export function submittedAnswer({ context }: { context: TutorContext }): { questionId: string; answer: string } {
  return { ...openQuestion({ context }), answer: context.submitted ?? '' };
}
