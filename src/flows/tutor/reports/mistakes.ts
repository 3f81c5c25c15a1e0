import type { PythonProblem } from '../../../python/check.js';

const longestMistake = 80;

/** Names what went wrong in a run, the same in every locale, so that a report can count it across learners. */
export function mistakeIn(problem: PythonProblem): string {
  if ('printedInstead' in problem && problem.printedInstead) return 'print in place of return';
  switch (problem.kind) {
    case 'error':
    case 'syntax_error':
      return problem.type;
    case 'wrong_value':
      return shortened(
        problem.call ? `${problem.call} gave ${problem.actual}` : `printed ${problem.actual || 'nothing'}`,
      );
    case 'not_plain_data':
      return shortened(`${problem.call} gave a ${problem.type}`);
    default:
      return problem.kind.replaceAll('_', ' ');
  }
}

/** For an attempt that was stored before mistakes were named. `predicts` is whether its question asks for an output. */
export function mistakeFromFeedback(feedback: string, response: string, predicts: boolean): string {
  if (predicts) return shortened(response);
  return /`(\w+Error)\b/.exec(feedback)?.[1] ?? shortened(feedback.split('\n', 1).join(''));
}

/** One short line. */
export function shortened(text: string): string {
  const points = [
    ...text
      .trim()
      .slice(0, 4 * longestMistake)
      .replace(/\s+/g, ' '),
  ];
  return points.length > longestMistake ? `${points.slice(0, longestMistake - 1).join('')}…` : points.join('');
}
