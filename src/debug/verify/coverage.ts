import type { Flow } from '../../runtime/flow.js';
import { statePaths } from '../../runtime/snapshot.js';
import type { TraceEntry } from '../../runtime/trace.js';
import type { TransitionId } from '../chart/chart.js';
import { flatten, type Outline, type OutlineTransition, outlineOf, stateId } from '../chart/outline.js';

/** Which of a flow's states and transitions, those of its child machines included, the turns have passed through. */
export class Coverage {
  readonly transitions: OutlineTransition[];
  readonly #root: Outline;
  readonly #taken = new Set<string>();
  readonly #entered = new Set<string>();

  constructor(flow: Flow) {
    this.#root = outlineOf(flow);
    this.transitions = flatten(this.#root).flatMap(({ transitions }) => transitions);
  }

  note(trace: readonly TraceEntry[]): void {
    for (const entry of trace) {
      if (entry.type !== 'transition') continue;
      this.#taken.add(transitionKey(entry));
      for (const path of [entry.from, ...statePaths(entry.state)]) this.#entered.add(stateId(entry.actor, path));
    }
  }

  /** It leaves out the child machines of the states that are switched off, which would bury the rest. */
  neverTaken(switchedOff: readonly string[] = []): OutlineTransition[] {
    const off = flatten(this.#root).filter(({ actor, path }) => !actor && switchedOff.includes(path));
    const unused = new Set(off.flatMap(flatten).flatMap(({ actor }) => actor ?? []));
    return this.transitions.filter(({ id }) => !this.#taken.has(transitionKey(id)) && !unused.has(id.actor ?? ''));
  }

  /** The outermost states that were never entered, as dotted paths after any child machine's invoke id. */
  unreached(): string[] {
    const targets = this.transitions
      .filter(({ id }) => this.#taken.has(transitionKey(id)))
      .flatMap(({ targets }) => targets);
    const entered = new Set([...this.#entered, ...targets]);
    // A trace shows no transition into the states that a machine starts in.
    const search = (state: Outline, startsHere: boolean): Outline[] => {
      if (!startsHere && !flatten(state).some(({ id }) => entered.has(id))) return [state];
      return state.children.flatMap((child) =>
        search(child, !child.path || (startsHere && (child.initial || state.kind === 'parallel'))),
      );
    };
    return search(this.#root, true).map(({ actor, path }) => (actor ? `${actor}/${path}` : path));
  }
}

function transitionKey({ actor, from, event, index }: TransitionId): string {
  return `${stateId(actor, from)} ${event} ${index}`;
}
