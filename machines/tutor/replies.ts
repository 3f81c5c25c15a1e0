import type { ReplyOptions } from '../protocol.js';
import { questionsPerRound, type TutorContext } from './context.js';
import type { TaskOutput } from './tasks.js';
import type { Words } from './texts/wording.js';

type WithChoices = [text: string, options?: ReplyOptions];

export function numberQuestion(words: Words, { passed }: TutorContext, question: string): string {
  return words('question', { number: passed + 1, total: questionsPerRound, question });
}

export function describeDecline(words: Words, topics: string[]): WithChoices {
  if (!topics.length) return [words('notPython')];
  return [words('unknownTopic', { topics: topics.join(words('listSeparator')) }), { choices: topics }];
}

export function describeHint(words: Words, context: TutorContext, hint: TaskOutput<'readHint'>): string {
  if (!hint) return words('noHints');
  const text = words('hint', { hint: hint.text, number: hint.step, total: hint.steps });
  return hint.step > context.hints ? text : `${text}\n${words('noMoreHints')}`;
}

export function offerNextTopic(words: Words, topic: string | undefined): WithChoices {
  if (topic === undefined) return [words('askNextTopic')];
  return [words('suggestTopic', { topic }), { choices: [words('yes'), words('no')] }];
}

export function describeProgress(words: Words, context: TutorContext, topics: TaskOutput<'readProgress'>): string {
  const { passed, questionIds } = context;
  const lines = topics.map(({ name, ...counts }) => words('topicProgress', { topic: name, ...counts }));
  if (passed < questionIds.length) lines.unshift(words('roundProgress', { passed, total: questionsPerRound }));
  return lines.join('\n') || words('noProgress');
}
