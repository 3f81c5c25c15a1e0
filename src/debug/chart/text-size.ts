export const fontSize = { title: 13, line: 11 } as const;
export const lineHeight = 13;

/** Widths in ems, a little over Helvetica's and Arial's. No font is read, so a layout is the same on every machine. */
const widths: [RegExp, number][] = [
  [/[ijl'|]/, 0.24],
  [/[ftI .,:;![\]/]/, 0.29],
  [/[r()-]/, 0.35],
  [/[cksvxyzJ]/, 0.51],
  [/[mMW]/, 0.88],
  [/[A-Zw]/, 0.72],
  [/[ -~]/, 0.57],
];

export function lineWidth(text: string): number {
  return Math.ceil(ems(text) * fontSize.line);
}

export function titleWidth(text: string): number {
  const boldness = 1.09;
  return Math.ceil(ems(text) * fontSize.title * boldness);
}

function ems(text: string): number {
  return [...text].reduce((sum, character) => sum + (widths.find(([kind]) => kind.test(character))?.[1] ?? 1), 0);
}
