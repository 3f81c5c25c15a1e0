import type { Locale } from '../../machines/protocol.js';

/** How a prompt names each locale. Models follow a name more reliably than a tag. */
export const languageNames: Record<Locale, string> = {
  en: 'English',
  'zh-TW': 'Traditional Chinese (Taiwan)',
  'zh-CN': 'Simplified Chinese',
};
