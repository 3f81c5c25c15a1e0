import type { Point } from '../../debug/chart/chart.js';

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
