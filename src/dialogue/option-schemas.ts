/** The parts from which the options of forms and flows are checked. Each message says what the value must be. */

import { z } from 'zod';
import type { Text } from '../../machines/language.js';
import { isBlank } from '../../machines/yes-no.js';
import { describeIssues, messageOf, TurnstateError } from '../runtime/errors.js';
import { isLanguageTag } from './faq/faq.js';

export const aFunction = z.custom((value) => typeof value === 'function', 'must be a function');
export const someWords = z.string('must be a text').refine((text) => !isBlank(text), 'must not be empty');

const isWords = (value: unknown): boolean => someWords.safeParse(value).success;
export const aText = z.custom<Text>((value) => {
  if (typeof value !== 'object' || value === null) return isWords(value);
  const wordings = Object.entries(value);
  return wordings.length > 0 && wordings.every(([tag, text]) => isLanguageTag(tag) && isWords(text));
}, "must be a text that is not empty, or one for each language, such as { en: '…', 'zh-TW': '…' }");

const fraction = 'must be a number from 0 to 1, such as 0.7';
export const aThreshold = z.number(fraction).min(0, fraction).max(1, fraction);

const tenYears = 10 * 365 * 24 * 60 * 60 * 1000;
export const anExpiry = z.custom(
  (ms) => typeof ms === 'number' && ms >= 1 && (ms <= tenYears || ms === Number.POSITIVE_INFINITY),
  'must be a number of milliseconds from 1 up to ten years, or Infinity for never',
);

/** A schema from a check that throws its own explanation. */
export function passing<T>(schema: z.ZodType<T>, check: (value: T) => unknown): z.ZodType {
  return schema.superRefine((value, context) => {
    try {
      check(value);
    } catch (error) {
      context.addIssue(messageOf(error).replace(/\.$/, ''));
    }
  });
}

/** Throws `invalid_options`, so that a mistake shows at start-up and not in front of a customer. */
export function checkOptions(schema: z.ZodType, options: unknown, opening: string): void {
  const { error } = schema.safeParse(options ?? {});
  if (error) throw new TurnstateError('invalid_options', `${opening} ${describeIssues(error)}.`);
}
