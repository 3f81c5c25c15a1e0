import type { TextName, Words } from '../../../machines/tutor/texts/wording.js';
import type { PythonProblem } from '../../python/check.js';

const tips: Record<string, TextName> = {
  NameError: 'tipName',
  UnboundLocalError: 'tipName',
  IndexError: 'tipIndex',
  KeyError: 'tipKey',
  TypeError: 'tipType',
  AttributeError: 'tipAttribute',
  ZeroDivisionError: 'tipZeroDivision',
  RecursionError: 'tipRecursion',
  IndentationError: 'tipIndentation',
  TabError: 'tipIndentation',
  SyntaxError: 'tipSyntax',
};

/** Says what went wrong in a run, where, and what beginners usually have to change. */
export function describeProblem(words: Words, problem: PythonProblem): string {
  const { line, source } = 'line' in problem ? problem : { line: undefined, source: undefined };
  const call = 'expected' in problem || !('call' in problem) ? undefined : problem.call;
  const tip = tipFor(problem);
  return [
    headline(words, problem),
    line && source && words('atLine', { line, source }),
    call && words('duringCall', { call }),
    tip && words(tip),
  ]
    .filter(Boolean)
    .join('\n');
}

function headline(words: Words, problem: PythonProblem): string {
  switch (problem.kind) {
    case 'wrong_value':
      return words('wrongValue', { call: problem.call, expected: problem.expected, actual: problem.actual });
    case 'not_plain_data':
      return words('notPlainData', problem);
    case 'error':
    case 'syntax_error': {
      const error = problem.message ? `${problem.type}: ${problem.message}` : problem.type;
      return words(problem.kind === 'error' ? 'raised' : 'unreadable', { error });
    }
    case 'full_width':
      return words('fullWidth', problem);
    case 'timeout':
    case 'memory':
      return words(problem.kind);
    case 'too_much_output':
      return words('tooMuchOutput');
    case 'input':
      return words('readsInput');
    case 'exit':
      return words('exits');
  }
}

function tipFor(problem: PythonProblem): TextName | undefined {
  if (problem.kind === 'wrong_value') {
    if (problem.printedInstead) return 'printedInstead';
    return problem.actual === 'None' && problem.call.endsWith(')') ? 'gaveNone' : undefined;
  }
  if (problem.kind !== 'error' && problem.kind !== 'syntax_error') return undefined;
  // With no line of the learner's own, it is the test that found no such name.
  if (problem.type === 'NameError' && problem.line === undefined) return 'tipUndefined';
  return Object.hasOwn(tips, problem.type) ? tips[problem.type] : undefined;
}

/** Tells a near miss in a predicted output from a wrong one, without giving the output away. */
export function describeMisprediction(words: Words, answer: string, output: string): string {
  const bare = (text: string): string => text.normalize('NFKC').replace(/[\s,'"`]/g, '');
  if (bare(answer) === bare(output)) return words('outputLayoutDiffers');
  return words(bare(answer).toLowerCase() === bare(output).toLowerCase() ? 'outputCaseDiffers' : 'outputDiffers');
}
