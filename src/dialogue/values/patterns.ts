import { fold } from '../../../machines/phrases.js';

/** A pattern from a template whose line breaks and indentation are only layout. */
export function pattern(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw({ raw: template.raw.map((text) => text.replace(/\n */g, '')) }, ...parts), 'u');
}

export function everywhere(words: RegExp): RegExp {
  return new RegExp(words, 'gu');
}

/** A pattern's source for any of an author's words, singular or plural, with or without its hyphens. */
export function anyOf(words: readonly string[]): string {
  const sources = words
    .map((word) => fold(word).trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => {
      const stem = word
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replace(/^non(?=[ -])/, 'no[nt]?')
        .replace(/(?<=.)[\s_-]+(?=.)/g, '[ _-]?')
        .replace(/(?<=[a-z]{2})(?:ies|y|(?<!s)s)?$/, (ending) =>
          /^(ies|y)$/.test(ending) ? '(?:ys?|ies?)' : '(?:e?s)?',
        );
      const opening = /^[a-z]/.test(word) ? "(?<![a-z]'?)" : /^\d/.test(word) ? '(?<![a-z\\d]|\\d[:.])' : '';
      return opening + stem + (/[a-z\d]$/.test(word) ? '(?![a-z\\d]|[:.]\\d)' : '');
    });
  return `(?:${sources.join('|') || '(?!)'})`;
}
