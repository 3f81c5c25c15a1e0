import type { Box, Point } from '../../debug/chart/chart.js';

export type Size = Pick<Box, 'width' | 'height'>;

/** `x` and `y` are the point of the chart that is in the middle of the pane. */
export interface Camera extends Point {
  scale: number;
}

/** Below `readable`, labels are under ten pixels high. The page goes there only when the reader asks. */
const scales = { min: 0.15, readable: 0.91, maxAutomatic: 1.35, max: 3 };
const margin = 8;

/** The whole chart if it can be read that way, and otherwise a part of it at full size. */
export function naturalScale(chart: Size, pane: Size): number {
  const fitting = scaleToFit(chart, pane);
  return fitting < scales.readable ? 1 : Math.min(fitting, scales.maxAutomatic);
}

export function showAll(chart: Size, pane: Size): Camera {
  const scale = clamp(scaleToFit(chart, pane), scales.min, scales.maxAutomatic);
  return { x: chart.width / 2, y: chart.height / 2, scale };
}

/** Shows the first of the focus areas, and as many of the others as fit beside it. */
export function frame(focusAreas: Box[], chart: Size, pane: Size, scale: number): Camera {
  const fits = (box: Box): boolean => scaleToFit(box, pane) >= scale;
  if (scaleToFit(chart, pane) >= scale) return { x: chart.width / 2, y: chart.height / 2, scale };
  const [first = { x: 0, y: 0, width: 0, height: 0 }, ...others] = focusAreas;
  const shown = others.reduce((box, area) => (fits(union(box, area)) ? union(box, area) : box), first);
  const whole = union({ x: 0, y: 0, width: chart.width, height: chart.height }, first);
  // Centring something near the chart's edge would leave half of the pane empty.
  const middle = (axis: keyof Point, side: keyof Size): number => {
    const reach = Math.min((pane[side] / 2 - margin) / scale, whole[side] / 2);
    return clamp(shown[axis] + shown[side] / 2, whole[axis] + reach, whole[axis] + whole[side] - reach);
  };
  return { x: middle('x', 'width'), y: middle('y', 'height'), scale };
}

/** Moves the chart by some pixels, but never out of sight. */
export function pan({ x, y, scale }: Camera, by: Point, chart: Size): Camera {
  return { x: clamp(x - by.x / scale, 0, chart.width), y: clamp(y - by.y / scale, 0, chart.height), scale };
}

/** What is at `anchor`, in pixels from the middle of the pane, stays there. */
export function zoom(camera: Camera, factor: number, anchor: Point = { x: 0, y: 0 }): Camera {
  const scale = clamp(camera.scale * factor, scales.min, scales.max);
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + anchor.x * shift, y: camera.y + anchor.y * shift, scale };
}

/** The part of the chart that the pane shows. */
export function viewOf({ x, y, scale }: Camera, pane: Size): Box {
  const [width, height] = [pane.width / scale, pane.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function scaleToFit(size: Size, pane: Size): number {
  return Math.min((pane.width - 2 * margin) / size.width, (pane.height - 2 * margin) / size.height);
}

function union(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
