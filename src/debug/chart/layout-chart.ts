import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import type { Flow } from '../../runtime/flow.js';
import { type Arrow, type Caption, captionChart } from './captions.js';
import type { Box, Chart, ChartEdge, ChartLine, ChartNode, Point } from './chart.js';
import { type Outline, outlineOf } from './outline.js';
import { fontSize, lineHeight, lineWidth, titleWidth } from './text-size.js';

const padding = 8;
const titleHeight = 24;
/** Room for the dot that marks an initial state. */
const initialMark = 12;

const spacing = {
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.edgeLabel': '3',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

const wholeChart = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

/**
 * Places a flow's states and transitions, child machines included. The same flow gives the same chart everywhere.
 *
 * @example
 * const svg = chartToSvg(await layoutChart(flow));
 */
export async function layoutChart(flow: Flow): Promise<Chart> {
  const root = outlineOf(flow);
  const { listed, arrows } = captionChart(root);
  const graph = toElkNode(root, listed);
  const placed = await (await loadElk()).layout({
    ...graph,
    layoutOptions: { ...graph.layoutOptions, ...wholeChart },
    edges: arrows.map(toElkEdge),
  });
  const { width, height } = boxOf(placed);
  return {
    flow: flow.id,
    width,
    height,
    fontSize,
    nodes: readNodes(root, placed, listed),
    edges: arrows.map((arrow, index) => readEdge(arrow, placed.edges?.[index] as ElkExtendedEdge)),
  };
}

/** ELK is 1.5 MB of code, which only a layout needs. */
async function loadElk(): Promise<ELK> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  return new (Elk as unknown as new () => ELK)();
}

function toElkNode(state: Outline, listed: Map<Outline, Caption[]>): ElkNode {
  const captions = listed.get(state) ?? [];
  const width = 2 * padding + Math.max(titleWidth(state.name) + (state.initial ? initialMark : 0), widest(captions));
  const height = titleHeight + (captions.length ? captions.length * lineHeight + 3 : 0);
  if (!state.children.length) return { id: state.id, width, height };
  return {
    id: state.id,
    children: state.children.map((child) => toElkNode(child, listed)),
    layoutOptions: {
      ...spacing,
      'elk.padding': `[top=${height + 4},left=${padding},bottom=${padding},right=${padding}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // In a downward layout ELK turns the graph on its side, but not a nested node's minimum size.
      'elk.nodeSize.minimum': state.id === '#' ? `(${width},${height})` : `(${height},${width})`,
    },
  };
}

function toElkEdge({ source, target, captions }: Arrow, index: number): ElkExtendedEdge {
  const width = widest(captions);
  return {
    id: `edge-${index}`,
    sources: [source.id],
    targets: [target.id],
    labels: width ? [{ text: 'label', width, height: captions.length * lineHeight }] : [],
  };
}

function readNodes(state: Outline, placed: ElkNode, listed: Map<Outline, Caption[]>, parent?: string): ChartNode[] {
  const { children, transitions: _, invokes, ...identity } = state;
  const box = boxOf(placed);
  const left = box.x + padding;
  const node: ChartNode = {
    ...identity,
    ...(parent && { parent }),
    ...box,
    invokes: invokes.map(({ name }) => name),
    title: { x: left + (state.initial ? initialMark : 0), y: box.y + titleHeight / 2 },
    lines: stack(listed.get(state) ?? [], { x: left, y: box.y + titleHeight - 2 }),
  };
  const below = children.flatMap((child, index) =>
    readNodes(child, placed.children?.[index] as ElkNode, listed, state.id),
  );
  return [node, ...below];
}

function readEdge({ source, target, captions }: Arrow, { id, sections = [], labels }: ElkExtendedEdge): ChartEdge {
  const corners = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
  return {
    id,
    source: source.id,
    target: target.id,
    points: corners.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    lines: labels?.[0] ? stack(captions, boxOf(labels[0])) : [],
    transitions: captions.flatMap(({ transitions }) => transitions),
  };
}

function stack(captions: Caption[], { x, y }: Point): ChartLine[] {
  return captions.map((caption, index) => ({ ...caption, x, y: y + (index + 0.5) * lineHeight }));
}

function widest(captions: Caption[]): number {
  return Math.max(0, ...captions.map(({ text }) => lineWidth(text)));
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}
