import type { Box, Point } from './chart.js';

export type Size = Pick<Box, 'width' | 'height'>;

/** How far from a corner an arrow must meet a box. */
const cornerRoom = 12;
/** How close an arrow may pass to anything else. */
const clearance = 5;

export function moved<T extends Point>(thing: T, by: Point): T {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

export function areWithin(distance: number, a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + distance &&
    b.x < a.x + a.width + distance &&
    a.y < b.y + b.height + distance &&
    b.y < a.y + a.height + distance
  );
}

/** A route's straight segments, as boxes with no thickness. */
export function segmentsOf(route: Point[]): Box[] {
  return route.slice(1).map((to, index) => {
    const from = route[index] as Point;
    const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
  });
}

/** A straight route between two boxes that passes no obstacle, or else one with a single bend, if there is one. */
export function findDirectRoute(from: Box, to: Box, obstacles: Box[]): Point[] | undefined {
  const downwards = routesFromTopOrBottom(from, to);
  const sideways = routesFromTopOrBottom(transposed(from), transposed(to)).map((route) =>
    route.map(({ x, y }) => ({ x: y, y: x })),
  );
  return [...downwards, ...sideways]
    .sort((a, b) => a.length - b.length)
    .find((route) =>
      segmentsOf(route).every((segment) => !obstacles.some((box) => areWithin(clearance, segment, box))),
    );
}

function routesFromTopOrBottom(from: Box, to: Box): Point[][] {
  const isBelow = to.y > from.y;
  const start = isBelow ? from.y + from.height : from.y;
  const shared = anchorsAlong(Math.max(from.x, to.x), Math.min(from.x + from.width, to.x + to.width));
  if (shared.length) {
    const end = isBelow ? to.y : to.y + to.height;
    return shared.map((x) => [
      { x, y: start },
      { x, y: end },
    ]);
  }
  const end = to.x > from.x ? to.x : to.x + to.width;
  const exits = anchorsAlong(from.x, from.x + from.width).filter(
    (x) => (to.x > from.x ? end - x : x - end) > cornerRoom,
  );
  const entries = anchorsAlong(to.y, to.y + to.height).filter((y) => (isBelow ? y - start : start - y) > cornerRoom);
  return exits.flatMap((x) =>
    entries.map((y) => [
      { x, y: start },
      { x, y },
      { x: end, y },
    ]),
  );
}

/** Where an arrow may meet a side: its middle first, then near either end. */
function anchorsAlong(start: number, end: number): number[] {
  return end - start < 2 * cornerRoom ? [] : [Math.round((start + end) / 2), start + cornerRoom, end - cornerRoom];
}

function transposed({ x, y, width, height }: Box): Box {
  return { x: y, y: x, width: height, height: width };
}
