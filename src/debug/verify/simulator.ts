import { TurnstateError } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import type { PendingTask } from '../../runtime/recorder.js';
import { Run } from '../../runtime/run.js';
import { nextTimer } from '../../runtime/snapshot.js';
import type { TurnStart } from '../../runtime/step.js';
import { inputsAt, type TurnInput } from './inputs.js';
import type { ExampleTurn } from './report.js';
import type { Samples } from './samples.js';
import { nodeAfter, type SearchNode, seedOf } from './search-node.js';

/** For each time that a turn waits on its tasks, the index of what happens next. Past the script's end, that is 0. */
export type Script = readonly number[];

/** One turn, run to its end. */
export interface SimulatedTurn {
  from: SearchNode;
  turn: ExampleTurn;
  script: Script;
  /** How many things could have happened at each step of the script. */
  options: number[];
  brokenRules: string[];
  crash?: string;
  /** Absent if the engine would refuse the turn. */
  to?: SearchNode;
}

/** Runs turns on the real runtime with sample outcomes in place of tasks, and counts them. */
export class Simulator {
  turns = 0;
  readonly #flow: Flow;
  readonly #samples: Samples;
  readonly #taskTimeout: number;

  constructor(flow: Flow, samples: Samples, taskTimeout: number) {
    this.#flow = flow;
    this.#samples = samples;
    this.#taskTimeout = taskTimeout;
  }

  inputsAt(node: SearchNode, language?: string): TurnInput[] {
    return inputsAt(this.#flow, this.#samples, node, language);
  }

  /** Runs the turn with every script. A `Run` cannot be copied, so each script starts from the beginning. */
  *runAll(from: SearchNode, input: TurnInput): Iterable<SimulatedTurn> {
    for (let next: Script | undefined = []; next; ) {
      const result = this.run(from, input, next);
      yield result;
      const last = result.script.findLastIndex((choice, step) => choice + 1 < (result.options[step] ?? 0));
      next =
        last < 0 ? undefined : result.script.slice(0, last + 1).map((choice, step) => choice + Number(step === last));
    }
  }

  run(from: SearchNode, { event, dueAt = 0 }: TurnInput, wanted: Script): SimulatedTurn {
    this.turns++;
    const seq = from.seq + 1;
    const now = Math.max(from.now + 1, dueAt);
    const party = { conversationId: 'verify', userId: 'someone' };
    const start: TurnStart = { seq, now, seed: seedOf(seq), snapshot: from.snapshot, event, ...party };
    const script: number[] = [];
    const options: number[] = [];
    const started = new Set<PendingTask>();
    let run: Run | undefined;
    try {
      run = new Run(this.#flow, start);
      while (run.tasks.length) {
        for (const task of run.tasks) started.add(task);
        const nextSteps = this.#nextSteps(run, now + this.#longestWait(started));
        const choice = Math.min(wanted[script.length] ?? 0, nextSteps.length - 1);
        script.push(choice);
        options.push(nextSteps.length);
        nextSteps[choice]?.();
      }
      const step = run.finish();
      const { trace, replies, state, brokenRules } = step;
      const turn = { event, trace, replies, state };
      const to = brokenRules.length ? undefined : nodeAfter(this.#flow, this.#samples, from, start, step, turn);
      return { from, turn, script, options, brokenRules, to };
    } catch (error) {
      if (!(error instanceof TurnstateError && error.code === 'flow_failed')) throw error;
      const turn = { event, trace: run?.trace ?? [], replies: [] };
      return { from, turn, script, options, brokenRules: [], crash: error.message };
    }
  }

  /** Any task may be the next to end, with any outcome, unless a timer of this turn comes first. */
  #nextSteps(run: Run, latest: number): (() => void)[] {
    const endings = run.tasks.flatMap((task) =>
      this.#samples.outcomes(task, task.definition).map((outcome) => () => run.settle(task, outcome)),
    );
    const timer = nextTimer(run.newTimers);
    return timer && timer.dueAt <= latest ? [...endings, () => run.fire(timer)] : endings;
  }

  /** How long a turn can last if each of these tasks takes until its deadline. */
  #longestWait(tasks: Iterable<PendingTask>): number {
    return [...tasks].reduce((sum, { definition }) => sum + (definition.timeout ?? this.#taskTimeout), 0);
  }
}
