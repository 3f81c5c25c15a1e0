import chinese from 'nzh/cn';

const belowTwenty =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ordinals =
  'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const scales: Partial<Record<string, number>> = { dozen: 12, hundred: 100, thousand: 1000 };
const scalesOfDigits: typeof scales = { ...scales, k: 1000, grand: 1000, million: 1e6, 百: 100, 千: 1000, 万: 10_000 };

// Many patterns include these, and V8 is slow to compile long ones, so the words are spelled compactly.
const digitWord = '(?:one|two|three|four|five|six|seven|eight|nine)';
const belowHundred = `(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -]?${digitWord})?|(?:thir|four|fif|six|seven|eigh|nine)teen|eleven|twelve|ten|zero|${digitWord})`;
const english = `(?<![a-z])(?:(?:${digitWord}|a) (?:hundred|thousand)(?: and)? )*(?:${belowHundred}|(?:half )?a(?= [dht]))(?: (?:dozen|hundred|thousand))?(?<!\\ba)(?=ish|[ap]m\\b|[^a-z]|$)`;
/** 週三十點 is ten on Wednesday, so a weekday's numeral starts no number. */
const han = `(?<!(?:周|星期|礼拜)(?=[一二三四五六]))[零〇一二两俩三四五六七八九十][零〇一二两三四五六七八九十百千万]{0,11}`;

/** A pattern's source for a whole number in digits, English words or Chinese numerals. */
export const whole = `(?:(?<![\\da-z]|\\d[.,](?=\\d{3})|\\d[.:/])\\d+(?!\\d|\\.\\d+k)|${english}|${han})`;
/** The same, with decimals, thousands separators, a minus sign, a half, and a scale as in 1.5k or 2萬5. */
export const numeral = `(?:(?:(?<![\\da-z█]|\\d[.:/])[-−]?(?:(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?|(?<![\\p{L}.])\\.\\d+)(?!\\d|\\.\\d)(?: ?(?:k|dozen|hundred|thousand|grand|million)\\b|[百千万]\\d?(?!\\d))?|${whole})(?: and a half\\b)?)`;

/** The same for an English ordinal that may be a day of the month. */
export const ordinal = `(?:\\d\\d?(?:st|nd|rd|th)|(?:twenty[ -]?|thirty[ -]?)?(?:${ordinals.join('|')}|thirtieth))\\b`;

/** A pattern's source for numbers of which `numeral` would read only a part: 1,5 or 1 1/2 or "one point five". */
export const unclearNumber = [
  String.raw`(?<![\d,.])(?:\d+,\d\d?(?:,\d+)*|\d{1,3}(?:\.\d{3})*\.000|\d{1,3}(?: 000)+|\d+ ?(?:\d[/⁄]\d+|[¼½¾])|\d+[万千]\d+[千百]\d*|\d+ ?[x×*] ?\d+)(?!\d)`,
  String.raw`(?:\b(?:negative|point|half a(?! dozen)|half of) |负|零下|分之)${whole}`,
  String.raw`(?:${whole})(?: point ${whole}| and a (?:quarter|third)|(?<=[a-z]) (?:million|grand|k)\b| (?:billion|thirds?|quarters?)\b|分之${whole}|[个杯份]?半|成(?!人))`,
].join('|');

/** NaN for what is no single number, such as 三四 ("three or four"). */
export function toNumber(text: string): number {
  if (text.endsWith(' and a half')) {
    const number = toNumber(text.replace(' and a half', ''));
    // "A dozen and a half" is not 12.5.
    return number >= 0 && number < 12 ? number + 0.5 : Number.NaN;
  }
  const digits = text.replace('−', '-').replaceAll(',', '');
  const [, count, word = '', tenths = 0] = /^(-?[\d.]+) ?(\D+)(\d)?$/.exec(digits) ?? [];
  const scale = scalesOfDigits[word];
  if (scale) return Math.round((Number(count) + Number(tenths) / 10) * scale);
  if (/\d/.test(text)) return Number(digits.replace(/[a-z ]/g, ''));
  return /[a-z]/.test(text) ? fromEnglish(text) : fromChinese(text);
}

/** Both numbers of 三四 ("three or four"), or else the only one. */
export function toNumbers(text: string): number[] {
  return (/^[一二两三四五六七八九]{2}$/.test(text) ? [...text] : [text]).map(toNumber).filter(Number.isFinite);
}

const englishWord = new RegExp(
  [...tens, 'thirtieth', ...ordinals.toReversed(), ...belowTwenty.toReversed(), ...Object.keys(scales)].join('|'),
  'g',
);

function fromEnglish(text: string): number {
  let thousands = 0;
  let rest = 0;
  for (const [word] of text.matchAll(englishWord)) {
    const scale = scales[word];
    if (scale) rest = (rest || 1) * scale;
    else if (word === 'thirtieth') rest += 30;
    else
      rest += tens.includes(word)
        ? (tens.indexOf(word) + 2) * 10
        : Math.max(belowTwenty.indexOf(word), ordinals.indexOf(word));
    if (scale === 1000) [thousands, rest] = [rest, 0];
  }
  return (thousands + rest) / (text.startsWith('half') ? 2 : 1);
}

function fromChinese(text: string): number {
  if (/[^零〇十百千万]{2}/.test(text)) return Number.NaN;
  // Speech leaves out the last unit: 兩百五 is 250.
  const spelledOut = text
    .replace(/[两俩]/g, '二')
    .replaceAll('〇', '零')
    .replace(/([百千万])[一二三四五六七八九]$/, (ending, unit: string) => ending + '十百千'['百千万'.indexOf(unit)]);
  return Number(chinese.decodeS(spelledOut));
}
