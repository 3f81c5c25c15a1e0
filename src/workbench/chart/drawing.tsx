import './drawing.css';
import { memo, type ReactNode } from 'react';
import type { Chart, ChartEdge, ChartLine, ChartNode, Point } from '../../debug/chart/chart.js';
import type { Lighting } from './lighting.js';

interface DrawingProps {
  chart: Chart;
  lighting: Lighting;
}

/** States, then arrows with the lit ones on top, then all text, so that no arrow runs over a word. */
export const Drawing = memo(function Drawing({ chart, lighting }: DrawingProps): ReactNode {
  const isTaken = ({ transitions }: ChartEdge): boolean => lighting.took(transitions);
  const edges = chart.edges.toSorted((one, other) => Number(isTaken(one)) - Number(isTaken(other)));
  // An arrow's label lies inside its source, and takes that state's colours.
  const linesIn = (node: ChartNode): ChartLine[] =>
    [node, ...chart.edges.filter(({ source }) => source === node.id)].flatMap(({ lines }) => lines);
  return (
    <>
      {['arrow', 'arrow-taken'].map((id) => (
        <marker
          key={id}
          id={id}
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0L8 4L0 8z" />
        </marker>
      ))}
      {chart.nodes.map((node) => (
        <g key={node.id} {...attributesOf(node, { chart, lighting })} data-state={node.id}>
          <Border node={node} />
          {!isGroup(node, chart) && <TakenRows node={node} lines={linesIn(node)} lighting={lighting} />}
        </g>
      ))}
      {edges.map((edge) => (
        <path key={edge.id} className="edge" data-taken={isTaken(edge)} d={routeThrough(edge.points)} />
      ))}
      {chart.nodes.map((node) => (
        <g key={node.id} {...attributesOf(node, { chart, lighting })}>
          {node.initial && <circle cx={node.title.x - 8} cy={node.title.y} r="3" />}
          <text className="name" {...node.title} fontSize={chart.fontSize.title}>
            {node.name}
          </text>
          <Lines lines={linesIn(node)} lighting={lighting} />
        </g>
      ))}
      {lighting.entered.length > 1 &&
        chart.nodes.map((node) => <Ordinal key={node.id} node={node} lighting={lighting} />)}
    </>
  );
});

function attributesOf(
  node: ChartNode,
  { chart, lighting }: DrawingProps,
): { className: string; 'data-light'?: string } {
  const isRegion = chart.nodes.some(({ id, kind }) => id === node.parent && kind === 'parallel');
  const work = node.lines.find(({ kind }) => kind !== 'transition')?.kind;
  const looks = [node.parent ? node.kind : 'root', isGroup(node, chart) ? 'group' : work, isRegion && 'region'];
  return { className: ['state', ...looks].filter(Boolean).join(' is-'), 'data-light': lightOf(node, lighting) };
}

function isGroup({ id }: ChartNode, { nodes }: Chart): boolean {
  return nodes.some(({ parent }) => parent === id);
}

export function lightOf(node: ChartNode, { current, active, visited }: Lighting): string | undefined {
  if (!node.parent) return undefined;
  if (current.includes(node)) return 'current';
  if (active.has(node.id)) return 'around';
  return visited.has(node.id) ? 'visited' : undefined;
}

function Border({ node: { x, y, width, height, kind, description } }: { node: ChartNode }): ReactNode {
  return (
    <>
      {description && <title>{description}</title>}
      <rect x={x} y={y} width={width} height={height} rx={kind === 'choice' || kind === 'history' ? 12 : 7} />
      {kind === 'final' && <rect x={x + 2.5} y={y + 2.5} width={width - 5} height={height - 5} rx="5" />}
    </>
  );
}

function TakenRows({ node, lines, lighting }: { node: ChartNode; lines: ChartLine[]; lighting: Lighting }): ReactNode {
  return lines
    .filter(({ transitions }) => lighting.took(transitions))
    .map(({ y }) => (
      <rect key={y} className="taken-row" x={node.x + 3} y={y - 7} width={node.width - 6} height="14" rx="4" />
    ));
}

/** A large chart has no arrow for some transitions, so the states of the path are numbered too. */
function Ordinal({ node: { id, x, y, width }, lighting }: { node: ChartNode; lighting: Lighting }): ReactNode {
  const label = lighting.entered.flatMap((entered, place) => (entered === id ? place + 1 : [])).join(',');
  if (!label) return null;
  const half = 5 + 3 * label.length;
  return (
    <g className="ordinal" data-of={id} transform={`translate(${x + width - half + 3} ${y})`}>
      <rect x={-half} y="-8" width={2 * half} height="16" rx="8" />
      <text>{label}</text>
    </g>
  );
}

function Lines({ lines, lighting }: { lines: ChartLine[]; lighting: Lighting }): ReactNode {
  return lines.map(({ x, y, kind, text, transitions }) => {
    const [before, guard, after] = text.split(/(\[.*\])/);
    return (
      <text key={`${x} ${y}`} className={`line ${kind}`} x={x} y={y} data-taken={lighting.took(transitions)}>
        {before}
        {guard && <tspan>{guard}</tspan>}
        {after}
      </text>
    );
  });
}

const bendRadius = 9;

/** An SVG path along an edge's right-angled corners, with each of them rounded. */
export function routeThrough(corners: Point[]): string {
  return corners
    .map((corner, place) => {
      const [from, to] = [corners[place - 1], corners[place + 1]];
      if (!from) return `M${corner.x} ${corner.y}`;
      if (!to) return `L${corner.x} ${corner.y}`;
      return `L${shortOf(corner, from)}Q${corner.x} ${corner.y} ${shortOf(corner, to)}`;
    })
    .join('');
}

function shortOf(corner: Point, neighbour: Point): string {
  const step = (distance: number): number => Math.sign(distance) * Math.min(bendRadius, Math.abs(distance) / 2);
  return `${corner.x + step(neighbour.x - corner.x)} ${corner.y + step(neighbour.y - corner.y)}`;
}
