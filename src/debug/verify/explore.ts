import type { Findings } from './findings.js';
import type { TurnInput } from './inputs.js';
import { type Route, RouteTable } from './routes.js';
import { firstNode, identityOf, type SearchNode } from './search-node.js';
import type { Script, SimulatedTurn, Simulator } from './simulator.js';

export interface Limits {
  maxStates: number;
  maxTurns: number;
}

/** Enough of a turn to run it again in another language. */
export interface Edge {
  input: TurnInput;
  script: Script;
  route: Route;
  /** The node that this turn was the first to reach, if any. */
  discovered: SearchNode | undefined;
}

export interface Explored {
  /** One for each distinct state, nearest first. The first is where the search began. */
  nodes: SearchNode[];
  table: RouteTable;
  /** The first turn to reach each node, to take each route, and to take it by each button, by the node it began at. */
  edges: Map<SearchNode, Edge[]>;
  turns: number;
  /** The limit that stopped it, if one did. */
  stoppedBy?: keyof Limits;
}

export interface Scope {
  language?: string;
  /** Default: the conversation before its first turn. */
  from?: readonly SearchNode[];
  /** The identities of nodes that need no search. */
  covered?: ReadonlySet<string>;
}

/** Tries every input at every node, breadth first, so that the first example of anything is a shortest one. */
export function explore(simulator: Simulator, findings: Findings, limits: Limits, scope: Scope = {}): Explored {
  const { language, from = [firstNode()], covered } = scope;
  const table = new RouteTable();
  const found = new Map(from.map((node) => [identityOf(node.key, node.late), node]));
  const edges = new Map<SearchNode, Edge[]>();
  const buttonsByRoute = new Map<Route, Set<string | undefined>>();
  const turnsBefore = simulator.turns;

  const isNew = (identity: string): boolean => !found.has(identity) && !covered?.has(identity);
  const note = (input: TurnInput, { from, script, to }: SimulatedTurn, route: Route): void => {
    const discovered = to && isNew(identityOf(to.key, to.late)) ? to : undefined;
    if (discovered) found.set(identityOf(discovered.key, discovered.late), discovered);
    const buttons = buttonsByRoute.get(route) ?? new Set();
    if (discovered || !buttons.has(input.button)) edges.get(from)?.push({ input, script, route, discovered });
    buttonsByRoute.set(route, buttons.add(input.button));
  };
  const finish = (stoppedBy?: keyof Limits): Explored => {
    return { nodes: [...found.values()], table, edges, turns: simulator.turns - turnsBefore, stoppedBy };
  };

  for (const node of found.values()) {
    edges.set(node, []);
    const inputs = simulator.inputsAt(node, language);
    for (const input of inputs) {
      const known = table.of(node, input);
      // A node that differs from an earlier one only in its late effects behaves alike: go straight to what is new.
      const stillLate = node.late.filter((effect) => effect !== input.settles);
      for (const { route, scripts } of known ?? []) {
        if (route.key && isNew(identityOf(route.key, [...stillLate, ...route.becameLate])))
          note(input, simulator.run(node, input, scripts[0]), route);
      }
      for (const result of known ? [] : simulator.runAll(node, input)) {
        const route = table.add(input, result);
        if (route) {
          findings.noteTurn(result);
          note(input, result, route);
        }
        if (simulator.turns - turnsBefore > limits.maxTurns) return finish('maxTurns');
      }
      if (found.size - 1 > limits.maxStates) return finish('maxStates');
    }
    if (!inputs.some((input) => table.of(node, input)?.some(({ makesProgress }) => makesProgress)))
      findings.noteStuck(node);
  }
  return finish();
}
