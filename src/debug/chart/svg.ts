import type { Chart, ChartEdge, ChartLine, ChartNode, Point, TransitionId } from './chart.js';

/**
 * The chart paints its own background, so it stays legible where the page's theme is not the system's.
 * `font-size-adjust` brings a fallback font to the width of Arial, for which the boxes are sized.
 */
const style = `
.turnstate-chart{--page:#fff;--group:#f6f8fa;--state:#fff;--border:#8c959f;--faint:#d1d9e0;--text:#1f2328;--line:#59636e;--task:#0969da;--taskFill:#ddf4ff;--effect:#bc4c00;--effectFill:#fff1e5;--choice:#8250df;--choiceFill:#fbefff;font-family:Helvetica,Arial,'Liberation Sans',sans-serif;font-size-adjust:ch-width .556}
@media (prefers-color-scheme:dark){.turnstate-chart{--page:#0d1117;--group:#151b23;--state:#212830;--border:#656c76;--faint:#3d444d;--text:#f0f6fc;--line:#a5adb8;--task:#79c0ff;--taskFill:#11253f;--effect:#ffa657;--effectFill:#35210f;--choice:#d2a8ff;--choiceFill:#271d3d}}
.turnstate-chart text{fill:var(--line);dominant-baseline:central}
.turnstate-chart .name{fill:var(--text);font-weight:700}
.turnstate-chart .guard{fill:var(--choice)}
.turnstate-chart rect{fill:var(--state);stroke:var(--border)}
.turnstate-chart .group>rect{fill:var(--group);stroke:var(--faint)}
.turnstate-chart .machine>rect{fill:var(--page)}
.turnstate-chart .region>rect,.turnstate-chart .history>rect{stroke:var(--border);stroke-dasharray:4 3}
.turnstate-chart .choice>rect{fill:var(--choiceFill);stroke:var(--choice)}
.turnstate-chart g.task>rect{fill:var(--taskFill);stroke:var(--task)}
.turnstate-chart g.effect>rect{fill:var(--effectFill);stroke:var(--effect)}
.turnstate-chart text.task{fill:var(--task)}
.turnstate-chart text.effect{fill:var(--effect)}
.turnstate-chart circle{fill:var(--text)}
.turnstate-chart marker path{fill:var(--border)}
.turnstate-chart .edge>path{fill:none;stroke:var(--border);stroke-width:1.2;marker-end:url(#turnstate-arrow)}
`;

const arrowhead =
  '<marker id="turnstate-arrow" viewBox="0 0 8 8" refX="7.5" refY="4" markerWidth="7" markerHeight="7" ' +
  'markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>';

const cornerRadius = 6;

/**
 * Draws a chart as one SVG file that needs no script, font or stylesheet, and follows the reader's colour scheme.
 * States carry `data-path` and `data-actor`; edges and lines carry `data-transitions`, a JSON array of `TransitionId`.
 */
export function chartToSvg({ flow, width, height, fontSize, nodes, edges }: Chart): string {
  const parallel = new Set(nodes.filter(({ kind }) => kind === 'parallel').map(({ id }) => id));
  const parents = new Set(nodes.map(({ parent }) => parent));
  const drawNode = (node: ChartNode): string => {
    const look = parents.has(node.id) ? 'group' : node.lines.find(({ kind }) => kind !== 'transition')?.kind;
    const classes = ['state', node.kind, look, parallel.has(node.parent ?? '') && 'region'];
    return drawState(node, classes.filter(Boolean).join(' '), fontSize.title);
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="turnstate-chart" role="img" width="${width + 2}" ` +
      `height="${height + 2}" viewBox="-1.5 -1.5 ${width + 2} ${height + 2}" font-size="${fontSize.line}">`,
    `<title>The statechart of the flow ${escapeXml(flow)}</title>`,
    `<style>${style}</style>`,
    arrowhead,
    ...nodes.map(drawNode),
    ...edges.map(drawEdge),
    '</svg>\n',
  ].join('\n');
}

function drawState(node: ChartNode, classes: string, titleSize: number): string {
  const { x, y, width, height, title, actor, description } = node;
  const outline = (inset: number): string =>
    `<rect x="${x + inset}" y="${y + inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" ` +
    `rx="${(node.kind === 'choice' || node.kind === 'history' ? 12 : cornerRadius) - inset}"/>`;
  return [
    `<g class="${classes}" data-path="${escapeXml(node.path)}"${actor ? ` data-actor="${escapeXml(actor)}"` : ''}>`,
    description ? `<title>${escapeXml(description)}</title>` : '',
    outline(0),
    node.kind === 'final' ? outline(2) : '',
    node.initial ? `<circle cx="${title.x - 8}" cy="${title.y}" r="3.5"/>` : '',
    `<text class="name" x="${title.x}" y="${title.y}" font-size="${titleSize}">${escapeXml(node.name)}</text>`,
    ...node.lines.map(drawLine),
    '</g>',
  ].join('');
}

function drawEdge({ points, lines, transitions }: ChartEdge): string {
  return `<g class="edge"${identify(transitions)}><path d="${roundedPath(points)}"/>${lines.map(drawLine).join('')}</g>`;
}

function drawLine({ kind, x, y, text, transitions }: ChartLine): string {
  const content = escapeXml(text).replace(/\[.*\]/, '<tspan class="guard">$&</tspan>');
  return `<text class="${kind}" x="${x}" y="${y}"${identify(transitions)}>${content}</text>`;
}

function identify(transitions: TransitionId[]): string {
  return transitions.length ? ` data-transitions='${escapeXml(JSON.stringify(transitions), /[&<>']/g)}'` : '';
}

function roundedPath(points: Point[]): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
    return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
  });
  return steps.join('');
}

function towards(corner: Point, other: Point): string {
  const share = Math.min(0.5, cornerRadius / Math.hypot(other.x - corner.x, other.y - corner.y));
  return `${Math.round(corner.x + (other.x - corner.x) * share)} ${Math.round(corner.y + (other.y - corner.y) * share)}`;
}

/** XML has no way to write most control characters, so they become spaces. */
function escapeXml(text: string, special = /[&<>"']/g): string {
  return text.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ').replace(special, (character) => `&#${character.charCodeAt(0)};`);
}
