import { qualifiedName } from '../../runtime/actors.js';
import { describeState } from '../../runtime/snapshot.js';
import { recordsOf } from '../../runtime/step.js';
import type { EffectEntry } from '../../runtime/trace.js';
import type { TurnInput } from './inputs.js';
import type { SearchNode } from './search-node.js';
import type { Script, SimulatedTurn } from './simulator.js';

/** The way that a turn goes, and where it ends. Turns that go the same way share one object. */
export interface Route {
  /** The transitions, the broken rules and the rest of what `pathOf` gives. */
  path: string;
  /** The key that it ends at; undefined if the engine would refuse the turn. */
  key: string | undefined;
  becameLate: EffectEntry[];
}

/** One route that an input can take, and all the scripts that make it take that one. */
export interface ObservedRoute {
  route: Route;
  /** Where it was seen. */
  from: SearchNode;
  scripts: [Script, ...Script[]];
  /** Whether it moves the conversation on, or at least answers. */
  makesProgress: boolean;
}

/** What each input was seen to do, by the key of the node that got it. It keeps no turns, since they are many. */
export class RouteTable {
  readonly #byKey = new Map<string, Map<string, ObservedRoute[]>>();
  readonly #routes = new Map<string, Route>();

  of({ key }: SearchNode, { name }: TurnInput): ObservedRoute[] | undefined {
    return this.#byKey.get(key)?.get(name);
  }

  /** Returns the turn's route, if the input had not been seen to take it. */
  add(input: TurnInput, result: SimulatedTurn): Route | undefined {
    const { from, script } = result;
    const inputs = this.#byKey.get(from.key) ?? new Map<string, ObservedRoute[]>();
    const observed = inputs.get(input.name) ?? [];
    this.#byKey.set(from.key, inputs.set(input.name, observed));
    const route = this.routeOf(result);
    const known = observed.find((other) => other.route === route);
    if (known) known.scripts.push(script);
    else observed.push({ route, from, scripts: [script], makesProgress: makesProgress(result) });
    return known ? undefined : route;
  }

  routeOf(result: SimulatedTurn): Route {
    const [path, key] = [pathOf(result), result.to?.key];
    const route = this.#routes.get(`${path} ${key}`) ?? { path, key, becameLate: becameLate(result) };
    this.#routes.set(`${path} ${key}`, route);
    return route;
  }
}

/** What a turn did, without any text or context, so that it can be compared across languages. */
export function pathOf(result: SimulatedTurn): string {
  const { turn, options, brokenRules, crash } = result;
  let path = `${options} ${brokenRules} ${Boolean(crash)} ${becameLate(result).map(qualifiedName)}`;
  for (const entry of turn.trace) {
    if (entry.type === 'transition') path += `\n${entry.actor ?? ''} ${entry.from} ${entry.event} ${entry.index}`;
  }
  return path;
}

function becameLate({ from, to }: SimulatedTurn): EffectEntry[] {
  return to?.late.filter((effect) => !from.late.includes(effect)) ?? [];
}

function makesProgress({ from, to, turn: { trace, replies } }: SimulatedTurn): boolean {
  if (to?.key !== from.key || replies.length || recordsOf(trace).length) return true;
  const state = describeState(from.snapshot?.machine.value ?? '');
  return trace.some((entry) => entry.type === 'transition' && !entry.actor && describeState(entry.state) !== state);
}
