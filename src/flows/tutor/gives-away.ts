import type { Question } from '../../../machines/tutor/records.js';
import { choiceLabel } from './bank/choices.js';
import { quotesRubric } from './model/quotes-rubric.js';
import type { Python } from './python.js';
import { needsGrader } from './question.js';

/** A shorter line of a solution, such as `else:` or `total = 0`, could stand in any example. */
const shortestTellingLine = 12;
const mostRuns = 3;

/**
 * Whether a model's reply shows the open question's answer, as far as code can tell: it has the output, the right
 * choice, words of the rubric, a line of the solution, or code that passes the cases. A paraphrase gets through.
 */
export async function givesAway(
  reply: string,
  question: Question,
  python: Python,
  signal: AbortSignal,
): Promise<boolean> {
  const { choices, correctChoice = 0, output, setup, solution = '' } = question;
  if (choices) {
    // "A" is also a word, so a letter counts only where it names a choice.
    const letter = new RegExp(
      `(?:is|option|choice|answer|pick|choose|[(是選选項项])[\\s:：*]*${choiceLabel(correctChoice)}\\b`,
    );
    return contains(reply, choices[correctChoice] ?? '') || letter.test(reply);
  }
  if (output !== undefined) return contains(reply, output);
  if (needsGrader(question)) return quotesRubric(reply, { ...question, answer: '' });

  const bare = (text: string): string => text.replace(/\s/g, '').replaceAll('"', "'");
  const isTelling = (line: string): boolean =>
    line.length >= shortestTellingLine && !bare(question.question).includes(line);
  const lines = solution.split('\n').map(bare).filter(isTelling);
  if (lines.some((line) => bare(reply).includes(line))) return true;

  const blocks = [...reply.matchAll(/```\w*\n(.*?)```/gs)].map(([, code = '']) => code);
  if (blocks.length > mostRuns) return true;
  const cases = question.programCases ?? question.cases ?? [];
  for (const answer of blocks) if ((await python.check({ setup, answer, cases, signal })).passed) return true;
  return false;
}

/** Compares words and numbers only, so that `[1,2]` is found in "gives 1, 2" and `5` is not found in "25". */
function contains(reply: string, answer: string): boolean {
  const tokens = (text: string): string[] =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu) ?? [];
  const wanted = tokens(answer).join(' ');
  return wanted ? ` ${tokens(reply).join(' ')} `.includes(` ${wanted} `) : reply.includes(answer.trim());
}
