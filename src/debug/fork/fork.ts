import { z } from 'zod';
import type { Outcome } from '../../../machines/protocol.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import { parseOrThrow } from '../../runtime/errors.js';
import type { TurnInput } from '../next-event.js';

/** A conversation that branches off a stored one. It is plain JSON, and nothing else is kept for it. */
export interface Fork {
  conversationId: string;
  /** The last stored turn that the fork shares with the original; 0 if it shares none. */
  at: number;
  /** The fork's own turns, from `at + 1`, shaped like stored ones. The last one's snapshot is where the fork stands. */
  turns: StoredTurn[];
}

/**
 * The next step in a fork. `edit` reruns the last turn, which may be the stored turn `at`, with another outcome for one
 * task. `task` is the task's name, or its index among that turn's tasks.
 */
export type ForkMove = TurnInput | { type: 'edit'; task: string | number; outcome: Outcome };

const outcomeSchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), output: z.unknown().optional() }),
  z.object({
    ok: z.literal(false),
    error: z.object({ name: z.string().default('Error'), message: z.string(), code: z.string().optional() }),
  }),
]);

export const forkMoveSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('message'),
    text: z.string(),
    stale: z.boolean().optional(),
    locale: z.string().optional(),
    data: z.unknown().optional(),
  }),
  z.object({ type: z.literal('dispatch'), event: z.looseObject({ type: z.string() }) }),
  z.object({ type: z.literal('timer'), timer: z.string().optional() }),
  z.object({ type: z.literal('outcome'), effect: z.string().optional(), outcome: outcomeSchema }),
  z.object({ type: z.literal('edit'), task: z.union([z.string(), z.int().min(0)]), outcome: outcomeSchema }),
]) satisfies z.ZodType<ForkMove>;

/** Checks only the outline. The flow checks a snapshot when it loads it. */
const turnSchema = z.looseObject({
  seq: z.int().min(1),
  at: z.number(),
  seed: z.string(),
  event: z.looseObject({ type: z.enum(['message', 'dispatch', 'timer', 'outcome']) }),
  replies: z.array(z.looseObject({ text: z.string() })),
  trace: z.array(z.looseObject({ type: z.string() })),
  snapshot: z.looseObject({
    version: z.int(),
    machine: z.looseObject({}),
    timers: z.array(z.looseObject({ id: z.string(), dueAt: z.number() })),
    effects: z.array(z.looseObject({ id: z.string(), name: z.string() })),
  }),
});

export const forkSchema = z
  .object({ conversationId: z.string(), at: z.int().min(0), turns: z.array(turnSchema) })
  .refine(({ at, turns }) => turns.every(({ seq }, index) => seq === at + index + 1), {
    path: ['turns'],
    error: 'expected turns numbered from at + 1',
  }) as unknown as z.ZodType<Fork>;

export function checkFork(fork: Fork): Fork {
  return parseOrThrow(forkSchema, fork, 'invalid_message', 'The fork is not valid. ');
}

export function checkMove(move: ForkMove): ForkMove {
  return parseOrThrow<ForkMove>(forkMoveSchema, move, 'invalid_message', 'The move is not valid. ');
}
