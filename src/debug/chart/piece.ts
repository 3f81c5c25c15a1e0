import type { Box, Point } from './chart.js';
import { areWithin, findRoute, stretchesOf } from './geometry.js';
import type { Link } from './links.js';
import type { Outline } from './outline.js';
import type { Size, Sketch } from './sketch.js';

/** A state with all that is inside it, measured from its own top left corner. */
export interface Piece extends Size, Sketch {
  /** What an arrow must not cross: headings, innermost states and other arrows. */
  solids: { box: Box; owner?: Outline }[];
  /** For the length of its arrows, and for those that found no route. */
  arrowCost: number;
}

/** A route from a state to a box that crosses nothing, though it may leave and enter groups. */
export function routeOf({ boxes, solids }: Piece, source: Outline, to: Box, target?: Outline): Point[] | undefined {
  const from = boxes.get(source) as Box;
  return findRoute(from, to, [
    ...[...boxes.values()].filter((box) => !areWithin(0, box, from) && !areWithin(0, box, to)),
    ...solids.filter(({ owner }) => !owner || (owner !== source && owner !== target)).map(({ box }) => box),
  ]);
}

export function addArrow({ routes, solids }: Piece, link: Link, points: Point[]): void {
  routes.set(link, { points });
  solids.push(...stretchesOf(points).map((box) => ({ box })));
}

/** How many of these links cannot get to the piece's bottom or right side, where later states go. */
export function hemmedIn(piece: Piece, leaving: Link[]): number {
  const { width, height, boxes } = piece;
  const sides = [
    { x: 0, y: height, width, height: 0 },
    { x: width, y: 0, width: 0, height },
  ];
  return leaving.filter(({ source }) => boxes.has(source) && !sides.some((side) => routeOf(piece, source, side)))
    .length;
}
