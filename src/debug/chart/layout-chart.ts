import type { Flow } from '../../runtime/flow.js';
import { type Caption, captionStates, captionTransitions } from './captions.js';
import type { Box, Chart, ChartEdge, ChartLine, ChartNode, Point } from './chart.js';
import { layeredSketch } from './layered-sketch.js';
import { linksOf } from './links.js';
import { type Outline, outlineOf } from './outline.js';
import { packedSketch } from './packed-sketch.js';
import { headingSize, initialMark, padding, type Size, titleHeight } from './sketch.js';
import { fontSize, lineHeight } from './text-size.js';

/** More labelled arrows than this are a tangle, and no longer fit a screen. */
const mostLabelledArrows = 20;

/**
 * Places a flow's states and transitions, child machines included. The same flow gives the same chart everywhere.
 * A small flow has a labelled arrow for each transition. In a large one, each state lists its transitions in order,
 * and plain arrows show the main ways, unless `allArrows` asks for every one.
 *
 * @example
 * const svg = chartToSvg(await layoutChart(flow));
 */
export async function layoutChart(
  flow: Flow,
  { allArrows = false }: { allArrows?: boolean | undefined } = {},
): Promise<Chart> {
  const root = outlineOf(flow);
  const links = linksOf(root);
  const labelled = allArrows || links.length <= mostLabelledArrows;
  const captionsOf = captionStates(root, labelled ? links : []);
  const headingOf = (state: Outline): Size => headingSize(state, captionsOf(state));
  const { boxes, routes } = labelled ? await layeredSketch(root, links, headingOf) : packedSketch(root, headingOf);

  const nodesOf = (state: Outline, parent?: string): ChartNode[] => {
    const { children, transitions: _, invokes, ...identity } = state;
    const box = boxes.get(state) as Box;
    const left = box.x + padding;
    const node: ChartNode = {
      ...identity,
      ...(parent && { parent }),
      ...box,
      invokes: invokes.map(({ name }) => name),
      title: { x: left + (state.initial ? initialMark : 0), y: box.y + titleHeight / 2 },
      lines: stack(captionsOf(state), { x: left, y: box.y + titleHeight - 2 }),
    };
    return [node, ...children.flatMap((child) => nodesOf(child, state.id))];
  };
  const edges = [...routes].map(
    ([{ source, target, transitions }, { points, label }], index): ChartEdge => ({
      id: `edge-${index}`,
      source: source.id,
      target: target.id,
      points,
      lines: label ? stack(captionTransitions(transitions), label) : [],
      transitions: transitions.map(({ id }) => id),
    }),
  );
  const { width, height } = boxes.get(root) as Box;
  return { flow: flow.id, width, height, fontSize, nodes: nodesOf(root), edges };
}

function stack(captions: Caption[], { x, y }: Point): ChartLine[] {
  return captions.map((caption, index) => ({ ...caption, x, y: y + (index + 0.5) * lineHeight }));
}
