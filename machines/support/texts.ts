import type { Locale } from '../protocol.js';
import { en } from './texts/en.js';
import { zhCN } from './texts/zh-cn.js';
import { zhTW } from './texts/zh-tw.js';

/** All that the assistant says. A name in braces, such as `{orderId}`, is filled in. */
export type Texts = Record<keyof typeof en, string>;
export type TextsByLocale = Record<Locale, Texts>;
export type TextOverrides = Partial<Record<Locale, Partial<Texts>>>;

export function textsWith(overrides: TextOverrides = {}): TextsByLocale {
  const merged = (texts: Texts, own: Partial<Texts> = {}): Texts => ({
    ...texts,
    ...Object.fromEntries(Object.entries(own).filter(([, text]) => text !== undefined)),
  });
  return {
    en: merged(en, overrides.en),
    'zh-TW': merged(zhTW, overrides['zh-TW']),
    'zh-CN': merged(zhCN, overrides['zh-CN']),
  };
}
