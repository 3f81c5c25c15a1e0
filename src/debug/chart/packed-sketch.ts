/**
 * Fits a large chart on one screen. Layers would leave two thirds of it empty, so this packs each state's children
 * one after another, keeping only the best few arrangements at each step: compact, with short arrows that cross nothing.
 */
import type { Box, Point } from './chart.js';
import { areWithin, moved, stretchesOf } from './geometry.js';
import { type Link, linksOf, mainLinks } from './links.js';
import { flatten, type Outline } from './outline.js';
import { addArrow, hemmedIn, type Piece, routeOf } from './piece.js';
import { padding, type Size, type Sketch } from './sketch.js';

const gap = 22;
/** Width over height: what the whole chart aims at, and the shapes that a group within it is tried in. */
const screenShape = 1.5;
const groupShapes = [0.6, 1.1, 1.8, 3];
/** In pixels of the chart's height. */
const costs = { perArrowLength: 0.05, bend: 6, backwards: 8, missingArrow: 400 };
/** Only the free places nearest to where a child's arrow starts are tried. */
const mostPlaces = 40;
/** Bounds the work: the more children are placed, the fewer arrangements are kept. */
const effort = 12_000;

interface Arrangement extends Piece {
  /** What a further child must keep its distance from: the heading and the children so far. */
  taken: Box[];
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
    const children = nearestFirst(state.children, links).map((child) => pack(child, groupShapes));
    const inside = flatten(state);
    const leaving = links.filter(({ source, target }) => inside.includes(source) && !inside.includes(target));
    const best = (shape: number): Arrangement => {
      const costOf = (one: Arrangement): number =>
        sizeCost(one, shape) + one.arrowCost + hemmedIn(one, leaving) * costs.missingArrow;
      return children.reduce<Arrangement[]>(
        (kept, pieces) => addChild(kept, pieces, links, costOf),
        [empty],
      )[0] as Arrangement;
    };
    return (children.length ? shapes.map(best) : [empty]).map(
      ({ width, height, boxes, routes, solids, arrowCost }) => ({
        width,
        height,
        boxes: new Map(boxes).set(state, { x: 0, y: 0, width, height }),
        routes,
        solids,
        arrowCost,
      }),
    );
  };
  const chart = pack(root, [screenShape])[0] as Piece;
  const isDrawn = ({ source, target }: Link): boolean =>
    [...chart.routes.keys()].some((link) => link.source === source && link.target === target);
  // Any other link gets an arrow if a straight one fits.
  for (const link of linksOf(root).filter((one) => !isDrawn(one))) {
    const points = routeOf(chart, link.source, chart.boxes.get(link.target) as Box, link.target);
    if (points?.length === 2) addArrow(chart, link, points);
  }
  return chart;
}

/** By the number of arrows that lead up to each, so that a state's neighbours are placed before it is hemmed in. */
function nearestFirst(siblings: Outline[], links: Link[]): Outline[] {
  const depths = new Map<Outline, number>();
  for (const sibling of siblings) {
    const inside = flatten(sibling);
    const sources = links.filter(({ target }) => inside.includes(target)).map(({ source }) => depths.get(source) ?? -1);
    for (const state of inside) depths.set(state, Math.max(-1, ...sources) + 1);
  }
  return siblings.toSorted((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
}

/** The best arrangements with one more child, which may be any one of `pieces`, best first. */
function addChild(
  kept: Arrangement[],
  pieces: Piece[],
  links: Link[],
  costOf: (one: Arrangement) => number,
): Arrangement[] {
  const arrangements = kept.flatMap((arrangement) =>
    pieces.flatMap((piece) =>
      nearestPlaces(arrangement, piece, links).map((at) => place(arrangement, piece, at, links)),
    ),
  );
  const room = Math.ceil(effort / (3 * (kept[0]?.taken.length ?? 0) + 3) ** 2);
  return arrangements
    .map((one) => ({ one, cost: costOf(one) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, room)
    .map(({ one }) => one);
}

/** Mostly the height of the smallest frame of this shape that holds it, and partly its area. */
function sizeCost({ width, height }: Size, shape: number): number {
  return 0.7 * Math.max(width / shape, height) + 0.3 * Math.sqrt((width * height) / shape);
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
    arrowCost: before.arrowCost + piece.arrowCost,
  };
  for (const [state, box] of piece.boxes) after.boxes.set(state, moved(box, at));
  for (const [link, { points }] of piece.routes)
    after.routes.set(link, { points: points.map((point) => moved(point, at)) });
  for (const link of links) {
    if (!before.boxes.has(link.source) || !piece.boxes.has(link.target)) continue;
    const points = routeOf(after, link.source, after.boxes.get(link.target) as Box, link.target);
    if (points) addArrow(after, link, points);
    after.arrowCost += points ? costOfRoute(points) : costs.missingArrow;
  }
  return after;
}

function costOfRoute(points: Point[]): number {
  const stretches = stretchesOf(points);
  const length = stretches.reduce((sum, { width, height }) => sum + width + height, 0);
  const [start, end] = [points[0], points.at(-1)] as [Point, Point];
  const goesBack = end.x < start.x || end.y < start.y;
  return length * costs.perArrowLength + (stretches.length - 1) * costs.bend + (goesBack ? costs.backwards : 0);
}
