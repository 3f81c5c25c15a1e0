/**
 * An example, whose letters are fixed and whose digits vary, or a pattern with an example to show customers.
 *
 * @example 'TW-2026-000123'
 * @example { pattern: /#\d{4,6}/, example: '#10023' }
 */
export type OrderIdOption = string | { pattern: RegExp; example: string };

/** One order ID in a text, written as the shop writes it. */
export interface Mention {
  id: string;
  start: number;
  end: number;
}

export interface OrderIdFormat {
  example: string;
  /** The IDs in a text that has no invisible characters, however they are typed. */
  find(text: string): Mention[];
  /** The ID that a text stands for if it is nothing but an ID's number. */
  fromNumber(text: string): string | null;
}

const exampleShape = /^([a-z#][a-z#_/.-]*)?(\d+(?:[-_/.]\d+)*)$/i;
const longestId = 40;
/** What people type where the shop writes a hyphen, or nothing. */
const gap = '[-_/.#: 一]{0,3}';
const wordStart = String.raw`(?:(?<![a-z\d])|(?=#))`;
const wordEnd = String.raw`(?![a-z\d]|-\d)`;
const onlyNumber = /^[\s#"「]*(\d[\d /_.-]*?)[\s.。!"」]*$/;

/** Throws a RangeError that says what to pass instead. */
export function orderIdFormat(option: OrderIdOption): OrderIdFormat {
  const example = typeof option === 'string' ? option : option.example;
  const { source, flags, write } = typeof option === 'string' ? likeExample(option) : byPattern(option);
  const anywhere = new RegExp(`${wordStart}(?:${source})${wordEnd}`, `gi${flags}`);
  const prefix = example.replace(/\d.*/, '');

  const find = (text: string): Mention[] =>
    [...fold(text).matchAll(anywhere)]
      .filter(([typed]) => typed.length > 0 && typed.length <= longestId)
      .map((match) => ({ id: write(match), start: match.index, end: match.index + match[0].length }));
  const whole = (text: string): string | null =>
    find(text).find(({ start, end }) => end - start === text.length)?.id ?? null;

  if (whole(example) !== example) {
    throw new RangeError(
      `the example "${example}" must itself be a whole order ID, of at most ${longestId} characters`,
    );
  }
  return {
    example,
    find,
    fromNumber(text) {
      const number = text.length <= longestId ? onlyNumber.exec(fold(text))?.[1] : undefined;
      return number ? whole(prefix + number) : null;
    },
  };
}

/** Text pasted from a web page or an e-mail carries zero-width characters, also inside an ID. */
export function withoutInvisibles(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

interface Reader {
  source: string;
  flags: string;
  write(match: RegExpExecArray): string;
}

function likeExample(example: string): Reader {
  const [, prefix = '', number] = exampleShape.exec(example) ?? [];
  if (!number) {
    throw new RangeError(
      `"${example}" is not fixed letters followed by digits, as "#10023" and "TW-2026-000123" are. ` +
        "For any other shape pass { pattern: /[A-Z]{2}\\d{4}/, example: 'AB1234' }",
    );
  }
  // A # is all that marks "#10023" as an ID, but beside letters it may be left out.
  const words = prefix.match(/[a-z]+/gi) ?? prefix.match(/#/) ?? [];
  const groups = number.split(/\D/).map((digits) => String.raw`(\d{${digits.length}})`);
  return {
    source: [...words, ...groups].join(gap),
    flags: '',
    write: ([, ...digits]) => example.replace(/\d+/g, () => digits.shift() ?? ''),
  };
}

function byPattern({ pattern, example }: { pattern: RegExp; example: string }): Reader {
  const inCaseOfExample = (id: string): string => {
    if (example === example.toUpperCase()) return id.toUpperCase();
    return example === example.toLowerCase() ? id.toLowerCase() : id;
  };
  return {
    // Anchors suit a pattern that checks a form field; here it has to find an ID inside a sentence.
    source: pattern.source.replace(/(?<=^|\|)\^|(?<!\\)\$(?=$|\|)/g, ''),
    flags: pattern.flags.replace(/[^uv]/g, ''),
    write: ([typed]) => inCaseOfExample(typed),
  };
}

/** Full-width characters, dashes and spaces become ASCII, one for one, so that positions in the text still hold. */
function fold(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2015−ーｰ─﹘﹣]/g, '-')
    .replace(/[\t\u00a0\u2000-\u200a\u202f\u3000]/g, ' ');
}
