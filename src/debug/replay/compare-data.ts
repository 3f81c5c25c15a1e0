import type { Reply } from '../../../machines/protocol.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import { describeState, type Snapshot, timerKey } from '../../runtime/snapshot.js';
import { recordsOf, type Step } from '../../runtime/step.js';
import type { TraceEntry } from '../../runtime/trace.js';
import { type Change, changesBetween, isSameJson } from '../changes.js';
import { contextChanges } from '../explain/explain-turn.js';
import { showTime, showValue } from '../show-value.js';
import { timerName } from '../timer-name.js';
import type { Difference } from './findings.js';

export function compareWording(stored: StoredTurn, { replies, state }: Step): Difference | undefined {
  const count = Math.max(stored.replies.length, replies.length);
  for (let index = 0; index < count; index++) {
    const [was, now] = [stored.replies[index], replies[index]].map((reply) => reply && { ...reply, data: undefined });
    if (isSameJson(was, now)) continue;
    const show = (reply: Reply | undefined): string => showValue(was?.text === now?.text ? reply : reply?.text);
    return { kind: 'wording', at: describeState(state), was: show(was), now: show(now) };
  }
  return undefined;
}

export function compareInputs(stored: readonly TraceEntry[], replayed: readonly TraceEntry[]): Difference | undefined {
  const recorded = stored.filter((entry) => entry.type === 'task');
  for (const [index, { name, input }] of replayed.filter((entry) => entry.type === 'task').entries()) {
    const [change] = changesBetween(recorded[index]?.input, input, 'input');
    if (change) return { kind: 'input', at: name, ...sidesOf(change) };
  }
  return undefined;
}

/** `expected` is the stored snapshot in the current version's terms. */
export function compareData(stored: StoredTurn, expected: Snapshot, step: Step): Difference | undefined {
  const isOtherVersion = stored.snapshot.version !== step.snapshot.version;
  const change =
    changesBetween(effectsOf(stored.trace), effectsOf(step.trace), 'effects')[0] ??
    changesBetween(recordsOf(stored.trace), recordsOf(step.trace), 'records')[0] ??
    changesBetween(dataOf(stored.replies), dataOf(step.replies), 'replies')[0] ??
    changesBetween(stored.view, step.view, 'view').find((change) => !isOtherVersion || 'before' in change) ??
    snapshotChange(stored.snapshot, expected, step.snapshot);
  if (!change) return undefined;
  // Deeper parts of a path may be ids, which would put each conversation in a group of its own.
  const field = change.path.split('.').filter((part) => !/^\d+$/.test(part));
  return { kind: 'data', at: field.slice(0, 2).join('.'), ...sidesOf(change) };
}

function snapshotChange(stored: Snapshot, expected: Snapshot, replayed: Snapshot): Change | undefined {
  if (isSameJson(expected, replayed)) return undefined;
  // Fields that a migration filled in are only defaults, so a replay may rightly give other values.
  const guessed = contextChanges(stored.machine, expected.machine).filter((change) => !('before' in change));
  const context = contextChanges(expected.machine, replayed.machine).find(
    ({ path }) => !guessed.some((guess) => `${path}.`.startsWith(`${guess.path}.`)),
  );
  if (context) return { ...context, path: `context.${context.path}` };
  return changesBetween(restOf(expected), restOf(replayed))[0];
}

function restOf({ timers, machine: { output, historyValue } }: Snapshot): object {
  const due = timers.map((timer) => [timerName(timerKey(timer)), { due: showTime(timer.dueAt), event: timer.event }]);
  return { timers: Object.fromEntries(due), output, history: historyValue };
}

function effectsOf(trace: readonly TraceEntry[]): object[] {
  return trace.filter((entry) => entry.type === 'effect').map(({ name, input, key }) => ({ [name]: { input, key } }));
}

/** Only the replies that have data, so that one more plain reply is a difference of wording alone. */
function dataOf(replies: readonly Reply[]): object[] {
  return replies.flatMap(({ data }) => (data === undefined ? [] : [{ data }]));
}

function sidesOf({ path, before, after }: Change): Pick<Difference, 'was' | 'now'> {
  return { was: `${path} = ${showValue(before)}`, now: `${path} = ${showValue(after)}` };
}
