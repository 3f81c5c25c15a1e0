/** Numbers as people write prices: `1,299.50`, `1.5k`, `two hundred`, `一千五`, `2萬5`. Expects lower case. */

const englishNumbers = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
    .split(' ')
    .map((word, index) => [word, index + 1] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, index) => [word, 10 * (index + 2)] as const),
]);
const chineseDigits = '零一二三四五六七八九';
const chineseUnits: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 萬: 10_000, 万: 10_000 };

const digits = String.raw`\d+(?:,\d{3}(?!\d))*(?:\.\d+|,\d\d(?!\d))?`;
const englishWord = String.raw`(?:${[...englishNumbers.keys()].join('|')}|hundred|thousand|grand)\b`;
const chinese = String.raw`(?:${digits} ?(?=[百千萬万]))?[零一二兩两三四五六七八九十百千萬万][\d零一二兩两三四五六七八九十百千萬万]*`;
const english = String.raw`\b(?:a )?${englishWord}(?:(?:[ -]|(?<=hundred) and )${englishWord})*`;

/** The source of a regular expression that matches one amount. */
export const amountPattern = String.raw`(?:${chinese}|${digits}(?:k(?![a-z])| (?:k|hundred|thousand|grand)\b)?|${english})`;

/** The value of a text that `amountPattern` matched. */
export function readAmount(written: string): number {
  const text = written.replace(/,(?=\d{3})/g, '').replace(',', '.');
  return /\p{Script=Han}/u.test(text) ? readChinese(text) : readEnglish(text);
}

function readEnglish(text: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of text.match(/[\d.]+|[a-z]+/g) ?? []) {
    if (word === 'hundred') rest = (rest || 1) * 100;
    else if (['k', 'thousand', 'grand'].includes(word)) [thousands, rest] = [(rest || 1) * 1000, 0];
    else rest += englishNumbers.get(word) ?? (Number(word) || 0);
  }
  return Math.round((thousands + rest) * 100) / 100;
}

function readChinese(text: string): number {
  let total = 0;
  let digit = 0;
  let lastUnit = 10;
  for (const part of text.replace(/[兩两]/g, '二').match(/[\d.]+|\S/g) ?? []) {
    const unit = chineseUnits[part];
    if (unit) {
      total = unit === 10_000 ? (total + digit || 1) * unit : total + (digit || 1) * unit;
      [digit, lastUnit] = [0, unit];
    } else if (part === '零') {
      lastUnit = 10;
    } else {
      // Of two digits in a row, as in 兩三千, the second is the top of a range.
      digit = chineseDigits.includes(part) ? chineseDigits.indexOf(part) : Number(part);
    }
  }
  // A last digit takes the next unit down: 一千五 is 1500.
  return Math.round(total + (digit < 10 ? (digit * lastUnit) / 10 : digit));
}
