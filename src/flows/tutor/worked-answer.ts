import type { Locale } from '../../../machines/protocol.js';
import type { Question } from '../../../machines/tutor/records.js';
import type { Words } from '../../../machines/tutor/texts/wording.js';
import type { Bank } from './bank/bank.js';
import { choiceLabel } from './bank/choices.js';
import { fenced } from './bank/question.js';
import { needsGrader } from './question.js';

/** The answer and then why it is right, as Markdown. Undefined if the question has neither. A rubric is never shown. */
export function workedAnswer(words: Words, question: Question): string | undefined {
  return [answerOf(words, question), question.explanation].filter(Boolean).join('\n\n') || undefined;
}

function answerOf(words: Words, question: Question): string | undefined {
  const { choices, correctChoice = 0, output, solution } = question;
  if (choices)
    return words('rightChoice', { letter: choiceLabel(correctChoice), choice: choices[correctChoice] ?? '' });
  if (output !== undefined) return `${words('workedAnswer')}\n${fenced(output)}`;
  return solution && `${words('workedAnswer')}\n${needsGrader(question) ? solution : fenced(solution, 'python')}`;
}

/**
 * A question may have been stored before its bank gave it a solution or an explanation. It borrows them from the bank
 * as long as the same answer is right for both versions.
 */
export function withBankSolution(bank: Bank, question: Question, locale: Locale): Question {
  const { bankKey } = question;
  if (bankKey === undefined || question.explanation) return question;
  const topic = bank.topics.find(({ key }) => bankKey.startsWith(`${key}/`));
  const current = topic && bank.questions(topic.key, locale).find(({ key }) => key === bankKey);
  const grading = ({ setup, cases, programCases, output, choices }: Omit<Question, 'id'>): string =>
    JSON.stringify([setup, cases, programCases, output, choices]);
  if (!current || needsGrader(question) || grading(current) !== grading(question)) return question;
  return { ...question, solution: question.solution ?? current.solution, explanation: current.explanation };
}
