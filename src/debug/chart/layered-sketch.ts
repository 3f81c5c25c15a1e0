import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import { captionTransitions } from './captions.js';
import type { Box } from './chart.js';
import type { Link } from './links.js';
import { flatten, type Outline } from './outline.js';
import { labelSize, padding, type Route, type Size, type Sketch } from './sketch.js';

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

/** Has ELK draw every link as a labelled arrow, from top to bottom. */
export async function layeredSketch(
  root: Outline,
  links: Link[],
  headingOf: (state: Outline) => Size,
): Promise<Sketch> {
  const toElkNode = (state: Outline): ElkNode => {
    const { width, height } = headingOf(state);
    if (!state.children.length) return { id: state.id, width, height };
    const layoutOptions = {
      ...spacing,
      ...(state === root && wholeChart),
      'elk.padding': `[top=${height + 4},left=${padding},bottom=${padding},right=${padding}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // For a downward layout ELK turns the graph on its side, but not a nested node's minimum size.
      'elk.nodeSize.minimum': state === root ? `(${width},${height})` : `(${height},${width})`,
    };
    return { id: state.id, children: state.children.map(toElkNode), layoutOptions };
  };
  const graph = await (await loadElk()).layout({ ...toElkNode(root), edges: links.map(toElkEdge) });
  const nodes = nodesOf(graph);
  return {
    boxes: new Map(flatten(root).map((state, index) => [state, boxOf(nodes[index] as ElkNode)])),
    routes: new Map(links.map((link, index) => [link, routeOf(graph.edges?.[index] as ElkExtendedEdge)])),
  };
}

/** ELK is 1.5 MB of code, which only a layout needs. */
async function loadElk(): Promise<ELK> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  return new (Elk as unknown as new () => ELK)();
}

function toElkEdge({ source, target, transitions }: Link, index: number): ElkExtendedEdge {
  const size = labelSize(captionTransitions(transitions));
  const labels = size.width ? [{ text: 'label', ...size }] : [];
  return { id: `edge-${index}`, sources: [source.id], targets: [target.id], labels };
}

function nodesOf(node: ElkNode): ElkNode[] {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

function routeOf({ sections = [], labels = [] }: ElkExtendedEdge): Route {
  const corners = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
  return { points: corners.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })), label: labels.map(boxOf)[0] };
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}
