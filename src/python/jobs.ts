import { z } from 'zod';
import {
  type AnswerRequest,
  type CheckResult,
  type PythonCase,
  type PythonProblem,
  problemSchema,
  type RunResult,
} from './check.js';
import type { ChildProblem, Reply, Send } from './child-protocol.js';
import { equalValues, type PlainValue, readLiteral } from './literal.js';
import { codeFromPaste } from './pasted-code.js';
import { PythonRunnerError } from './runner-error.js';

/** An exchange with one Python process. Its input was validated when it was made, before any process is taken. */
export type Job<Result> = (send: Send) => Promise<Result>;

interface ReadCase extends PythonCase {
  expected: PlainValue;
}

const sourceSchema = z.string().max(100_000);

const literalCaseSchema = z.object({ call: sourceSchema, expect: sourceSchema }).transform((each, context) => {
  try {
    return { ...each, expected: readLiteral(each.expect) };
  } catch (error) {
    context.addIssue({ code: 'custom', path: ['expect'], message: (error as Error).message });
    return z.NEVER;
  }
});

const requestSchema = z.object({
  setup: sourceSchema.nullish(),
  answer: sourceSchema,
  cases: z.array(literalCaseSchema).min(1).max(1000),
});

export function checkJob(request: AnswerRequest): Job<CheckResult> {
  const { setup, answer, cases } = validate(requestSchema, request);
  const source = codeFromPaste(answer);

  return async (send) => {
    // The answer is a module, not the main program, so a demo under `if __name__ == '__main__':` is left alone.
    await begin(send, { module: 'answer', setup: setup ?? '', calls: cases.map(({ call }) => call) });
    const loaded = await send({ type: 'load', source });
    if (loaded.type === 'problem') return { passed: false, problem: locate(loaded.problem, source) };
    for (const [index, each] of cases.entries()) {
      const problem = judge(await send({ type: 'call', index }), each, source);
      if (problem) return { passed: false, problem };
    }
    return { passed: true };
  };
}

export function runJob(code: string): Job<RunResult> {
  const source = validate(sourceSchema, code).replace(/\r\n?/g, '\n');

  return async (send) => {
    await begin(send, { module: '__main__', setup: '', calls: [] });
    const reply = await send({ type: 'load', source });
    if (reply.type === 'problem') return { output: reply.output, problem: locate(reply.problem, source) };
    if (reply.type === 'done') return { output: reply.output };
    throw unreadableReply();
  };
}

function validate<Valid>(schema: z.ZodType<Valid>, input: unknown): Valid {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new PythonRunnerError('invalid_request', `This cannot be run:\n${z.prettifyError(parsed.error)}`);
}

/** Runs the question's own code. None of the learner's has run yet, so a problem here is never theirs. */
async function begin(send: Send, question: { module: string; setup: string; calls: string[] }): Promise<void> {
  const reply = await send({ type: 'begin', ...question });
  if (reply.type !== 'problem') return;
  const { kind, type, message } = reply.problem;
  const cause = kind === 'error' ? `${type}: ${message}` : kind;
  throw new PythonRunnerError('invalid_request', `The question's setup or one of its calls is broken: ${cause}`);
}

function judge(reply: Reply, { call, expect, expected }: ReadCase, source: string): PythonProblem | undefined {
  switch (reply.type) {
    case 'problem':
      return locate(reply.problem, source, call);
    case 'not_plain_data':
      return toProblem({ kind: 'not_plain_data', call, expected: expect, type: reply.name });
    case 'huge_value':
      return toProblem({ kind: 'wrong_value', call, expected: expect, actual: reply.start });
    case 'value': {
      if (equalValues(readActual(reply.literal), expected)) return undefined;
      const printed = reply.literal === 'None' && reply.output !== '' ? { printedInstead: true } : {};
      return toProblem({ kind: 'wrong_value', call, expected: expect, actual: reply.literal, ...printed });
    }
    default:
      throw unreadableReply();
  }
}

function readActual(literal: string): PlainValue {
  try {
    return readLiteral(literal);
  } catch (cause) {
    throw unreadableReply(cause);
  }
}

function locate(problem: ChildProblem, source: string, call?: string): PythonProblem {
  const text = problem.line === undefined ? undefined : source.split('\n')[problem.line - 1];
  return toProblem({ ...problem, ...(text !== undefined && { source: text.trim() }), ...(call && { call }) });
}

function toProblem(candidate: object): PythonProblem {
  const parsed = problemSchema.safeParse(candidate);
  if (!parsed.success) throw unreadableReply(parsed.error);
  return parsed.data;
}

function unreadableReply(cause?: unknown): PythonRunnerError {
  return new PythonRunnerError('failed', 'The Python process failed: its reply could not be read', { cause });
}
