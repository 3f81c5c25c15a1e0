import { TurnstateError } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import type { PendingTask } from '../../runtime/recorder.js';
import { Run } from '../../runtime/run.js';
import { nextTimer } from '../../runtime/snapshot.js';
import type { TurnStart } from '../../runtime/step.js';
import { seedOf } from './moment.js';
import { type Move, movesAt } from './moves.js';
import { type Position, positionAfter } from './position.js';
import type { ExampleTurn } from './report.js';
import type { Samples } from './samples.js';

/** Each time that a turn waits for its tasks, the number of the thing that happens next. Where it ends, 0 follows. */
export type Script = readonly number[];

/** One turn, run to its end. */
export interface Play {
  from: Position;
  turn: ExampleTurn;
  script: Script;
  /** How many things could have happened at each step of the script. */
  options: number[];
  brokenRules: string[];
  crash?: string;
  /** Absent if the engine would refuse the turn. */
  to?: Position;
}

/** Plays the outside world's part against the real runtime, and counts the turns. */
export class Player {
  turns = 0;
  readonly #flow: Flow;
  readonly #samples: Samples;
  readonly #taskTimeout: number;

  constructor(flow: Flow, samples: Samples, taskTimeout: number) {
    this.#flow = flow;
    this.#samples = samples;
    this.#taskTimeout = taskTimeout;
  }

  movesAt(position: Position): Move[] {
    return movesAt(this.#flow, this.#samples, position);
  }

  /** Every way that the turn can go. A run cannot be copied, so each starts afresh, counting scripts like an odometer. */
  *everyPlay(from: Position, move: Move): Iterable<Play> {
    for (let next: Script | undefined = []; next; ) {
      const play = this.play(from, move, next);
      yield play;
      const wheel = play.script.findLastIndex((choice, step) => choice + 1 < (play.options[step] ?? 0));
      next =
        wheel < 0 ? undefined : play.script.slice(0, wheel + 1).map((choice, step) => choice + Number(step === wheel));
    }
  }

  play(from: Position, { event, dueAt = 0 }: Move, wanted: Script): Play {
    this.turns++;
    const seq = from.seq + 1;
    const now = Math.max(from.now + 1, dueAt);
    const { snapshot } = from;
    const start: TurnStart = {
      conversationId: 'verify',
      userId: 'someone',
      seq,
      now,
      seed: seedOf(seq),
      snapshot,
      event,
    };
    const script: number[] = [];
    const options: number[] = [];
    const started = new Set<PendingTask>();
    let run: Run | undefined;
    try {
      run = new Run(this.#flow, start);
      while (run.tasks.length) {
        for (const task of run.tasks) started.add(task);
        const happenings = this.#happenings(run, now + this.#longestWait(started));
        const choice = Math.min(wanted[script.length] ?? 0, happenings.length - 1);
        script.push(choice);
        options.push(happenings.length);
        happenings[choice]?.();
      }
      const step = run.finish();
      const { trace, replies, state, brokenRules } = step;
      const turn = { event, trace, replies, state };
      const to = brokenRules.length ? undefined : positionAfter(this.#flow, from, start, step, turn);
      return { from, turn, script, options, brokenRules, to };
    } catch (error) {
      if (!(error instanceof TurnstateError && error.code === 'flow_failed')) throw error;
      const turn = { event, trace: run?.trace ?? [], replies: [] };
      return { from, turn, script, options, brokenRules: [], crash: error.message };
    }
  }

  /** Any task may be the next to end, with any outcome, unless a timer of this turn comes first. */
  #happenings(run: Run, latest: number): (() => void)[] {
    const endings = run.tasks.flatMap((task) =>
      this.#samples.outcomes(task.name, task.definition, task.input).map((outcome) => () => run.settle(task, outcome)),
    );
    const timer = nextTimer(run.newTimers);
    return timer && timer.dueAt <= latest ? [...endings, () => run.fire(timer)] : endings;
  }

  /** How long a turn can last if each of these tasks takes until its deadline. */
  #longestWait(tasks: Iterable<PendingTask>): number {
    return [...tasks].reduce((sum, { definition }) => sum + (definition.timeout ?? this.#taskTimeout), 0);
  }
}
