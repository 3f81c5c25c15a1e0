import { type CheckAnswer, type CheckPython, clip, type ProgramCase, type PythonProblem } from './check.js';
import { readString } from './literal-tokens.js';
import { codeFromPaste } from './pasted-code.js';
import { asLines, significantLines } from './printed-text.js';
import { withAsciiPunctuation } from './punctuation.js';

/** Defines `_prints`, which runs the learner's program on one input and returns its output, trimmed as we trim it. */
const driver = `
def _prints(setup, source, mended, typed):
    import contextlib, io, sys
    try:
        code = compile(source, "program", "exec")
    except SyntaxError:
        code = compile(mended, "program", "exec")
    def read_line(prompt=""):
        line = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\\n")
    names = {"__name__": "__main__", "input": read_line}
    exec(setup, names)
    stdin, sys.stdin = sys.stdin, io.StringIO(typed)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
            exec(code, names)
    finally:
        sys.stdin = stdin
    return "\\n".join(line.rstrip() for line in printed.getvalue().split("\\n")).strip("\\n")
`;

/**
 * Lets a host's own runner, which knows only `{ call, expect }`, grade program cases. The learner's code still runs
 * there and nowhere else. The output must match exactly but for trailing space, and errors have no line number.
 */
export function withProgramCases(check: CheckPython): CheckAnswer {
  return async ({ cases, ...request }) => {
    if (cases.every((each) => 'call' in each)) return check({ ...request, cases });
    const programCases = cases.filter((each) => 'prints' in each);
    const source = codeFromPaste(request.answer);
    const mended = request.mendPunctuation ? withAsciiPunctuation(source).code : source;
    // A JSON string is also a Python string.
    const texts = [request.setup ?? '', source, mended, programCases.map(({ input }) => asLines(input))];
    const result = await check({
      setup: driver,
      answer: `_setup, _source, _mended, _inputs = ${JSON.stringify(texts)}`,
      cases: programCases.map(({ prints }, index) => ({
        call: callOf(index),
        expect: JSON.stringify(significantLines(prints).join('\n')),
      })),
      signal: request.signal,
    });
    return result.passed ? result : { passed: false, problem: inProgramTerms(result.problem, programCases) };
  };
}

function callOf(index: number): string {
  return `_prints(_setup, _source, _mended, _inputs[${index}])`;
}

function inProgramTerms(problem: PythonProblem, cases: ProgramCase[]): PythonProblem {
  if (!('call' in problem) || problem.kind === 'not_plain_data') return problem;
  const failed = cases.find((_, index) => callOf(index) === problem.call);
  if (!failed) return problem;
  const input = clip(failed.input);
  if (problem.kind === 'wrong_value') {
    return { kind: 'wrong_value', call: '', input, expected: clip(failed.prints), actual: unquoted(problem.actual) };
  }
  if (problem.kind !== 'error') return { kind: problem.kind, input };
  const { type, message } = problem;
  if (/^(Syntax|Indentation|Tab)Error$/.test(type)) return { kind: 'syntax_error', type, message };
  return type === 'EOFError' ? { kind: 'input', input } : { kind: 'error', type, message, input };
}

/** A literal that was clipped has lost its closing quote, and is shown as it is. */
function unquoted(literal: string): string {
  return /^(['"]).*\1$/s.test(literal) ? readString(literal).value : literal;
}
