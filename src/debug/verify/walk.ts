import { describeState } from '../../runtime/snapshot.js';
import type { Explored } from './explore.js';
import { conversationOf, type Findings } from './findings.js';
import type { TurnInput } from './inputs.js';
import type { Gap } from './report.js';
import type { Route } from './routes.js';
import { type SearchNode, withoutSeedsAndTimes } from './search-node.js';
import type { SimulatedTurn, Simulator } from './simulator.js';

export interface WalkOptions {
  seed: number;
  walkTurns: number;
}

const longestWalk = 30;
/** What a key hides is most often a counter, and that shows only when one thing happens again and again. */
const chanceOfRepeat = 0.6;

/**
 * Checks the key. The search kept one conversation for each key. This runs random conversations without merging any,
 * and requires each turn to take the route that it took for the one that was kept.
 */
export function walk(
  simulator: Simulator,
  findings: Findings,
  explored: Explored,
  { seed, walkTurns }: WalkOptions,
): Gap[] {
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];
  const { nodes, table } = explored;
  let node: SearchNode | undefined;
  let route: Route | undefined;

  for (let turn = 0; turn < walkTurns; turn++) {
    const from: SearchNode = (turn % longestWalk > 0 && node) || (pick(nodes) as SearchNode);
    const ways = simulator
      .inputsAt(from)
      .flatMap((input) => (table.of(from, input) ?? []).map((observed) => ({ input, observed })));
    // By route first, or the many classes that go one way would crowd out the few that go another.
    const routes = new Set(ways.map(({ observed }) => observed.route));
    if (!route || !routes.has(route) || random() > chanceOfRepeat) route = pick([...routes]);
    const way = pick(ways.filter(({ observed }) => observed.route === route));
    node = undefined;
    if (!way) continue;

    const { input, observed } = way;
    const script = pick(observed.scripts) ?? [];
    const result = simulator.run(from, input, script);
    if (table.routeOf(result) !== route) {
      findings.noteTurn(result);
      const sameInput = simulator.inputsAt(observed.from).find(({ name }) => name === input.name) as TurnInput;
      return [keyTooCoarse(simulator.run(observed.from, sameInput, script), result)];
    }
    node = result.to;
  }
  return [];
}

function keyTooCoarse(kept: SimulatedTurn, walked: SimulatedTurn): Gap {
  const [one, other] = [kept, walked].map(({ from }) => from.snapshot?.machine);
  const json = (value: unknown): string => withoutSeedsAndTimes(JSON.stringify(value) ?? '');
  const fields = Object.keys({ ...one?.context, ...other?.context }).filter(
    (field) => json(one?.context[field]) !== json(other?.context[field]),
  );
  const hint = fields.length
    ? `Their contexts differ in: ${fields.join(', ')}. Add the fields that matter to verify.key.`
    : 'Their contexts differ only in ids and times, so look at those, at verify.childKeys and at the inputs of late effects.';
  return {
    kind: 'key',
    message: `Two conversations in "${describeState(one?.value ?? '')}" have the same key but behave differently. ${hint}`,
    conversations: [conversationOf(kept), conversationOf(walked)],
  };
}

/** A linear congruential generator, of which only the high bits count. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
