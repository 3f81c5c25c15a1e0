import { z } from 'zod';
import { readLanguage } from '../../../machines/protocol.js';
import { messageOf } from '../../runtime/errors.js';
import { copyData } from '../../runtime/message.js';
import type { Snapshot } from '../../runtime/snapshot.js';

const text = z.string({
  error: ({ input }) =>
    input === undefined ? 'is missing' : 'expected text. Put it in quotes if it holds ": " or begins with a bracket',
});
const fields = z.record(z.string(), z.unknown(), 'expected fields, such as { status: asking }');

/** An object with only these fields. Otherwise a misspelt expectation would be ignored, and pass. */
function strictObject<T extends z.ZodRawShape>(shape: T): z.ZodObject<T, z.core.$strict> {
  const known = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `"${issue.keys[0]}" has no meaning here. Use ${known}`
        : `expected some of ${known}`,
  });
}

const units = { ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000, d: 86_400_000 };
const durationPattern = /^(\d+(?:\.\d+)?) ?(ms|s|min|m|h|d)$/;
const duration = text
  .regex(durationPattern, 'expected a time such as 500ms, 30s, 10m, 24h or 7d')
  .transform((given) => {
    const [, count, unit] = durationPattern.exec(given) ?? [];
    return Math.round(Number(count) * units[unit as keyof typeof units]);
  });

const locale = text.refine((tag) => !tag || readLanguage(tag), 'expected a language tag, such as en or pt-BR');

const messageData = z.unknown().superRefine((data, context) => {
  try {
    copyData(data, 'it');
  } catch (error) {
    context.addIssue(messageOf(error).replace(/\.$/, ''));
  }
});

const failure = z.preprocess(
  (given) => (typeof given === 'string' ? { message: given } : given),
  strictObject({ name: text.default('Error'), message: text, code: text.optional() }),
);
const outcomeFields = { output: z.unknown().optional(), error: failure.optional() };

/** A single item may be written without its list. */
function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(item));
}

const reply = z.preprocess(
  (given) => (typeof given === 'string' ? { text: given } : given),
  strictObject({
    text: text.optional(),
    contains: listOf(text.min(1)).optional(),
    from: z.enum(['assistant', 'operator']).optional(),
    choices: z.array(text).optional(),
    data: z.unknown().optional(),
  }).refine((given) => Object.keys(given).length > 0, 'expected text, contains, from, choices or data'),
);

const effect = z.union(
  [text, fields.refine((given) => Object.keys(given).length === 1)],
  "expected an effect's name, or { name: its input }",
);

const expectations = strictObject({
  replies: listOf(reply).optional(),
  state: text.optional(),
  view: z.unknown().optional(),
  context: fields.optional(),
  guards: z.record(z.string(), z.boolean('expected true or false')).optional(),
  records: listOf(z.unknown()).optional(),
  effects: listOf(effect).optional(),
  prompt: z.enum(['new', 'same', 'none']).optional(),
  handled: z.boolean('expected true or false').optional(),
});

const scriptEntry = strictObject({
  task: text.optional(),
  timer: text.optional(),
  input: z.unknown().optional(),
  ...outcomeFields,
})
  .refine(({ task, timer }) => (task === undefined) !== (timer === undefined), 'expected either task or timer')
  .refine(hasOneOutcome, 'expected either output or error');

const script = z.preprocess(
  (given) =>
    typeof given === 'object' && given !== null && !Array.isArray(given)
      ? Object.entries(given).map(([task, output]) => ({ task, output }))
      : given,
  z.array(scriptEntry, 'expected outputs by task, or a list of { task, output or error }'),
);

const inputKeys = ['message', 'dispatch', 'outcome', 'timer', 'wait'] as const;

const turn = z.preprocess(
  (given) => (typeof given === 'string' ? { message: given } : given),
  strictObject({
    message: text.optional(),
    stale: z.boolean('expected true or false').optional(),
    locale: locale.optional(),
    data: messageData.optional(),
    dispatch: z.looseObject({ type: text }, 'expected an event, such as { type: operator.reply }').optional(),
    outcome: text.optional(),
    ...outcomeFields,
    timer: text.optional(),
    wait: duration.optional(),
    at: z.iso.datetime({ offset: true, error: 'expected a time such as 2025-01-31T09:00:00Z' }).optional(),
    seed: text.optional(),
    tasks: script.default([]),
    expect: expectations.optional(),
  })
    .refine(
      (given) => inputKeys.filter((key) => given[key] !== undefined).length === 1,
      `a turn has exactly one of ${inputKeys.join(', ')}`,
    )
    .refine(
      (given) => given.outcome !== undefined || !('output' in given || given.error),
      'output and error go with outcome',
    )
    .refine(
      (given) => given.message !== undefined || !(given.stale || given.locale || 'data' in given),
      'stale, locale and data go with message',
    )
    .refine(hasOneOutcome, 'expected either output or error'),
);

const snapshot = z.looseObject({
  format: z.int(),
  version: z.int(),
  machine: z.looseObject({}),
  timers: z.array(z.looseObject({ id: text, dueAt: z.number() })),
  effects: z.array(z.looseObject({ id: text, name: text })),
}) as unknown as z.ZodType<Snapshot>;

export const scenarioSchema = strictObject({
  name: text.optional(),
  flow: text,
  conversation: text.default('scenario'),
  user: text.default('demo'),
  locale: locale.optional(),
  exact: z.boolean('expected true or false').default(false),
  start: strictObject({ turn: z.int().min(1), snapshot }).optional(),
  turns: z.array(turn, 'expected a list of turns').min(1, 'expected at least one turn'),
});

function hasOneOutcome({ output, error }: { output?: unknown; error?: unknown }): boolean {
  return output === undefined || error === undefined;
}

/** A scenario as `parseScenarios` and `loadScenarios` give it. */
export interface Scenario extends z.output<typeof scenarioSchema> {
  /** Default: the file's. */
  name: string;
  file: string;
  /** The line of a part of the scenario, or else of the nearest part around it. */
  lineOf(path: readonly PropertyKey[]): number;
}

export type ScenarioTurn = Scenario['turns'][number];
export type Expectations = z.output<typeof expectations>;

/** What is wrong, and where. */
export interface ScenarioProblem {
  line: number;
  message: string;
}

/** A scenario that the flow does not pass (`scenario_failed`), or that cannot be run at all (`invalid_scenario`). */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';

  constructor(
    readonly code: 'scenario_failed' | 'invalid_scenario',
    readonly file: string,
    readonly problems: ScenarioProblem[],
  ) {
    super(problems.map(({ line, message }) => `${file}:${line}: ${message}`).join('\n'));
  }
}
