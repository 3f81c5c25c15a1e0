import { fill } from '../../placeholders.js';
import type { Locale } from '../../protocol.js';
import { en } from './en.js';
import { zhCN } from './zh-cn.js';
import { zhTW } from './zh-tw.js';

export type TextName = keyof typeof en;

/** Every text of the tutor in one locale. `{name}` in a text is filled in. */
export type TutorTexts = Record<TextName, string>;
export type TextOverrides = Partial<Record<Locale, Partial<TutorTexts>>>;

export type Words = (name: TextName, values?: Record<string, string | number>) => string;
export type Wording = Record<Locale, Words>;

export const defaultTexts: Record<Locale, TutorTexts> = { en, 'zh-TW': zhTW, 'zh-CN': zhCN };

export function tutorWording(overrides: TextOverrides = {}): Wording {
  const wordsIn =
    (locale: Locale): Words =>
    (name, values) => {
      const text = overrides[locale]?.[name] ?? defaultTexts[locale][name];
      return values ? fill(text, values) : text;
    };
  return { en: wordsIn('en'), 'zh-TW': wordsIn('zh-TW'), 'zh-CN': wordsIn('zh-CN') };
}
