import type { TextName as DialogueText } from '../dialogue/settings.js';
import { fallbackLanguages } from '../language.js';
import type { Locale } from '../protocol.js';
import { en } from './texts/en.js';
import { zhCN } from './texts/zh-cn.js';
import { zhTW } from './texts/zh-tw.js';

/** All that support says of its own. A name in braces, such as `{orderId}`, is filled in. */
export type Texts = Record<keyof typeof en, string>;

type Replaced = Partial<Record<keyof Texts | DialogueText, string>>;
/** For each language tag, any of support's texts, and of those that it shares with forms. */
export type TextOverrides = Partial<Record<Locale, Replaced>> | Record<string, Replaced | undefined>;

const builtIn: Record<string, Texts> = { en, 'zh-TW': zhTW, 'zh-CN': zhCN };

/** Gives the texts of a language. One that is missing comes from the nearest language that has it, and last from English. */
export function textsWith(overrides: TextOverrides = {}): (language: string) => Texts {
  const own: Record<string, Replaced | undefined> = overrides;
  const tags = Object.keys({ ...own, ...builtIn });
  const merged = (language: string): Texts => {
    const layers = fallbackLanguages(tags, language).flatMap((tag) => [own[tag] ?? {}, builtIn[tag] ?? {}]);
    const entries = layers.toReversed().flatMap((layer) => Object.entries(layer));
    return Object.fromEntries(entries.filter(([, text]) => text !== undefined)) as Texts;
  };
  // Callers choose the language, so only the tags known in advance are kept.
  const known = new Map(tags.map((tag) => [tag, merged(tag)]));
  return (language) => known.get(language) ?? known.get(fallbackLanguages(tags, language)[0] ?? 'en') ?? en;
}
