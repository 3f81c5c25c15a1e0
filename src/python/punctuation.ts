import { quotedText } from './literal-tokens.js';

/** What a Chinese input method or a tablet types in place of ASCII, besides the full-width forms. */
const lookalikes: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '【': '[',
  '】': ']',
  '。': '.',
  '、': ',',
  '−': '-',
};

/** These mean something else in a text, but in code they can only be meant as operators or quotes. */
const lookalikesInCode: Record<string, string> = {
  '《': '<',
  '》': '>',
  '—': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '„': '"',
  '「': '"',
  '」': '"',
  '『': "'",
  '』': "'",
};

const doubleQuote = '["“”„＂「」]';
const singleQuote = "['‘’＇『』]";
/** Between two letters, a curly single quote is an apostrophe and closes nothing: ‘It’s late’. */
const notApostrophe = '(?!(?<=[A-Za-z])’[A-Za-z])';

// The order matters: a string that Python can read comes first, and keeps any curly quotes inside it. An unclosed
// string runs to the end of its line, so that no text is scanned twice.
const token = new RegExp(
  [
    `(?<valid>${quotedText.source})`,
    String.raw`(?<long>${doubleQuote}{3}(?:\\.|[^\\])*?${doubleQuote}{3}|${singleQuote}{3}(?:\\.|[^\\])*?${singleQuote}{3})`,
    String.raw`(?<short>${doubleQuote}(?:\\.|[^\\\n])*?${doubleQuote}|${singleQuote}(?:\\.|[^\\\n])*?${notApostrophe}${singleQuote})`,
    String.raw`(?:[#＃]|${doubleQuote}|${singleQuote})[^\n]*`,
    '[^ -~]',
  ].join('|'),
  'gs',
);

/** Replaces full-width and curly characters with ASCII. NFKC alone would also make `x²` equal to `x2`. */
export function halfWidth(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[！-～\u3000\u00a0]/g, (character) => character.normalize('NFKC'))
    .replace(/[‘’“”【】。、−]/g, (character) => lookalikes[character] ?? character);
}

/** Mends the punctuation of code and the quotes around its strings. Comments and the text in strings are kept. */
export function withAsciiPunctuation(source: string): { code: string; mended: { character: string; ascii: string }[] } {
  const replaced = new Map<string, string>();
  const mend = (text: string): string =>
    text.replace(/[^ -~]/g, (character) => {
      const ascii = lookalikesInCode[character] ?? halfWidth(character);
      if (ascii !== character) replaced.set(character, ascii);
      return ascii;
    });

  const code = source.replace(token, (text: string, valid?: string, long?: string, short?: string) => {
    if (valid) return text;
    if (!long && !short) return mend(text.charAt(0)) + text.slice(1);
    const size = long ? 3 : 1;
    const opening = mend(text.slice(0, size));
    // A keyboard that curled the outer quotes also curled the inner ones, as in f“{ages[‘Mei’]}”.
    const body = text.slice(size, -size).replace(opening.startsWith('"') ? /[‘’]/g : /[“”]/g, mend);
    return opening + body + mend(text.slice(-size));
  });
  return { code, mended: [...replaced].map(([character, ascii]) => ({ character, ascii })) };
}
