import type { Flow } from '../../runtime/flow.js';
import { captionStates } from './captions.js';
import type { Box, Chart, ChartEdge, ChartNode } from './chart.js';
import type { Size } from './geometry.js';
import { linksOf } from './links.js';
import { flatten, type Outline, outlineOf } from './outline.js';
import { packStates } from './pack-states.js';
import { type Arrow, routeArrows } from './route-arrows.js';
import { fontSize, headingSize, initialMark, lineHeight, padding, titleHeight } from './sizes.js';

/** With more links than this, an arrow for every transition is hard to follow and no longer fits a screen. */
const maxLinksForAllArrows = 20;
const compact = { gap: 22, margin: padding, pageWidth: 1000 };
const roomForArrows = { gap: 54, margin: 24, pageWidth: 1400 };

/**
 * Places a flow's states and transitions, child machines included. The same flow gives the same chart everywhere.
 * Each state lists its transitions in order. In a small flow, or with `allArrows`, an arrow leads from each of those
 * lines to its target. In a large flow, arrows show only the main paths.
 *
 * @example
 * const svg = chartToSvg(await layoutChart(flow));
 */
export async function layoutChart(
  flow: Flow,
  { allArrows = false }: { allArrows?: boolean | undefined } = {},
): Promise<Chart> {
  const root = outlineOf(flow);
  const drawsAll = allArrows || linksOf(root).length <= maxLinksForAllArrows;
  const captionsOf = captionStates(root);
  const headingOf = (state: Outline): Size => headingSize(state, captionsOf(state));
  const { boxes, routes } = packStates(root, headingOf, drawsAll ? roomForArrows : compact);
  const boxOf = (state: Outline): Box => boxes.get(state) as Box;

  const nodeOf = (state: Outline): ChartNode => {
    const { children: _children, transitions: _transitions, invokes, ...identity } = state;
    const parent = flatten(root).find(({ children }) => children.includes(state));
    const box = boxOf(state);
    const [x, top] = [box.x + padding, box.y + titleHeight - 2];
    return {
      ...identity,
      ...(parent && { parent: parent.id }),
      ...box,
      invokes: invokes.map(({ name }) => name),
      title: { x: x + (state.initial ? initialMark : 0), y: box.y + titleHeight / 2 },
      lines: captionsOf(state).map((caption, index) => ({ ...caption, x, y: top + (index + 0.5) * lineHeight })),
    };
  };
  const nodes = flatten(root).map(nodeOf);

  const mainEdges = (): Omit<ChartEdge, 'id'>[] =>
    [...routes].map(([{ source, target, transitions }, points]) => ({
      source: source.id,
      target: target.id,
      points,
      lines: [],
      transitions: transitions.map(({ id }) => id),
    }));

  /** One edge for each line that leads to another state. The line leaves its node, and becomes the edge's label. */
  const allEdges = (): Omit<ChartEdge, 'id'>[] => {
    const planned = linksOf(root).flatMap(({ source, target, transitions }) => {
      const { lines } = nodes.find(({ id }) => id === source.id) as ChartNode;
      const labels = lines.filter((line) => transitions.some(({ id }) => line.transitions.includes(id)));
      return labels.map((label) => ({ source, target, label }));
    });
    const arrows = planned.map(({ source, target, label: { y } }): Arrow => {
      // An arrow may run through a group around either of its ends, but not through that group's heading.
      const isAround = (state: Outline): boolean =>
        state.children.flatMap(flatten).some((inner) => inner === source || inner === target);
      const obstacles = flatten(root)
        .filter((state) => state !== target)
        .map((state) => ({ ...boxOf(state), ...(isAround(state) && headingOf(state)) }));
      return { source: boxOf(source), y, target: boxOf(target), obstacles };
    });
    const paths = routeArrows(boxOf(root), [...boxes.values()], arrows);
    return planned.map(({ source, target, label }, index) => ({
      source: source.id,
      target: target.id,
      points: paths[index] ?? [],
      // A line with several targets labels only its first edge.
      lines: planned.findIndex((other) => other.label === label) === index ? [label] : [],
      transitions: label.transitions,
    }));
  };

  const edges = (drawsAll ? allEdges() : mainEdges()).map((edge, index) => ({ id: `edge-${index}`, ...edge }));
  const labels = new Set(edges.flatMap(({ lines }) => lines));
  for (const node of nodes) node.lines = node.lines.filter((line) => !labels.has(line));
  const { width, height } = boxOf(root);
  return { flow: flow.id, width, height, fontSize, nodes, edges };
}
