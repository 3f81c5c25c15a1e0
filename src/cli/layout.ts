import { showTime } from '../debug/show-value.js';
import { printable } from './output.js';

const wide =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;
const zeroWidth = /[\p{Mn}\p{Cf}]/gu;

/** `1 turn`, `12,400 turns`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** For stored text, such as an id, in which a line break could look like a new line of the report. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}

/** How many columns of a terminal the text fills. */
export function widthOf(text: string): number {
  return [...text.replace(zeroWidth, '')].length + (text.match(wide)?.length ?? 0);
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function clipped(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** Breaks at line feeds, and where a line would be too wide: after a space or a comma if there is one. */
export function wrapped(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (widthOf(paragraph) <= width) return [paragraph];
    const lines: string[] = [];
    let line = '';
    const words = paragraph.split(/(?<=[ ,])/).flatMap((word) => (widthOf(word) > width / 2 ? [...word] : word));
    for (const word of words) {
      if (line && widthOf(line + word) > width) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += word;
    }
    return [...lines, line];
  });
}

/** Rows in columns, each as wide as its widest cell. `alignFigures` aligns all but the first to the right. */
export function inColumns(rows: string[][], { alignFigures = false } = {}): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const align = (cell: string, column: number): string =>
    alignFigures && column
      ? padded('', (widths[column] ?? 0) - widthOf(cell)) + cell
      : padded(cell, widths[column] ?? 0);
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}

/** `2025-01-31 09:00:00`, in UTC. */
export function shortTime(time: number): string {
  return showTime(time)
    .replace('T', ' ')
    .replace(/\.\d+Z$/, '');
}
