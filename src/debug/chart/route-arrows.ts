import type { Box, Point } from './chart.js';
import type { Size } from './geometry.js';

/** The distance between two points of the grid, in pixels. */
const pitch = 6;
/** For one step on the grid. All are finite, so every arrow has a route. */
const costs = { shared: 2, free: 3, nearBorder: 20, crossing: 14, bend: 30, overlap: 120, obstacle: 1000 };

export interface Arrow {
  source: Box;
  /** The height at which it leaves its source, to the left or to the right. */
  y: number;
  target: Box;
  obstacles: Box[];
}

/** A point of the grid, and the direction in which an arrow arrives there. */
interface Step extends Point {
  dx: number;
  dy: number;
  previous?: Step;
}

/**
 * Returns the corners of each arrow's route, found by Dijkstra's algorithm on a grid, one arrow after another.
 * Arrows with the same target merge, which keeps a chart with many of them readable.
 */
export function routeArrows(chart: Size, boxes: Box[], arrows: Arrow[]): Point[][] {
  const [columns, rows] = [Math.floor(chart.width / pitch), Math.floor(chart.height / pitch)];
  const isInChart = ({ x, y }: Point): boolean => x > 0 && y > 0 && x < columns * pitch && y < rows * pitch;
  /** Each point of the grid has a horizontal lane and a vertical one. */
  const laneOf = ({ x, y }: Point, horizontal: boolean): number => (2 * (y * columns + x)) / pitch + Number(horizontal);
  const lanesNear = ({ x, y, width, height }: Box, horizontal: boolean): number[] =>
    gridLines(x, width, 11)
      .flatMap((x) => gridLines(y, height, 11).map((y) => ({ x, y })))
      .filter(isInChart)
      .map((point) => laneOf(point, horizontal));

  const baseCosts = new Uint16Array(2 * columns * rows).fill(costs.free);
  for (const { x, y, width, height } of boxes) {
    const horizontal = [y, y + height].flatMap((y) => lanesNear({ x, y, width, height: 0 }, true));
    const vertical = [x, x + width].flatMap((x) => lanesNear({ x, y, width: 0, height }, false));
    for (const lane of [...horizontal, ...vertical]) baseCosts[lane] = costs.nearBorder;
  }
  const targetOfLane = new Map<number, Box>();

  const search = (arrow: Arrow): Step => {
    const { target, obstacles } = arrow;
    const laneCosts = baseCosts.slice();
    for (const { x, y, width, height } of obstacles) {
      const xs = gridLines(x, width, 3);
      for (const row of gridLines(y, height, 3)) {
        const first = laneOf({ x: xs[0] ?? 0, y: row }, false);
        laneCosts.fill(costs.obstacle, first, first + 2 * xs.length);
      }
    }
    const costOf = (step: Step): number => {
      const lane = laneOf(step, step.dx !== 0);
      const along = targetOfLane.get(lane);
      if (along === target) return costs.shared;
      return (laneCosts[lane] as number) + (along ? costs.overlap : targetOfLane.has(lane ^ 1) ? costs.crossing : 0);
    };
    // Costs are small integers, so the priority queue is an array with a bucket for each cost.
    const queue: Step[][] = [firstSteps(arrow).filter((step) => costOf(step) < costs.overlap)];
    queue[costs.overlap] = firstSteps(arrow);
    const visited = new Uint8Array(baseCosts.length);
    for (const [cost, bucket = []] of queue.entries()) {
      for (const step of bucket) {
        const lane = laneOf(step, step.dx !== 0);
        if (visited[lane]) continue;
        visited[lane] = 1;
        if (contains(target, step, 0, 0)) {
          if (contains(target, step, step.dy ? 8 : 0, step.dx ? 8 : 0)) return step; // It is clear of the corners.
          continue;
        }
        for (const [index, next] of stepsAfter(step).entries()) {
          if (!isInChart(next) || visited[laneOf(next, next.dx !== 0)]) continue;
          const total = cost + costOf(next) + (index ? costs.bend : 0);
          queue[total] ??= [];
          queue[total].push(next);
        }
      }
    }
    throw new Error('An arrow has no route, because its target lies outside the chart.');
  };

  return arrows.map((arrow) => {
    const path: Step[] = [];
    for (let step: Step | undefined = search(arrow); step; step = step.previous) path.unshift(step);
    for (const step of path) targetOfLane.set(laneOf(step, step.dx !== 0), arrow.target);
    return cornersOf(path, arrow);
  });
}

/** On either side of the source, a point of the grid that is far enough from the border for an arrow to turn there. */
function firstSteps({ source, y }: Arrow): Step[] {
  const snap = (value: number): number => Math.round(value / pitch) * pitch;
  return [-1, 1].map((dx) => ({ x: snap(sideOf(source, dx) + 9 * dx), y: snap(y), dx, dy: 0 }));
}

function sideOf({ x, width }: Box, direction: number): number {
  return direction < 0 ? x : x + width;
}

/** Straight on, then to either side. */
function stepsAfter(previous: Step): Step[] {
  const { x, y, dx, dy } = previous;
  const step = (dx: number, dy: number): Step => ({ x: x + dx * pitch, y: y + dy * pitch, dx, dy, previous });
  return [step(dx, dy), step(dy, dx), step(-dy, -dx)];
}

/** The path's bends, between its ends, which are moved from the grid onto the borders. */
function cornersOf(path: Step[], { source, target }: Arrow): Point[] {
  const [first, last] = [path[0], path.at(-1)] as [Step, Step];
  const bends = path.filter(({ dx }, index) => dx !== (path[index + 1] ?? last).dx).map(({ x, y }) => ({ x, y }));
  const end = last.dx
    ? { x: sideOf(target, -last.dx), y: last.y }
    : { x: last.x, y: target.y + (last.dy < 0 ? target.height : 0) };
  return [{ x: sideOf(source, first.dx), y: first.y }, ...bends, end];
}

/** The coordinates of the grid within `margin` of a range. */
function gridLines(start: number, length: number, margin: number): number[] {
  const [first, last] = [Math.ceil((start - margin) / pitch), Math.floor((start + length + margin) / pitch)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * pitch);
}

function contains(box: Box, { x, y }: Point, insetX: number, insetY: number): boolean {
  return (
    x >= box.x + insetX && x <= box.x + box.width - insetX && y >= box.y + insetY && y <= box.y + box.height - insetY
  );
}
