import { isClose } from './plain-value.js';

const decimalNumber = /((?<![\d.])\d+\.\d+(?:e[-+]\d+)?)/;
/** So many decimal places come from a float that was printed unrounded, such as 0.30000000000000004. */
const unroundedNumber = /\.\d{9}/;

/** Standard input in which the last line is ended too, as it is when a user presses Enter. */
export function asLines(input: string): string {
  return input.replace(/\r\n?/g, '\n').replace(/(?<=[^\n])$/, '\n');
}

/** The lines of an output, without space at their ends and without the blank lines before and after them. */
export function significantLines(output: string): string[] {
  const lines = output.split(/\r?\n/).map((line) => line.trimEnd());
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
}

/** The number of the first significant line that is not as expected, or undefined if the outputs match. */
export function firstDifferentLine(actual: string, expected: string): number | undefined {
  const [printed, wanted] = [significantLines(actual), significantLines(expected)];
  const longer = printed.length > wanted.length ? printed : wanted;
  const index = longer.findIndex((_, at) => !sameLine(printed[at] ?? '', wanted[at] ?? ''));
  return index < 0 ? undefined : index + 1;
}

/** Rounding errors are forgiven, but not a format: `2.5` is not `2.50`. */
function sameLine(actual: string, expected: string): boolean {
  const [printed, wanted] = [actual.split(decimalNumber), expected.split(decimalNumber)];
  if (printed.length !== wanted.length) return false;
  return wanted.every((part, index) => {
    const other = printed[index] ?? '';
    const unrounded = index % 2 === 1 && (unroundedNumber.test(part) || unroundedNumber.test(other));
    return part === other || (unrounded && isClose(Number(other), Number(part)));
  });
}
