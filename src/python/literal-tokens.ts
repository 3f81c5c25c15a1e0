export interface Token {
  type: 'string' | 'number' | 'name' | 'symbol' | 'end';
  text: string;
}

/** A Python string from quote to quote, without its prefix. */
export const quotedText = /"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*'/s;

const digits = String.raw`\d(?:_?\d)*`;
const decimal = String.raw`(?:${digits}(?:\.(?:${digits})?)?|\.${digits})(?:e[+-]?${digits})?`;
const tokenPattern = new RegExp(
  [
    String.raw`(?<blank>\s+|#[^\n]*)`,
    `(?<string>(?:rb|br|[rbu])?(?:${quotedText.source}))`,
    String.raw`(?<number>0x[\da-f_]+|0o[0-7_]+|0b[01_]+|${decimal}j?|(?:inf|nan)j?\b)`,
    String.raw`(?<name>[\p{L}_][\p{L}\d_]*)`,
    '.',
  ].join('|'),
  'gisu',
);

const escapePattern = /\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/gs;
const simpleEscapes: Record<string, string> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, groups = {} } of source.replace(/\r\n?/g, '\n').matchAll(tokenPattern)) {
    if (groups.blank) continue;
    const type = (['string', 'number', 'name'] as const).find((name) => groups[name]) ?? 'symbol';
    // Going on would search for the closing quote again from every later one.
    if (text === '"' || text === "'") throw new Error('a string is not closed');
    tokens.push({ type, text });
  }
  return tokens;
}

export function readNumber(token: string): { value: number | bigint; imaginary: boolean } {
  const text = token.toLowerCase().replaceAll('_', '');
  if (/^(0[xob].+|\d+)$/.test(text)) return { value: BigInt(text), imaginary: false };
  return { value: Number.parseFloat(text.replace('inf', 'Infinity')), imaginary: text.endsWith('j') };
}

export function readString(token: string): { value: string; bytes: boolean } {
  const start = token.search(/['"]/);
  const prefix = token.slice(0, start).toLowerCase();
  const quoteLength = /^('''|""")/.test(token.slice(start)) ? 3 : 1;
  const body = token.slice(start + quoteLength, -quoteLength);
  const bytes = prefix.includes('b');
  if (prefix.includes('r')) return { value: body, bytes };
  return { value: body.replace(escapePattern, (_, code: string) => readEscape(code, bytes)), bytes };
}

function readEscape(code: string, bytes: boolean): string {
  if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
  if (!(bytes ? /^x/ : /^[xuUN]/).test(code)) return simpleEscapes[code] ?? `\\${code}`;
  if (code.length === 1) throw new Error(`its \\${code} escape cannot be read; write the character itself`);
  return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
}
