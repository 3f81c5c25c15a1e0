import { describeState } from '../../runtime/snapshot.js';
import { recordsOf } from '../../runtime/step.js';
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

  /** `plays` are all the ways on from the position. */
  notePosition(position: Position, plays: Play[]): void {
    const machine = position.snapshot?.machine;
    if (!machine || machine.status === 'done' || position.late.length || plays.some(leadsOn)) return;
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

function leadsOn({ from, to, turn }: Play): boolean {
  const state = describeState(from.snapshot?.machine.value ?? '');
  const leaves = turn.trace.some(
    (entry) => entry.type === 'transition' && !entry.actor && describeState(entry.state) !== state,
  );
  return leaves || to?.key !== from.key || turn.replies.length > 0 || recordsOf(turn.trace).length > 0;
}
