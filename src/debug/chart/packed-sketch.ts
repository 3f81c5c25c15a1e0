/**
 * Fits a large chart on one screen. Layers would leave two thirds of it empty, so this packs each state's children
 * one after another, keeping only the best few arrangements at each step: compact, with short arrows that cross nothing.
 */
import type { Box, Point } from './chart.js';
import { areWithin, findRoute, moved, stretchesOf } from './geometry.js';
import { type Link, linksOf, mainLinks } from './links.js';
import type { Outline } from './outline.js';
import { padding, type Size, type Sketch } from './sketch.js';

const gap = 22;
/** Width over height: what the whole chart aims at, and the shapes that a group within it is tried in. */
const screenShape = 1.7;
const groupShapes = [0.6, 1.1, 1.8, 3];
/** In pixels of the chart's height. */
const costs = { perArrowLength: 0.05, bend: 6, backwards: 8, missingArrow: 400 };
/** Once all is placed, other links get an arrow where it costs no more than this. */
const dearestExtraArrow = 22;
/** Only the free places nearest to where a child's arrow starts are tried. */
const mostPlaces = 40;
/** Bounds the work: the more children are placed, the fewer arrangements are kept. */
const effort = 12_000;

/** A state with all that is inside it, measured from its own top left corner. */
interface Piece extends Size, Sketch {
  /** What an arrow must not cross: headings, innermost states and other arrows. */
  solids: { box: Box; owner?: Outline }[];
}

interface Arrangement extends Piece {
  /** What a further child must keep its distance from: the heading and the children so far. */
  taken: Box[];
  arrowCost: number;
}

export function packedSketch(root: Outline, headingOf: (state: Outline) => Size): Sketch {
  const links = mainLinks(root);
  const pack = (state: Outline, shapes: number[]): Piece[] => {
    const heading = { x: 0, y: 0, ...headingOf(state) };
    const empty: Arrangement = {
      ...heading,
      boxes: new Map(),
      routes: new Map(),
      solids: [{ box: heading, owner: state }],
      // The heading has a margin of its own.
      taken: [{ ...heading, height: heading.height - gap + 4 }],
      arrowCost: 0,
    };
    const children = state.children.map((child) => pack(child, groupShapes));
    const best = (shape: number): Arrangement =>
      children.reduce<Arrangement[]>((kept, pieces) => addChild(kept, pieces, links, shape), [empty])[0] as Arrangement;
    return (children.length ? shapes.map(best) : [empty]).map(({ width, height, boxes, routes, solids }) => ({
      width,
      height,
      boxes: new Map(boxes).set(state, { x: 0, y: 0, width, height }),
      routes,
      solids,
    }));
  };
  const chart = pack(root, [screenShape])[0] as Piece;
  const isDrawn = ({ source, target }: Link): boolean =>
    [...chart.routes.keys()].some((link) => link.source === source && link.target === target);
  for (const link of linksOf(root)) if (!isDrawn(link)) addArrow(chart, link, dearestExtraArrow);
  return chart;
}

/** The best arrangements with one more child, which may be any one of `pieces`, best first. */
function addChild(kept: Arrangement[], pieces: Piece[], links: Link[], shape: number): Arrangement[] {
  const costOf = ({ width, height, arrowCost }: Arrangement): number =>
    0.7 * Math.max(width / shape, height) + 0.3 * Math.sqrt((width * height) / shape) + arrowCost;
  const arrangements = kept.flatMap((arrangement) =>
    pieces.flatMap((piece) =>
      nearestPlaces(arrangement, piece, links).map((at) => place(arrangement, piece, at, links)),
    ),
  );
  const room = Math.ceil(effort / (3 * (kept[0]?.taken.length ?? 0) + 3) ** 2);
  return arrangements.sort((a, b) => costOf(a) - costOf(b)).slice(0, room);
}

function nearestPlaces(arrangement: Arrangement, piece: Piece, links: Link[]): Point[] {
  const wayIn = links.find(({ source, target }) => arrangement.boxes.has(source) && piece.boxes.has(target));
  const { x, y } = (wayIn && arrangement.boxes.get(wayIn.source)) ?? { x: 0, y: 0 };
  const distance = (at: Point): number => Math.abs(at.x - x) + Math.abs(at.y - y);
  return freePlaces(arrangement, piece)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, mostPlaces);
}

function freePlaces({ taken, routes }: Arrangement, { width, height }: Size): Point[] {
  const xs = new Set([padding, ...taken.flatMap((box) => [box.x + box.width + gap, box.x + box.width - width])]);
  const ys = new Set([padding, ...taken.flatMap((box) => [box.y + box.height + gap, box.y + box.height - height])]);
  const arrows = [...routes.values()].flatMap(({ points }) => stretchesOf(points));
  const isFree = (box: Box): boolean =>
    Math.min(box.x, box.y) >= padding &&
    !taken.some((other) => areWithin(gap, box, other)) &&
    !arrows.some((arrow) => areWithin(padding, box, arrow));
  return [...ys].flatMap((y) => [...xs].map((x) => ({ x, y }))).filter((at) => isFree({ ...at, width, height }));
}

function place(before: Arrangement, piece: Piece, at: Point, links: Link[]): Arrangement {
  const after: Arrangement = {
    width: Math.max(before.width, at.x + piece.width + padding),
    height: Math.max(before.height, at.y + piece.height + padding),
    boxes: new Map(before.boxes),
    routes: new Map(before.routes),
    solids: [...before.solids, ...piece.solids.map(({ box, owner }) => ({ box: moved(box, at), owner }))],
    taken: [...before.taken, { ...at, width: piece.width, height: piece.height }],
    arrowCost: before.arrowCost,
  };
  for (const [state, box] of piece.boxes) after.boxes.set(state, moved(box, at));
  for (const [link, { points }] of piece.routes)
    after.routes.set(link, { points: points.map((point) => moved(point, at)) });
  for (const link of links) {
    if (before.boxes.has(link.source) && piece.boxes.has(link.target)) after.arrowCost += addArrow(after, link);
  }
  return after;
}

/** Draws the link if it has a clear route at no more than `most`, and returns what it costs either way. */
function addArrow({ boxes, solids, routes }: Piece, link: Link, most = Number.POSITIVE_INFINITY): number {
  const [from, to] = [boxes.get(link.source) as Box, boxes.get(link.target) as Box];
  const points = findRoute(from, to, [
    ...[...boxes.values()].filter((box) => !areWithin(0, box, from) && !areWithin(0, box, to)),
    ...solids.filter(({ owner }) => owner !== link.source && owner !== link.target).map(({ box }) => box),
  ]);
  if (!points) return costs.missingArrow;
  const stretches = stretchesOf(points);
  const length = stretches.reduce((sum, { width, height }) => sum + width + height, 0);
  const goesBack = to.x + to.width < from.x || to.y + to.height < from.y;
  const cost = length * costs.perArrowLength + (stretches.length - 1) * costs.bend + (goesBack ? costs.backwards : 0);
  if (cost > most) return costs.missingArrow;
  routes.set(link, { points });
  solids.push(...stretches.map((box) => ({ box })));
  return cost;
}
