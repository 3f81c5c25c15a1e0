import { normalise, readRequest } from '../../../machines/tutor/read-request.js';
import type { Question } from '../../../machines/tutor/records.js';
import { pickedChoice } from './bank/choices.js';
import { matchesOutput } from './bank/matches-output.js';
import { needsGrader } from './question.js';

/** Asked what one of these does, a learner may well answer "skip", "stop" or 继续. */
const aboutControlFlow = /\b(break|continue|pass)\b/;
const asksWhetherItWill = /会不会|是否|会.*吗/;

/**
 * Whether a message that reads as a request could be meant as this question's answer: "hello" where the code prints it,
 * "next" where the question is about `next`, or 不会 where it asks whether something will happen.
 */
export function fitsQuestion(question: Question, message: string): boolean {
  const { choices, output, programCases = [] } = question;
  const typed = normalise(message);
  if (choices) return pickedChoice(message, choices) !== undefined;
  if (output !== undefined) {
    return matchesOutput(message, output) || mentions(normalise(output), typed) || quotes(question.question, typed);
  }
  // Asked for a program that prints "Hello", a beginner may send just that.
  if (!needsGrader(question)) return programCases.some(({ prints }) => normalise(prints) === typed);

  const [text, rubric] = [normalise(question.question), normalise(question.rubric)];
  const word = readRequest(message)?.ambiguousWord;
  if (rubric === typed || quotes(question.question, typed)) return true;
  if (word === undefined) return false;
  if (word === '不会') return asksWhetherItWill.test(text);
  return mentions(`${text} ${rubric}`, word) || (word !== 'help' && aboutControlFlow.test(`${text} ${rubric}`));
}

/** Whether the question's code has these words as a string. */
function quotes(question: string, words: string): boolean {
  return [...question.matchAll(/(["'])(.{1,200}?)\1/g)].some(([, , string = '']) => normalise(string) === words);
}

/** Whether the words start at the start of a word, so that "skips" mentions "skip" and "which" does not mention "hi". */
function mentions(text: string, words: string): boolean {
  const spaced = (each: string): string =>
    ` ${each
      .replace(/\p{Script=Han}|[^\p{L}\p{N}]/gu, ' $& ')
      .replace(/ +/g, ' ')
      .trim()}`;
  return spaced(text).includes(spaced(words));
}
