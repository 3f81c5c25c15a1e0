import type { Caption } from './captions.js';
import type { Size } from './geometry.js';
import type { Outline } from './outline.js';

export const fontSize = { title: 13, line: 11 } as const;
export const lineHeight = 13;
export const titleHeight = 24;
export const padding = 8;
/** Room for the dot that marks an initial state. */
export const initialMark = 12;

/** In ems, a little wider than Helvetica and Arial. No font is read, so a layout is the same on every computer. */
const widths: [RegExp, number][] = [
  [/[ijl'|]/, 0.24],
  [/[ftI .,:;![\]/]/, 0.29],
  [/[r()-]/, 0.35],
  [/[cksvxyzJ]/, 0.51],
  [/[mMW]/, 0.88],
  [/[A-Zw]/, 0.72],
  [/[ -~]/, 0.57],
];

/** The size of a state's name and captions. Its children go beside or below them. */
export function headingSize({ name, initial }: Outline, captions: Caption[]): Size {
  const boldness = 1.09;
  const titleWidth = textWidth(name, fontSize.title * boldness) + (initial ? initialMark : 0);
  return {
    width: 2 * padding + Math.max(titleWidth, ...captions.map(({ text }) => textWidth(text, fontSize.line))),
    height: titleHeight + (captions.length ? captions.length * lineHeight + 3 : 0),
  };
}

function textWidth(text: string, size: number): number {
  const ems = [...text].reduce((sum, character) => sum + (widths.find(([kind]) => kind.test(character))?.[1] ?? 1), 0);
  return Math.ceil(ems * size);
}
