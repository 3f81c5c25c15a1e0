import type { Outcome } from '../../../machines/protocol.js';
import { findCall } from '../../runtime/actors.js';
import { TurnstateError } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import type { PendingTask } from '../../runtime/recorder.js';
import { Run } from '../../runtime/run.js';
import { runLive, type Services } from '../../runtime/run-live.js';
import type { Step, TurnStart } from '../../runtime/step.js';
import type { TaskEntry, TraceEntry } from '../../runtime/trace.js';
import { isSameJson } from '../changes.js';
import { checkOutcome } from '../check-outcome.js';
import { followTrace } from '../replay/follow-trace.js';

/** Reruns a turn with one task's outcome replaced. Other tasks reuse their outcome if their input is the same. */
export async function retakeTurn(
  flow: Flow,
  start: TurnStart,
  trace: readonly TraceEntry[],
  edit: { task: string | number; outcome: Outcome },
  services: Services,
): Promise<Step> {
  const target = findTarget(trace, edit.task);
  const { usage, ...unbilled } = target;
  const outcome = checkOutcome(target.name, findCall(flow.machine, target), edit.outcome);
  const edited: TaskEntry = { ...unbilled, outcome, ms: 0 };
  const script = trace.map((entry) => (entry === target ? edited : entry));
  const unused = tasksOf(script);

  // Only the trace says which task won a race, so it is followed as long as it has an outcome for every task.
  const run = new Run(flow, start);
  followTrace(run, script);
  const fits = (task: Pick<PendingTask, 'name'> & { input?: unknown }, entry: TaskEntry | undefined): boolean =>
    task.name === entry?.name && (entry === edited || isSameJson(task.input, entry.input));
  const settled = tasksOf(run.trace);
  if (!run.tasks.length && settled.length > unused.indexOf(edited)) {
    if (settled.every((task, index) => fits(task, unused[index]))) return run.finish();
  }

  const step = await runLive(flow, start, {
    ...services,
    scripted(task) {
      const index = unused.findIndex((entry) => fits(task, entry));
      return index < 0 ? undefined : unused.splice(index, 1)[0]?.outcome;
    },
  });
  if (!unused.includes(edited)) return step;
  throw new TurnstateError('invalid_message', `The flow no longer runs the task "${target.name}" in this turn.`);
}

function findTarget(trace: readonly TraceEntry[], wanted: string | number): TaskEntry {
  const tasks = tasksOf(trace);
  const target =
    typeof wanted === 'number'
      ? tasks[wanted]
      : (tasks.find(({ id }) => id === wanted) ?? tasks.find(({ name }) => name === wanted));
  if (target) return target;
  const ran = tasks.map(({ name }) => name).join(', ') || 'none';
  throw new TurnstateError('invalid_message', `The turn has no task ${JSON.stringify(wanted)}. It ran: ${ran}.`);
}

function tasksOf(trace: readonly TraceEntry[]): TaskEntry[] {
  return trace.filter((entry) => entry.type === 'task');
}
