import type { Failure, Outcome } from '../../../machines/protocol.js';
import type { PendingTask } from '../../runtime/recorder.js';
import type { Run } from '../../runtime/run.js';
import { checkOutcome } from '../check-outcome.js';
import { settleByDefault } from '../replay/follow-trace.js';
import { showValue } from '../show-value.js';
import { findTimer } from '../timer-name.js';
import { type Mismatch, mismatchesOf } from './check-expectations.js';
import type { ScenarioTurn } from './scenario.js';

type Entry = ScenarioTurn['tasks'][number];

/** The outcomes that a scenario gives for one turn. Each is used once. If two match, the earlier is used first. */
export class ScriptedOutcomes {
  readonly mismatches: Mismatch[] = [];
  readonly #unused: Map<number, Entry>;

  constructor(entries: readonly Entry[]) {
    this.#unused = new Map(entries.entries());
  }

  /** Settles the run's tasks. Returns false if one of them has no outcome. */
  play(run: Run): boolean {
    while (run.tasks.length) {
      if (this.#playNext(run) || settleByDefault(run)) continue;
      for (const { name, input } of run.tasks) {
        const asked = input === undefined ? '' : ` Its input is ${showValue(input)}.`;
        const message = `The flow runs the task "${name}", and no outcome is given. Add tasks: { ${name}: … }.${asked}`;
        this.mismatches.push({ path: [], message });
      }
      return false;
    }
    return true;
  }

  leftOver(): Mismatch[] {
    return [...this.#unused].map(([index, { task, timer }]) => ({
      path: ['tasks', index],
      message:
        task === undefined
          ? `The time-out "${timer}" was not set while a task was under way.`
          : `An outcome is given for "${task}", and the flow did not wait for it.`,
    }));
  }

  #playNext(run: Run): boolean {
    for (const [index, entry] of this.#unused) {
      const timer = entry.timer === undefined ? undefined : findTimer(run.newTimers, entry.timer);
      const task = entry.task === undefined ? undefined : findTask(run.tasks, entry.task);
      if (!timer && !task) continue;
      this.#unused.delete(index);
      if (timer) run.fire(timer);
      if (task) {
        if ('input' in entry)
          this.mismatches.push(...mismatchesOf(['tasks', index, 'input'], entry.input, task.input, false));
        run.settle(task, checkOutcome(task.name, task.definition, outcomeOf(entry)));
      }
      return true;
    }
    return false;
  }
}

export function outcomeOf({ output, error }: { output?: unknown; error?: Failure | undefined }): Outcome {
  return error ? { ok: false, error } : { ok: true, output };
}

function findTask(tasks: readonly PendingTask[], label: string): PendingTask | undefined {
  return (
    tasks.find(({ actor, id }) => (actor ? `${actor}/${id}` : id) === label) ??
    tasks.find(({ id }) => id === label) ??
    tasks.find(({ name }) => name === label)
  );
}
