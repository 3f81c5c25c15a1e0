import { z } from 'zod';
import { placeholdersOf } from '../../machines/placeholders.js';
import { readLanguage } from '../../machines/protocol.js';

/** The schema of a flow's `texts` option: for any language, any of the texts that `defaults` names. */
export function textsOption(defaults: Record<string, string>): z.ZodType {
  // Built only if the option is given, which keeps it out of most starts.
  const build = (): z.ZodType => {
    const texts = Object.entries(defaults).map(([name, original]) => [name, replacementFor(original).optional()]);
    const inLanguage = z.strictObject(Object.fromEntries(texts), {
      error: ({ code }) => (code === 'invalid_type' ? keyedByLocale : undefined),
    });
    return z.record(z.string().refine(isLanguageKey), inLanguage.optional(), {
      error: ({ code, input }) => {
        const canonical = code === 'invalid_key' && readLanguage(String(input));
        return canonical && isLanguageKey(canonical) ? `must be written ${canonical}` : keyedByLocale;
      },
    });
  };
  return z.lazy(build).optional();
}

const keyedByLocale = "must be keyed by locale and then by a text's name, as in { en: { … }, 'pt-BR': { … } }";

/** Only the canonical spelling is accepted, since that is what `event.language` is compared with. */
function isLanguageKey(key: string): boolean {
  return /^[a-z]{2,3}(-|$)/.test(key) && readLanguage(key) === key;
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
