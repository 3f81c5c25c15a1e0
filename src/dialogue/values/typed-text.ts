/** Values that are kept as the customer typed them: free text, and whatever fits a field's pattern. */
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { fold, narrow } from '../../../machines/phrases.js';
import { isLabelled, labelsOf } from './cues.js';
import { anyOf, pattern } from './patterns.js';
import { fieldsOfKind, type ValueRequest } from './request.js';
import type { Scan, Span } from './scan.js';

const dateOrTime = /^(?:\d{1,4}[-/]\d\d?[-/]\d{1,4}|\d\d?(?::\d\d)? ?[ap]m|\d+(?:st|nd|rd|th))$/i;

/** Unless it was asked for or is labelled, a match must look like a code, an address or a long number. */
export function findPatterns(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'pattern');
  const typed = narrow(scan.message);
  for (const field of fields.toSorted((a, b) => Number(b.name === request.asked) - Number(a.name === request.asked))) {
    for (const { value, ...span } of matchesOf(field.pattern, typed)) {
      const isDistinctive = /@|\d.*[a-z]|[a-z].*\d|(?:\d\D?){7}/i.test(value) && !dateOrTime.test(value);
      // Any word of a sentence may fit a pattern of letters, so such an answer stands alone or is in capitals.
      const words = typed.slice(span.start, span.end);
      const isAnswer =
        field.name === request.asked && (/\d|^[^a-z]{2,}$/.test(words) || words === answerIn(typed, field));
      if (!scan.isUnread(span) || !(isDistinctive || isAnswer || isLabelled(scan, span, field, request))) continue;
      const alike = fields.filter((other) => other.pattern.source === field.pattern.source);
      scan.add(span, { fields: alike, read: () => ({ value }) });
    }
  }
}

/** Where a pattern for a whole value fits within a text. "ab-1234" is given the letter case that the pattern wants. */
function matchesOf({ source, flags }: RegExp, text: string): (Span & { value: string })[] {
  const unanchored = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]|[$^]/g, (part) => (part.length > 1 ? part : ''));
  const exactly = new RegExp(`^(?:${unanchored})$`, flags.replace(/[gy]/g, ''));
  const anywhere = new RegExp(`(?<![A-Za-z0-9])(?:${unanchored})(?![A-Za-z0-9])`, `${flags.replace(/[giy]/g, '')}gi`);
  // Chinese has no spaces, so a pattern such as \S+@\S+ would take in the sentence around an address.
  const searched = /\p{Script=Han}|\\[pu]/u.test(source) ? text : text.replace(/[\p{Script=Han}。、]/gu, '\n');
  return [...searched.matchAll(anywhere)].flatMap(({ index, 0: match }) => {
    const bare = match.trim().replace(/[.,;!?]+$/, '');
    const value = [bare, bare.toUpperCase(), bare.toLowerCase(), match.trim()].find((words) => exactly.test(words));
    const start = index + match.length - match.trimStart().length;
    return value ? { start, end: start + value.length, value } : [];
  });
}

const namesSomeone = ({ name, labels }: FieldShape) =>
  [name, ...labels].some((word) => /name|姓名|名字|大名/i.test(word));
const ownName = `\\b(?:under the name(?: of)?|in the name of|under(?= [a-z]+(?: [a-z]+)?\\s*(?:$|[,.;]| please))(?! (?:the|an?|my|our)\\b)) |我叫|(?:我|敝|免贵)姓`;
const endOfName = `[,;!?。\\n]|(?<!\\b(?:mr|mrs|ms|dr|[a-z]))\\.(?: |$)| (?:and|for|at|on|please|instead|not|today|tomorrow|tonight)\\b`;

/** A longer text is not one that a customer would type again in order to deny it. */
const longestDenied = 60;

/** "Name: Ann", "change the name to Bob", 我叫小明, and "Anne, not Ann". */
export function findLabelledText(scan: Scan, request: ValueRequest): void {
  const nextLabel = `[,.] ?(?:${request.fields.map(labelsOf).join('|')}) ?:`;
  for (const field of fieldsOfKind(request, 'text')) {
    const label = labelsOf(field);
    const end = namesSomeone(field) ? endOfName : `[;\\n]|${nextLabel}`;
    const value = `(?! ?(?:wrong|incorrect|not\\b|misspel|spel|错|不对|什么))(?<value>[^█]+?)(?=█|$|${end})`;
    const current = String(request.values[field.name] ?? '');
    const held = anyOf(current.length <= longestDenied ? [current] : []);
    const denial = `(?:\\bnot |\\binstead of |不是)${held}`;
    const wordings = [
      pattern`${label}(?: is wrong|[写打]?错了|不对)[,. ]+(?:it'?s |it is |it should be |应?该?是)${value}`,
      pattern`\b(?:change|set|update|correct) (?:the |my )?${label} to ${value}`,
      pattern`(?:\b(?:the|my|our) )?${label}(?: ?[:=] ?| is | should be |'s |[改换][成为]|是|叫)${value}`,
      ...(namesSomeone(field) ? [pattern`(?:${ownName})${value}`] : []),
      pattern`${denial}(?:, ?| but )(?:but |it'?s |是)?${value}`,
      pattern`(?<=^|, ?)(?! |no\b|(?:it'?s|it is|i'?m|my name is) not)(?:it'?s |it is |是)?(?<value>[^█,]+?)(?=,? ?${denial})`,
    ];
    for (const wording of wordings) {
      scan.take(wording, ({ value = '' }, span) => {
        const typed = trimEnding(scan.message.slice(span.end - value.trimEnd().length, span.end));
        return typed && !scan.after(span).startsWith('?') ? { fields: [field], read: () => ({ value: typed }) } : null;
      });
    }
    scan.take(pattern`(?<=\bnot |不是)${held}`, () => ({ fields: [field], read: () => ({ value: current }) }));
  }
}

/** An answer to a question for text, less "it's" or 我叫 before it and thanks after it. Empty for a name with no letter. */
export function answerIn(message: string, field: FieldShape): string {
  const ofName = `|(?:i'?m|i am|this is|call me|(?:put it |book it |it'?s )?under(?: the name(?: of)?)?) |我叫|我是|(?:我|敝|免贵)?姓(?!名)|叫我`;
  const leadIn = pattern`^(?:(?:sure|ok|okay|yes|oh|hi|hello|i (?:already )?(?:told you|said)|好的?)[,.!] ?)?
    (?<named>(?:my |the |our |我的?)?${labelsOf(field)}(?: is |'s | ?: ?|是|叫)${namesSomeone(field) ? ofName : ''}|(?:it'?s|it is) )${namesSomeone(field) ? '?' : ''}`;
  const text = message.trim();
  const { 0: lead = '', groups } = leadIn.exec(fold(text)) ?? {};
  // After "my name is", the name ends with its clause.
  const answer =
    groups?.named && namesSomeone(field) ? text.slice(lead.length).replace(/[,，。].*/s, '') : text.slice(lead.length);
  if (namesSomeone(field) && !/\p{L}/u.test(answer)) return '';
  return trimEnding(answer) || text;
}

/** A sentence keeps its full stop, and a few words do not. */
function trimEnding(text: string): string {
  const ending =
    /(?:[,，] ?(?:please|thanks|thank you|謝謝|谢谢)| please)?[.!。！]?$/i.exec(text.slice(-16))?.[0] ?? '';
  return (text.length > 60 ? text : text.slice(0, text.length - ending.length)).trim();
}
