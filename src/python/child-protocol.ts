import { z } from 'zod';

export interface Limits {
  /** Milliseconds, from `begin` on. */
  time: number;
  /** Bytes by which the process may grow. */
  memory: number;
}

/** What the parent sends. Each command gets exactly one reply. */
export type Command =
  | { type: 'make_snapshot' }
  | { type: 'boot'; snapshot: Uint8Array; limits: Limits }
  | { type: 'begin'; setup: string; calls: string[] }
  | { type: 'compile'; source: string }
  | { type: 'load' }
  | { type: 'call'; index: number }
  | { type: 'run'; stdin: string };

/** A problem as the child sees it. The parent adds the case and the source line, and validates the whole. */
const childProblemSchema = z.looseObject({
  kind: z.enum(['error', 'syntax_error', 'full_width', 'timeout', 'memory', 'too_much_output', 'input', 'exit']),
  line: z.int().optional(),
});

export type ChildProblem = z.infer<typeof childProblemSchema>;

/** What was printed during this command. */
const output = z.string().default('');

export const replySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('done'), output }),
  z.object({ type: z.literal('snapshot'), bytes: z.instanceof(Uint8Array) }),
  z.object({ type: z.literal('value'), literal: z.string().max(1_000_000), output }),
  z.object({ type: z.literal('huge_value'), start: z.string() }),
  z.object({ type: z.literal('not_plain_data'), name: z.string() }),
  // After a fatal problem the process is of no further use.
  z.object({ type: z.literal('problem'), problem: childProblemSchema, fatal: z.boolean().default(false), output }),
  z.object({ type: z.literal('failed'), reason: z.string() }),
]);

export type Reply = z.infer<typeof replySchema>;

export type Send = (command: Command) => Promise<Reply>;
