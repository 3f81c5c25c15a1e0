import { z } from 'zod';

/** One test of an answer: `{ call: 'double([1, 2])', expect: '[2, 4]' }`. */
export interface PythonCase {
  /** A Python expression, evaluated among the names that the setup and the answer defined. */
  call: string;
  /** A Python literal. It never enters the process that runs the answer. */
  expect: string;
}

export interface CheckRequest {
  /** The question's own code, run before the answer. If it fails, the check rejects. */
  setup?: string | undefined;
  /** The learner's code as they sent it; a code fence, a block indent or `>>>` prompts are removed here. */
  answer: string;
  /** At least one. They run in order and share their state; the first to fail is reported. */
  cases: readonly PythonCase[];
  signal?: AbortSignal | undefined;
}

/** The most code points in any text of a problem. A longer one is clipped and ends in "…". */
export const maxProblemText = 300;

export function clip(text: string): string {
  // A code point is at most two units long, so the rest of a huge text need not be split.
  const points = [...text.slice(0, 2 * maxProblemText + 1)];
  return points.length > maxProblemText ? `${points.slice(0, maxProblemText - 1).join('')}…` : text;
}

const text = z.string().overwrite(clip);
const line = z.int().positive();

/** `line` counts from 1 in the learner's own code, and `source` is that line, trimmed. */
const place = { line: line.optional(), source: text.optional() };

/** `call` is the case under way. It is absent if the answer failed before any case began. */
const during = { call: text.optional() };

export const problemSchema = z.discriminatedUnion('kind', [
  // `expected` and `actual` are Python source. `printedInstead`: the call printed something and returned None.
  z.object({
    kind: z.literal('wrong_value'),
    call: text,
    expected: text,
    actual: text,
    printedInstead: z.boolean().optional(),
  }),
  // The value is, or holds, something that no literal can equal. `type` names it: 'generator', 'map', 'Dog'.
  z.object({ kind: z.literal('not_plain_data'), call: text, expected: text, type: text }),
  // `type` and `message` are Python's own: 'IndexError', 'list index out of range'.
  z.object({ kind: z.literal('error'), type: text, message: text, ...place, ...during }),
  z.object({ kind: z.literal('syntax_error'), type: text, message: text, ...place }),
  // A syntax error caused by `character`, such as '：', where Python wants `ascii`, ':'.
  z.object({ kind: z.literal('full_width'), character: text, ascii: text, line, source: text }),
  z.object({ kind: z.literal('timeout'), ...during }),
  z.object({ kind: z.literal('memory'), ...place, ...during }),
  z.object({ kind: z.literal('too_much_output'), ...place, ...during }),
  // The code called input() or read standard input.
  z.object({ kind: z.literal('input'), ...place, ...during }),
  // The code called sys.exit(), exit() or the like.
  z.object({ kind: z.literal('exit'), ...place, ...during }),
]);

/** Why code did not pass, as plain JSON. It holds no prose of ours, so it can be worded in any language. */
export type PythonProblem = z.infer<typeof problemSchema>;

/** Validates what a host's own runner returns, and clips its texts. */
export const checkResultSchema = z.discriminatedUnion('passed', [
  z.object({ passed: z.literal(true) }),
  z.object({ passed: z.literal(false), problem: problemSchema }),
]);

export type CheckResult = z.infer<typeof checkResultSchema>;

/** Grades an answer. Whatever the learner's code does, it resolves; a rejection means "could not grade". */
export type CheckPython = (request: CheckRequest) => Promise<CheckResult>;

/** What a program printed, and the problem that ended it, if any. Being killed at a limit may lose the output. */
export interface RunResult {
  output: string;
  problem?: PythonProblem;
}

export interface PythonRunnerOptions {
  /** How many answers run at once, each in a process of its own. Default: the number of cores, at most 4. */
  concurrency?: number;
  /** How many more may wait for their turn. Beyond that, a check rejects at once as `busy`. Default: 100. */
  maxWaiting?: number;
  /** Milliseconds of processor time for an answer and all its cases. Default: 3,000. */
  timeLimit?: number;
  /** Whether to keep a process ready for the next answer, from the first check on. Default: true. */
  spare?: boolean;
  /**
   * Lets one process serve many checks, which then take milliseconds each. Every check gets fresh globals and the
   * same limits, but one can tamper with the next: use it for a question bank's own code, never for a learner's.
   * Default: false.
   *
   * @example
   * const runner = createPythonRunner({ trusted: true });
   * for (const { solution, cases } of bank) await runner.check({ answer: solution, cases });
   * await runner.close();
   */
  trusted?: boolean;
  /** Where Python's start-up snapshot is kept; `false` keeps it in memory only. Default: the user's cache folder. */
  cacheDirectory?: string | false;
}

export interface PythonRunner {
  check: CheckPython;
  /** Runs a whole program, exactly as given, and returns what it printed. */
  run(code: string, options?: { signal?: AbortSignal | undefined }): Promise<RunResult>;
  /** Starts the spare process ahead of the first check. It never rejects: a failure shows in that check. */
  warm(): Promise<void>;
  /** Rejects the checks under way, and resolves once every process has ended. */
  close(): Promise<void>;
}
