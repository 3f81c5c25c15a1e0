import type { TextName, Words } from '../../../machines/tutor/texts/wording.js';
import type { PythonProblem } from '../../python/check.js';
import { fenced } from './bank/question.js';

const mostMendsNamed = 8;
const mixesTextAndNumber =
  /concatenate str|'str' and '(int|float)'|'(int|float)' and 'str'|non-int of type 'str'|'str' object cannot be interpreted/;

const tips = new Map<string, TextName>([
  ['NameError', 'tipName'],
  ['UnboundLocalError', 'tipName'],
  ['IndexError', 'tipIndex'],
  ['KeyError', 'tipKey'],
  ['TypeError', 'tipType'],
  ['AttributeError', 'tipAttribute'],
  ['ZeroDivisionError', 'tipZeroDivision'],
  ['RecursionError', 'tipRecursion'],
  ['IndentationError', 'tipIndentation'],
  ['TabError', 'tipIndentation'],
  ['SyntaxError', 'tipSyntax'],
]);

/** Says what went wrong in a run, where, and what beginners usually have to change. */
export function describeProblem(words: Words, problem: PythonProblem): string {
  const { line, source } = 'line' in problem ? problem : { line: undefined, source: undefined };
  const call = 'expected' in problem || !('call' in problem) ? undefined : problem.call;
  const typed = 'input' in problem ? problem.input?.replace(/\n$/, '') : undefined;
  const inputLines = typed?.split('\n').map((each) => `\`${each}\``);
  return [
    headline(words, problem),
    line && source && words('atLine', { line, source }),
    call && words('duringCall', { call }),
    typed && words('withInput', { input: inputLines?.join(words('listSeparator')) ?? '' }),
    tipFor(words, problem),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The code ran only because these were replaced, and the learner's own Python will not be so forgiving. */
export function describeMending(words: Words, mended: { character: string; ascii: string }[]): string {
  const named = mended.slice(0, mostMendsNamed);
  return words('mended', {
    characters: named.map(({ character }) => character).join(' '),
    ascii: named.map(({ ascii }) => ascii).join(' '),
  });
}

function headline(words: Words, problem: PythonProblem): string {
  switch (problem.kind) {
    case 'wrong_value': {
      const { call, input, expected, actual } = problem;
      if (input === undefined) return words('wrongValue', { call, expected, actual });
      return words(actual ? 'wrongOutput' : 'printedNothing', { expected: fenced(expected), actual: fenced(actual) });
    }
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
      return words(problem.input === undefined ? 'readsInput' : 'tooManyInputs');
    case 'exit':
      return words('exits');
  }
}

function tipFor(words: Words, problem: PythonProblem): string | undefined {
  if ('printedInstead' in problem && problem.printedInstead) return words('printedInstead');
  if (problem.kind === 'wrong_value' && problem.input !== undefined) {
    const { outputLine = 1, expected, actual } = problem;
    return (
      nearMiss(words, actual, expected) ?? (outputLine > 1 ? words('firstDifference', { line: outputLine }) : undefined)
    );
  }
  if (problem.kind === 'wrong_value') {
    if (problem.actual === 'None' && problem.call.endsWith(')')) return words('gaveNone');
    const [expected, actual] = [problem.expected, problem.actual].map(typeOf);
    return expected && actual && expected !== actual ? words('wrongType', { expected, actual }) : undefined;
  }
  if (problem.kind !== 'error' && problem.kind !== 'syntax_error') return undefined;
  if (problem.kind === 'error' && problem.mainSkipped) return words('mainSkipped');
  if (problem.kind === 'error' && problem.input && mixesTextAndNumber.test(problem.message))
    return words('tipTextAndNumber');
  if (problem.message.includes("'NoneType'")) return words('tipNone');
  // With no line of the learner's own, it is the test that found no such name.
  const nameMissing = problem.type === 'NameError' && problem.line === undefined;
  const tip = nameMissing || problem.message.includes('outside function') ? 'tipUndefined' : tips.get(problem.type);
  return tip && words(tip);
}

/** The type of a Python literal, where its shape tells. An int and a float can be equal, so both are numbers. */
function typeOf(literal: string): string | undefined {
  if (/^-?\d/.test(literal)) return 'int/float';
  if (/^['"]/.test(literal)) return 'str';
  if (/^\(\)|^\(.*,/s.test(literal)) return 'tuple';
  if (/^(True|False)$/.test(literal)) return 'bool';
  return literal.startsWith('[') ? 'list' : undefined;
}

/** Tells a near miss in a predicted output from a wrong one, without giving the output away. */
export function describeMisprediction(words: Words, answer: string, output: string): string {
  return nearMiss(words, answer, output) ?? words('outputDiffers');
}

function nearMiss(words: Words, actual: string, expected: string): string | undefined {
  const bare = (text: string): string => text.normalize('NFKC').replace(/[\s,'"`]/g, '');
  if (bare(actual) === bare(expected)) return words('outputLayoutDiffers');
  return bare(actual).toLowerCase() === bare(expected).toLowerCase() ? words('outputCaseDiffers') : undefined;
}
