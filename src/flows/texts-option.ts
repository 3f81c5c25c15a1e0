import { z } from 'zod';
import { placeholdersOf } from '../../machines/placeholders.js';
import { locales } from '../../machines/protocol.js';

/** The schema of a flow's `texts` option: for each locale, any of the texts that `defaults` names. */
export function textsOption(defaults: Record<string, string>): z.ZodType {
  // Built only if the option is given, which keeps it out of most starts.
  const build = (): z.ZodType => {
    const texts = Object.entries(defaults).map(([name, original]) => [name, replacementFor(original).optional()]);
    const inLocale = z.strictObject(Object.fromEntries(texts)).optional();
    return z.strictObject(Object.fromEntries(locales.map((locale) => [locale, inLocale])), {
      error: (issue) =>
        `must be keyed by locale (${locales.join(', ')})${issue.code === 'unrecognized_keys' ? `, and not by ${issue.keys.join(', ')}` : ''}`,
    });
  };
  return z.lazy(build).optional();
}

/** A text may leave out a placeholder of the original, but one that it invents would never be filled in. */
function replacementFor(original: string): z.ZodType {
  const known = placeholdersOf(original);
  return z
    .string('must be a string')
    .min(1, 'must not be empty')
    .refine(
      (own) => placeholdersOf(own).every((placeholder) => known.includes(placeholder)),
      known.length ? `can fill in only ${known.join(' and ')}` : 'has no placeholder to fill in',
    );
}
