import { locales } from '../../../machines/protocol.js';
import { type Explored, explore, type Limits } from './explore.js';
import type { Findings } from './findings.js';
import { pathOf } from './routes.js';
import { identityOf, type SearchNode } from './search-node.js';
import type { Simulator } from './simulator.js';

/** Any machine can branch on `locale`, and the first search has tried English. */
export const defaultLanguages = locales.filter((locale) => locale !== 'en');

/** A search of up to this many turns is cheap enough to repeat whole in each language. */
const smallSearch = 2000;

/**
 * Checks a flow with every message in one language. A large search is not repeated whole: its `edges` are run again,
 * which reaches each state and takes each route once, and the search goes on only from where the language differs.
 */
export function exploreLanguage(
  simulator: Simulator,
  findings: Findings,
  limits: Limits,
  first: Explored,
  language: string,
): Explored {
  if (first.turns <= smallSearch) return explore(simulator, findings, limits, { language });

  const identity = ({ key, late }: SearchNode): string => identityOf(key, late);
  /** For a node of the first search, the same conversation in this language. */
  const translated = new Map(first.nodes.slice(0, 1).map((node) => [node, node]));
  const reached: SearchNode[] = [];
  const different = new Set<SearchNode>();

  for (const original of first.nodes) {
    const node = translated.get(original);
    if (!node) continue;
    const inputs = simulator.inputsAt(node, language);
    if (node.choices.length !== original.choices.length) different.add(node);
    for (const { input, script, route, discovered } of first.edges.get(original) ?? []) {
      const same = inputs.find(({ name, button }) => (input.button ? button === input.button : name === input.name));
      const result = same && simulator.run(node, same, script);
      if (result) findings.noteTurn(result);
      if (!result || pathOf(result) !== route.path) different.add(node);
      else if (result.to && discovered) translated.set(discovered, result.to);
      else if (result.to) reached.push(result.to);
    }
  }
  const covered = new Set([...translated.values()].map(identity));
  const from = [...different, ...reached.filter((node) => !covered.has(identity(node)))];
  return explore(simulator, findings, limits, { language, from, covered });
}
