import { describeState } from '../../runtime/snapshot.js';
import type { Coverage } from './coverage.js';
import type { Play } from './player.js';
import { conversationTo, type Position } from './position.js';
import type { ExampleTurn, Fault } from './report.js';

/** Keeps the first example of each thing that goes wrong. */
export class Findings {
  /** By the rule's name. */
  readonly counterExamples = new Map<string, ExampleTurn[]>();
  readonly #faults = new Map<string, Fault>();
  readonly #coverage: Coverage;

  constructor(coverage: Coverage) {
    this.#coverage = coverage;
  }

  get faults(): Fault[] {
    return [...this.#faults.values()];
  }

  notePlay(play: Play): void {
    this.#coverage.note(play.turn.trace);
    for (const rule of play.brokenRules) {
      if (!this.counterExamples.has(rule)) this.counterExamples.set(rule, conversationOf(play));
    }
    if (play.crash) this.#add({ kind: 'crash', message: play.crash, conversation: conversationOf(play) });
  }

  /** Nothing that can happen at this position has any result. */
  noteStuck(position: Position): void {
    const machine = position.snapshot?.machine;
    if (!machine || machine.status === 'done' || position.late.length) return;
    this.#add({
      kind: 'dead_end',
      message: `The state "${describeState(machine.value)}" is not final, yet nothing leaves it or gets a reply in it.`,
      conversation: conversationTo(position),
    });
  }

  #add(fault: Fault): void {
    if (!this.#faults.has(fault.message)) this.#faults.set(fault.message, fault);
  }
}

export function conversationOf({ from, turn }: Play): ExampleTurn[] {
  return [...conversationTo(from), turn];
}
