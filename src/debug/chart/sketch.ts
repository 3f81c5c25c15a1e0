import type { Caption } from './captions.js';
import type { Box, Point } from './chart.js';
import type { Link } from './links.js';
import type { Outline } from './outline.js';
import { lineHeight, lineWidth, titleWidth } from './text-size.js';

export const padding = 8;
export const titleHeight = 24;
/** Room for the dot that marks an initial state. */
export const initialMark = 12;

export type Size = Pick<Box, 'width' | 'height'>;

export interface Route {
  points: Point[];
  /** The top left corner of its label, if it has one. */
  label?: Point;
}

/** Where everything goes. A link with no route has no arrow. */
export interface Sketch {
  boxes: Map<Outline, Box>;
  routes: Map<Link, Route>;
}

/** The room that a state's name and lines take. Its children go beside or below that. */
export function headingSize({ name, initial }: Outline, captions: Caption[]): Size {
  return {
    width: 2 * padding + Math.max(titleWidth(name) + (initial ? initialMark : 0), labelSize(captions).width),
    height: titleHeight + (captions.length ? captions.length * lineHeight + 3 : 0),
  };
}

export function labelSize(captions: Caption[]): Size {
  return { width: Math.max(0, ...captions.map(({ text }) => lineWidth(text))), height: captions.length * lineHeight };
}
