import type { Value } from './value.js';

/** The Python literal that a case expects, spelt as the teacher spelt it. */
export function readExpected(value: Value): string {
  return value.style === 'bracketed' ? value.spelling : value.text();
}
