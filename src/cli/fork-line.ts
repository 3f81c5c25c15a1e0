import { parse } from 'yaml';
import type { Outcome } from '../../machines/protocol.js';
import { isContainer } from '../debug/changes.js';
import type { ForkMove } from '../debug/fork/fork.js';
import type { StoredTurn } from '../engine/stored-turn.js';
import { messageOf } from '../runtime/errors.js';

/** These commands begin with a colon, since flows have slash commands of their own. */
export const forkHelp = `A line is a message, or one of these. Values are YAML or JSON.
  :edit TASK OUTPUT       rerun the last turn with this output; fields left out stay as they were
  :outcome EFFECT OUTPUT  end a waiting effect with this output
  :fail NAME REASON       make a waiting effect fail, or else a task of the last turn
  :timer [NAME]           fire a timer; by default the next
  :dispatch EVENT         send one of the flow's events, such as { type: … }
  :send MESSAGE           send a message with more than text, such as { text: hi, locale: ja, data: { page: cart } }
  :stale TEXT             send a message that answers an earlier prompt
  :undo  :help  :quit     To send a message that begins with a colon, type two.`;

/** What a line typed into `turnstate fork` asks for, where `last` is the turn that the fork stands at. */
export function readForkLine(line: string, last: StoredTurn | undefined): ForkMove | 'undo' | 'help' | 'quit' {
  const [, command, rest = ''] = /^:([a-z]+)(?:\s+(.*))?$/s.exec(line.trimEnd()) ?? [];
  const [, name = '', value = ''] = /^(\S*)\s*(.*)$/s.exec(rest) ?? [];
  switch (command) {
    case undefined:
      return { type: 'message', text: line.replace(/^::/, ':') };
    case 'send':
      return { ...Object(readValue(rest)), type: 'message' };
    case 'stale':
      return { type: 'message', text: rest, stale: true };
    case 'edit':
      return { type: 'edit', task: name, outcome: { ok: true, output: overRecorded(readValue(value), name, last) } };
    case 'outcome':
      return { type: 'outcome', effect: name || undefined, outcome: { ok: true, output: readValue(value) } };
    case 'fail': {
      const outcome: Outcome = { ok: false, error: { name: 'Error', message: value || 'It failed in a fork.' } };
      const isEffect = last?.snapshot.effects.some((effect) => [effect.id, effect.name].includes(name));
      return isEffect ? { type: 'outcome', effect: name, outcome } : { type: 'edit', task: name, outcome };
    }
    case 'timer':
      return { type: 'timer', timer: name || undefined };
    case 'dispatch':
      return { type: 'dispatch', event: readValue(rest) as { type: string } };
    case 'undo':
    case 'help':
    case 'quit':
      return command;
    default:
      throw new Error(`There is no command :${command}.\n${forkHelp}`);
  }
}

function readValue(text: string): unknown {
  try {
    return text ? parse(text, { prettyErrors: false, logLevel: 'error' }) : undefined;
  } catch (cause) {
    throw new Error(`${text} is neither YAML nor JSON: ${messageOf(cause)}.`, { cause });
  }
}

function overRecorded(given: unknown, name: string, last: StoredTurn | undefined): unknown {
  const task = last?.trace.filter((entry) => entry.type === 'task').find((task) => [task.id, task.name].includes(name));
  const recorded = task?.outcome.ok ? task.outcome.output : undefined;
  const isObject = (value: unknown): value is object => isContainer(value) && !Array.isArray(value);
  return isObject(given) && isObject(recorded) ? { ...recorded, ...given } : given;
}
