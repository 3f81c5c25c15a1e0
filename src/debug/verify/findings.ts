import { describeState } from '../../runtime/snapshot.js';
import type { Coverage } from './coverage.js';
import type { ExampleTurn, Fault } from './report.js';
import { conversationTo, type SearchNode } from './search-node.js';
import type { SimulatedTurn } from './simulator.js';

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

  noteTurn(result: SimulatedTurn): void {
    this.#coverage.note(result.turn.trace);
    for (const rule of result.brokenRules) {
      if (!this.counterExamples.has(rule)) this.counterExamples.set(rule, conversationOf(result));
    }
    if (result.crash) this.#add({ kind: 'crash', message: result.crash, conversation: conversationOf(result) });
  }

  /** Called when no input at this node changes the state or gets a reply. */
  noteStuck(node: SearchNode): void {
    const machine = node.snapshot?.machine;
    if (!machine || machine.status === 'done' || node.late.length) return;
    this.#add({
      kind: 'dead_end',
      message: `The state "${describeState(machine.value)}" is not final, but no input leaves it or gets a reply in it.`,
      conversation: conversationTo(node),
    });
  }

  #add(fault: Fault): void {
    if (!this.#faults.has(fault.message)) this.#faults.set(fault.message, fault);
  }
}

export function conversationOf({ from, turn }: SimulatedTurn): ExampleTurn[] {
  return [...conversationTo(from), turn];
}
