import { fallbackLanguages } from '../../language.js';
import { fill } from '../../placeholders.js';
import { type Locale, locales } from '../../protocol.js';
import { en, type requiredTexts } from './en.js';
import { zhCN } from './zh-cn.js';
import { zhTW } from './zh-tw.js';

export type TextName = keyof typeof en;

/** The texts of the tutor in one language. `{name}` in a text is filled in. */
export type TutorTexts = Record<keyof typeof requiredTexts, string> & Partial<Record<TextName, string>>;

type ByLanguage = Record<string, Partial<TutorTexts> | undefined>;

/** Texts by BCP 47 tag. The first form also accepts an interface, which has no index signature. */
export type TextOverrides = Partial<Record<Locale, Partial<TutorTexts>>> | ByLanguage;

export type Words = (name: TextName, values?: Record<string, string | number>) => string;

/** Gives the words for the sender of a message, or for a context that has kept their language. */
export type Wording = (reader: { locale: Locale; language?: string | undefined }) => Words;

export const defaultTexts: Record<Locale, typeof en> = { en, 'zh-TW': zhTW, 'zh-CN': zhCN };

/** Each text comes from the nearest language that has it, and in the end from English. */
export function tutorWording(overrides: TextOverrides = {}): Wording {
  const own: ByLanguage = overrides;
  const builtIn: ByLanguage = defaultTexts;
  const available = [...new Set([...Object.keys(own), ...locales])];
  return ({ locale, language = locale }) => {
    // A built-in locale has every text, so there is nothing to fall back to.
    const tags = language === locale ? [locale] : fallbackLanguages(available, language);
    return (name, values) => {
      const text = tags.map((tag) => own[tag]?.[name] ?? builtIn[tag]?.[name]).find(Boolean) ?? en[name];
      return values ? fill(text, values) : text;
    };
  };
}
