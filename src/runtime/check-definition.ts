import type { AnyStateMachine } from 'xstate';
import { unsupportedConstructs } from './check-machine.js';
import type { FlowDefinition } from './flow.js';
import { isMachine, isXStateType } from './xstate-internals.js';

const fields: Record<keyof FlowDefinition<AnyStateMachine, string, unknown>, true> = {
  id: true,
  version: true,
  machine: true,
  view: true,
  rules: true,
  context: true,
  childContexts: true,
  events: true,
  interrupts: true,
  migrations: true,
  tables: true,
  write: true,
  erase: true,
  verify: true,
  suggestions: true,
  close: true,
};

/** What is wrong with a definition, each with its way out. The commands check no types, so this does not rely on them. */
export function problemsOf<TMachine extends AnyStateMachine>(
  definition: FlowDefinition<TMachine, string, unknown>,
): string[] {
  const { id, version = 1, machine, rules = {}, events = {}, interrupts = [], migrations = {} } = definition;
  if (!isMachine(Object(machine))) return ['machine must come from setup().createMachine().'];

  const problems = unsupportedConstructs(machine);
  for (const field of Object.keys(definition)) {
    if (!Object.hasOwn(fields, field)) {
      problems.push(`"${field}" has no meaning here. The fields are: ${Object.keys(fields).join(', ')}.`);
    }
  }
  for (const [name, rule] of Object.entries(rules)) {
    if (typeof rule !== 'function' || rule.constructor.name === 'AsyncFunction') {
      problems.push(`the rule "${name}" must be a function that returns true or false, and cannot be async.`);
    }
  }
  if (typeof id !== 'string' || !/^[\w.-]{1,64}$/.test(id)) {
    problems.push('id must be 1 to 64 letters, digits, dots, hyphens or underscores.');
  }
  if (!Number.isInteger(version) || version < 1)
    problems.push(`version must be a whole number from 1, not ${version}.`);
  for (const target of Object.keys(migrations).map(Number)) {
    if (!(target > 1 && target <= version)) {
      problems.push(
        `the migration ${target} would never run at version ${version}. Key each by the version that it leads to.`,
      );
    }
  }
  for (const type of Object.keys(events)) {
    if (isXStateType(type) || /^(turnstate\.|message$|effect\.late$)/.test(type)) {
      problems.push(`the event "${type}" belongs to the engine, and callers may not send it. Give yours another name.`);
    }
  }
  for (const type of interrupts) {
    if (!(type in events))
      problems.push(`the interrupt "${type}" is not one of the flow's events. Declare it in events.`);
  }
  return problems;
}
