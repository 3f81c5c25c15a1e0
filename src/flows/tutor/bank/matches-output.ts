import { significantLines } from '../../../python/printed-text.js';
import { halfWidth } from '../../../python/punctuation.js';

const opening =
  /^\s*(?:i think )?(?:(?:it |this |the code )?(?:will |would )?(?:prints?|outputs?)|(?:the |my )?(?:output|answer|result)(?: is| will be)?|it['’]?s|it is)[:：\s]+|^\s*(?:我[覺觉]得|[應应][該该])?(?:[會会]?(?:[輸输]出|印出|打印)|答案|[結结]果|是)(?:[結结]果)?[是為为]?[:：\s]*/i;

/** What an unsure learner puts around a prediction: "not sure, maybe 3?", 可能是 3 吧. */
const doubtBefore =
  /^(?:(?:i don['’]?t know|idk|(?:i['’]?m )?not sure|hmm|but|maybe|perhaps|probably|is it|i (?:think|guess))[\s,.]+|(?:我?不太?[知確确][道定]|可能|也[許许]|大概|我猜|是不是)[\s，,]*){1,4}/i;
const doubtAfter = /(?:,? (?:i think|i guess|maybe|right)|[，,]?[對对]?[吧嗎吗])?[?？]{0,3}$/i;

/**
 * A prediction as typed, without its doubt, and without all the words around it. A full stop goes only if it ends a
 * sentence, since `8.` is a float.
 */
export function readingsOf(answer: string): [typed: string, sure: string, bare: string] {
  const sure = answer.trim().replace(doubtBefore, '').replace(doubtAfter, '');
  const rest = sure.replace(opening, '');
  return [answer, sure, answer.trim().startsWith(rest) ? rest : rest.replace(/[.。]$/, '').replace(doubtAfter, '')];
}

/**
 * Whether a learner predicted `output`. What is not the point is forgiven: an opening such as "It prints", a code
 * fence, line endings, space around the answer and at the ends of lines, full-width characters, and the spacing and kind
 * of quotes inside a list, tuple, set or dictionary.
 * Everything else counts: `2` is not `2.0`, `true` is not `True`, and `'a'` is not `a`.
 */
export function matchesOutput(answer: string, output: string): boolean {
  const expected = canonical(output);
  const typed = answer.replace(/\r\n?/g, '\n');
  // A full-width comma or colon is drawn with a space after it, so nobody types one.
  const spaced = typed.replace(/[，：](?! )/g, '$& ');
  const readings = [typed, spaced].flatMap((text) => [text, text.replace(opening, '')]).map(unfenced);
  return [typed, ...readings].some((reading) => canonical(reading) === expected);
}

function unfenced(answer: string): string {
  const text = answer.trim();
  const fence = /^(`{3,}|~{3,})[\w-]*[ \t]*\n([\s\S]*?)\1$/.exec(text) ?? /^(`{1,3})([^`]+)\1$/.exec(text);
  return fence?.[2] ?? answer;
}

function canonical(text: string): string {
  const printed = significantLines(halfWidth(text));
  const indent = Math.min(...printed.filter(Boolean).map((line) => line.search(/\S/)));
  return printed.map((line) => canonicalLine(line.slice(indent))).join('\n');
}

/** Inside brackets, gives every string the same quotes and drops the space beside punctuation. */
function canonicalLine(line: string): string {
  const quoted = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/y;
  let result = '';
  let depth = 0;
  for (let position = 0; position < line.length; position++) {
    const character = line.charAt(position);
    quoted.lastIndex = position;
    const [string] = (depth > 0 && quoted.exec(line)) || [];
    if (string) {
      result += `'${string.slice(1, -1).replace(/\\(['"])/g, '$1')}'`;
      position += string.length - 1;
      continue;
    }
    if ('[({'.includes(character)) depth++;
    if ('])}'.includes(character) && depth > 0) depth--;
    const besidePunctuation = /[[({,:]/.test(result.slice(-1)) || /[\])},: ]/.test(line.charAt(position + 1));
    if (!(depth > 0 && character === ' ' && besidePunctuation)) result += character;
  }
  return result;
}
