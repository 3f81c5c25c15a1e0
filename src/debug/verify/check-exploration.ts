import type { AnyStateMachine } from 'xstate';
import { z } from 'zod';
import { readLanguage } from '../../../machines/protocol.js';
import { describeIssues, TurnstateError } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { actorsOf, isMachine } from '../../runtime/xstate-internals.js';

const aFunction = z.custom((value) => typeof value === 'function', 'Expected a function');
const listOrFunction = (item: z.ZodType): z.ZodType =>
  z.union([z.array(item), aFunction], 'Expected a list or a function');

const outcomeClasses = z.strictObject({
  thresholds: z.record(z.string(), z.array(z.number())),
  values: z.record(z.string(), z.array(z.unknown())),
  outputs: listOrFunction(z.unknown()),
  errorCodes: z.array(z.string()),
});
const exploration = z.strictObject({
  messages: listOrFunction(z.string()),
  languages: z.array(z.string().refine(readLanguage, 'Expected a language tag, such as ja or pt-BR')),
  events: z.array(z.looseObject({ type: z.string() })),
  outcomes: z.record(z.string(), outcomeClasses.partial()),
  key: aFunction,
  childKeys: z.record(z.string(), aFunction),
  lateEffects: z.int().min(1),
  switchedOff: z.array(z.string()),
});

/** A misspelt name must be an error. If it were ignored, classes would go untried and the rules would seem to hold. */
export function checkExploration(flow: Flow): void {
  const { verify = {} } = flow;
  const { error } = exploration.partial().safeParse(verify);
  if (error) throw invalidExploration(flow, describeIssues(error));
  const paths = actorPaths(flow.machine);
  const names = [...new Set(paths.map((path) => path.at(-1)))];
  const qualified = paths.map((path) => path.join('/'));
  const unknown =
    Object.keys(verify.outcomes ?? {}).find((name) => !names.includes(name) && !qualified.includes(name)) ??
    Object.keys(verify.childKeys ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw invalidExploration(flow, `there is no actor "${unknown}". The actors are: ${names.join(', ')}.`);
  for (const { type } of verify.events ?? []) {
    if (!flow.events?.[type]) throw invalidExploration(flow, `the event "${type}" is not among the flow's events.`);
  }
}

export function invalidExploration({ id }: Flow, problem: string): TurnstateError {
  return new TurnstateError('invalid_flow', `In the verify option of the flow "${id}": ${problem}`);
}

function actorPaths(machine: AnyStateMachine): string[][] {
  return Object.entries(actorsOf(machine)).flatMap(([name, logic]) => [
    [name],
    ...(isMachine(logic) ? actorPaths(logic).map((path) => [name, ...path]) : []),
  ]);
}
