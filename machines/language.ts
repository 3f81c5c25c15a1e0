import { readLocale } from './protocol.js';

/** A text for every customer, or one for each language: `{ en: 'Which day?', 'zh-TW': '哪一天？' }`. */
export type Text = string | Readonly<Record<string, string>>;

/**
 * The tags among `available` that suit a reader of `language`, best first: the same tag, the same language (for
 * Chinese, the same script before the other), and then English.
 *
 * @example fallbackLanguages(['en', 'pt', 'zh-TW'], 'pt-BR') // ['pt', 'en']
 */
export function fallbackLanguages(available: readonly string[], language: string): string[] {
  const base = (tag: string): string => tag.toLowerCase().split('-')[0] ?? '';
  const tests: ((tag: string) => boolean)[] = [
    (tag) => tag.toLowerCase() === language.toLowerCase(),
    (tag) => base(tag) === 'zh' && readLocale(tag) === readLocale(language),
    (tag) => tag.toLowerCase() === base(language),
    (tag) => base(tag) === base(language),
    (tag) => base(tag) === 'en',
  ];
  return [...new Set(tests.flatMap((test) => available.filter(test)))];
}

/** The best wording of a text for a language. If it has neither that language nor English, its first wording. */
export function inLanguage(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  const [best = ''] = [...fallbackLanguages(Object.keys(text), language), ...Object.keys(text)];
  return text[best] ?? '';
}

/** Every wording of a text, in all its languages. */
export function wordingsOf(text: Text): string[] {
  return typeof text === 'string' ? [text] : Object.values(text);
}
