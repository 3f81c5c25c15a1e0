import { z } from 'zod';
import {
  type AnswerRequest,
  type CheckResult,
  type ProgramCase,
  type PythonCase,
  type PythonProblem,
  problemSchema,
  type RunResult,
} from './check.js';
import type { ChildProblem, Reply, Send } from './child-protocol.js';
import { readLiteral } from './literal.js';
import { codeFromPaste } from './pasted-code.js';
import { matchesExpected, type PlainValue } from './plain-value.js';
import { asLines, firstDifferentLine, significantLines } from './printed-text.js';
import { halfWidth, withAsciiPunctuation } from './punctuation.js';
import { PythonRunnerError } from './runner-error.js';

/** An exchange with one Python process. Its input is validated when it is made, before any process is taken. */
export type Job<Result> = (send: Send) => Promise<Result>;

interface ParsedCase extends PythonCase {
  expected: PlainValue;
}

/** The learner's code as it will run, or the problem that stops it from compiling. */
interface Compiled {
  source: string;
  problem?: PythonProblem | undefined;
  mended?: CheckResult['mended'];
}

const sourceSchema = z.string().max(100_000);

const callCaseSchema = z.object({ call: sourceSchema, expect: sourceSchema }).transform((each, context) => {
  try {
    return { ...each, expected: readLiteral(each.expect) };
  } catch (error) {
    context.addIssue({ code: 'custom', path: ['expect'], message: (error as Error).message });
    return z.NEVER;
  }
});

const programCaseSchema = z.object({ input: sourceSchema.default(''), prints: sourceSchema });

const answerSchema = z.object({
  setup: sourceSchema.nullish(),
  answer: sourceSchema,
  mendPunctuation: z.boolean().default(false),
  cases: z.array(z.looseObject({})).min(1).max(1000),
});

const callsSchema = z.object({ cases: z.array(callCaseSchema) });
const programsSchema = z.object({ cases: z.array(programCaseSchema) });

export function checkJob(request: AnswerRequest): Job<CheckResult> {
  const { setup, answer, mendPunctuation, cases } = validate(answerSchema, request);
  const isProgram = cases.some((each) => 'prints' in each);
  if (isProgram && cases.some((each) => 'call' in each)) {
    throw new PythonRunnerError('invalid_request', 'The cases must be all { call, expect } or all { input, prints }.');
  }
  const programCases = isProgram ? validate(programsSchema, request).cases : [];
  const callCases = isProgram ? [] : validate(callsSchema, request).cases;

  return async (send) => {
    await begin(send, setup ?? '', callCases);
    const compiled = await (mendPunctuation ? compileMending : compile)(send, codeFromPaste(answer));
    const { source, mended } = compiled;
    const problem =
      compiled.problem ??
      (isProgram
        ? await runPrograms(send, source, programCases, mendPunctuation)
        : await runCalls(send, source, callCases));
    return { ...(problem ? { passed: false, problem } : { passed: true }), ...(mended && { mended }) };
  };
}

export function runJob(code: string, input?: string): Job<RunResult> {
  const source = validate(sourceSchema, code).replace(/\r\n?/g, '\n');
  const stdin = validate(sourceSchema.optional(), input);

  return async (send) => {
    await begin(send, '', []);
    const { problem } = await compile(send, source);
    if (problem) return { output: '', problem };
    const reply = await send(stdin === undefined ? { type: 'load' } : { type: 'run', stdin: asLines(stdin) });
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
async function begin(send: Send, setup: string, cases: PythonCase[]): Promise<void> {
  const reply = await send({ type: 'begin', setup, calls: cases.map(({ call }) => call) });
  if (reply.type !== 'problem') return;
  const { kind, type, message } = reply.problem;
  const cause = kind === 'error' ? `${type}: ${message}` : kind;
  throw new PythonRunnerError('invalid_request', `The question's setup or one of its calls is broken: ${cause}`);
}

async function compile(send: Send, source: string): Promise<Compiled> {
  const reply = await send({ type: 'compile', source });
  return { source, problem: reply.type === 'problem' ? locate(reply.problem, source) : undefined };
}

/** Code that compiles is never changed, so the punctuation in its strings is safe. */
async function compileMending(send: Send, source: string): Promise<Compiled> {
  const asTyped = await compile(send, source);
  if (asTyped.problem?.kind !== 'full_width' && asTyped.problem?.kind !== 'syntax_error') return asTyped;
  const { code, mended } = withAsciiPunctuation(source);
  if (code === source) return asTyped;
  const retried = await compile(send, code);
  // Quotes inside quotes cannot be paired with certainty, so the error that remains may not be the learner's.
  return retried.problem && /“[^“”\n]*“|「[^「」\n]*「/.test(source) ? asTyped : { ...retried, mended };
}

async function runPrograms(
  send: Send,
  source: string,
  cases: ProgramCase[],
  anyWidth: boolean,
): Promise<PythonProblem | undefined> {
  const comparable = anyWidth ? halfWidth : (text: string): string => text;
  for (const { input, prints } of cases) {
    const reply = await send({ type: 'run', stdin: asLines(input) });
    if (reply.type === 'problem') return locate(reply.problem, source, { input });
    if (reply.type !== 'done') throw unreadableReply();
    const outputLine = firstDifferentLine(comparable(reply.output), comparable(prints));
    if (outputLine === undefined) continue;
    const [expected, actual] = [prints, reply.output].map((text) => significantLines(text).join('\n'));
    return toProblem({ kind: 'wrong_value', call: '', input, expected, actual, outputLine });
  }
  return undefined;
}

async function runCalls(send: Send, source: string, cases: ParsedCase[]): Promise<PythonProblem | undefined> {
  const loaded = await send({ type: 'load' });
  if (loaded.type === 'problem') return locate(loaded.problem, source);
  for (const [index, each] of cases.entries()) {
    const problem = problemOfCall(await send({ type: 'call', index }), each, source);
    if (problem) return problem;
  }
  return undefined;
}

function problemOfCall(
  reply: Reply,
  { call, expect, expected }: ParsedCase,
  source: string,
): PythonProblem | undefined {
  switch (reply.type) {
    case 'problem': {
      // With no line of the learner's, it is the call itself that stumbled on a None, as in `square(3) + 1`.
      const metNone = reply.problem.line === undefined && String(reply.problem.message).includes('NoneType');
      return locate(reply.problem, source, { call, ...(metNone && reply.output !== '' && { printedInstead: true }) });
    }
    case 'not_plain_data':
      return toProblem({ kind: 'not_plain_data', call, expected: expect, type: reply.name });
    case 'huge_value':
      return toProblem({ kind: 'wrong_value', call, expected: expect, actual: reply.start });
    case 'value': {
      if (matchesExpected(readActual(reply.literal), expected)) return undefined;
      const gaveNone = reply.literal === 'None' || (/\bNone\b/.test(reply.literal) && !/\bNone\b/.test(expect));
      const printed = gaveNone && reply.output !== '' && { printedInstead: true };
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

function locate(problem: ChildProblem, source: string, details: object = {}): PythonProblem {
  const text = problem.line === undefined ? undefined : source.split('\n')[problem.line - 1];
  return toProblem({ ...problem, ...(text !== undefined && { source: text.trim() }), ...details });
}

function toProblem(candidate: object): PythonProblem {
  const parsed = problemSchema.safeParse(candidate);
  if (!parsed.success) throw unreadableReply(parsed.error);
  return parsed.data;
}

function unreadableReply(cause?: unknown): PythonRunnerError {
  return new PythonRunnerError('failed', 'The Python process failed: its reply could not be read', { cause });
}
