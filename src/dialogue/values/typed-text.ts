/** Values that are kept as the customer typed them: free text, and whatever fits a field's pattern. */
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { fold, narrow } from '../../../machines/phrases.js';
import { isLabelled, labelsOf } from './cues.js';
import { fieldsOfKind, pattern, type Scan, type ValueRequest } from './scan.js';

const dateOrTime = /^(?:\d{1,4}[-/]\d\d?[-/]\d{1,4}|\d\d?(?::\d\d)? ?[ap]m|\d+(?:st|nd|rd|th))$/i;

/** Unless it was asked for or is labelled, a match must look like a code, an address or a long number. */
export function findPatterns(scan: Scan, request: ValueRequest): void {
  const fields = fieldsOfKind(request, 'pattern');
  const typed = narrow(scan.message);
  for (const field of fields.toSorted((a, b) => Number(b.name === request.asked) - Number(a.name === request.asked))) {
    const flags = field.pattern.flags.replace(/[gy]/g, '');
    const unanchored = field.pattern.source.replace(/\\.|\[(?:\\.|[^\]\\])*\]|[$^]/g, (part) =>
      part.length > 1 ? part : '',
    );
    const fits = (text: string) => new RegExp(`^(?:${unanchored})$`, flags).test(text);
    const anywhere = new RegExp(`(?<![A-Za-z0-9])(?:${unanchored})(?![A-Za-z0-9])`, `${flags.replace('i', '')}gi`);
    // Chinese has no spaces, so a pattern such as \S+@\S+ would take in the sentence around an address.
    const searched = /\p{Script=Han}|\\[pu]/u.test(unanchored) ? typed : typed.replace(/[\p{Script=Han}。、]/gu, '\n');
    const matches = [...searched.matchAll(anywhere)].filter(([words]) => words.trim());
    for (const { index, 0: words } of matches) {
      const bare = words.trim().replace(/[.,;!?]+$/, '');
      const value = [bare, bare.toUpperCase(), bare.toLowerCase(), words].find(fits);
      const start = index + words.length - words.trimStart().length;
      const span = { start, end: start + (value ?? '').trim().length };
      if (value === undefined || !scan.isUnread(span)) continue;
      const isDistinctive = /@|\d.*[a-z]|[a-z].*\d|(?:\d\D?){7}/i.test(value) && !dateOrTime.test(value);
      // Any word of a sentence may fit a pattern of letters.
      const isAnswer =
        field.name === request.asked &&
        (/\d/.test(value) || bare === answerIn(typed, field) || /^[^a-z]{2,}$/.test(bare));
      if (!isDistinctive && !isAnswer && !isLabelled(scan, span, field, request)) continue;
      const others = fields.filter((other) => other !== field && other.pattern.source === field.pattern.source);
      scan.add(span, {
        fields: fields.filter((each) => each === field || others.includes(each)),
        read: () => ({ value }),
      });
    }
  }
}

const nameLabel = /name|姓名|名字|大名/i;
const ownName =
  '\\b(?:under the name(?: of)?|in the name of|under(?= [a-z]+(?: [a-z]+)?\\s*(?:$|[,.;]))(?! (?:the|a|an|my|our)\\b)) |我叫|我姓';

/** "Name: Ann", "change the name to Bob", 我叫小明. The value runs to the end of the clause. */
export function findLabelledText(scan: Scan, request: ValueRequest): void {
  for (const field of fieldsOfKind(request, 'text')) {
    const label = labelsOf(field);
    const isName = [field.name, ...field.labels].some((word) => nameLabel.test(word));
    const clauseEnd = isName
      ? `[,;!?。\\n█]|(?<!\\b(?:mr|mrs|ms|dr|[a-z]))\\.(?: |$)| (?:and|for|at|on|please|instead|not)\\b`
      : `[;\\n█]|[,.] ?${anyLabel(request)} ?:`;
    const labelled = pattern`(?:\b(?:change|set|update|correct) (?:the |my )?${label} to |(?:\b(?:the|my|our) )?${label}(?: ?[:=] ?| is | should be |'s |[改换][成为]|是|叫)${isName ? `|${ownName}` : ''})
      (?! ?(?:wrong|incorrect|not|misspel|spel|错|不对|什么))(?<value>[^█]+?)(?=${clauseEnd}|$)`;
    scan.take(labelled, ({ value = '' }, { end }) => {
      const typed = trimEnding(scan.message.slice(end - value.trimEnd().length, end));
      return typed && !/^\?/.test(scan.text.slice(end)) ? { fields: [field], read: () => ({ value: typed }) } : null;
    });
  }
}

function anyLabel({ fields }: ValueRequest): string {
  return `(?:${fields.map(labelsOf).join('|')})`;
}

/** A message that answers a question for text, less "it's" or 我叫 before it and thanks after it. */
export function answerIn(message: string, field: FieldShape): string {
  const isName = [field.name, ...field.labels].some((word) => nameLabel.test(word));
  const ofName = `|(?:i'?m|i am|this is|call me|(?:put it |book it |it's )?under(?: the name(?: of)?)?) |我叫|我是|我姓|叫我`;
  const leadIn = new RegExp(
    `^(?:(?:sure|ok|okay|yes|oh|hi|hello|好的?)[,.!] ?)?(?:(?:my |the |our |我的?)?${labelsOf(field)}(?: is |'s | ?: ?|是|叫)|(?:it'?s|it is) ${isName ? ofName : ''})`,
    'u',
  );
  const text = message.trim();
  const answer = text.slice(leadIn.exec(fold(text))?.[0].length ?? 0);
  return trimEnding(answer) || text;
}

/** A sentence keeps its full stop; a few words do not. */
function trimEnding(text: string): string {
  const ending =
    /(?:[,，] ?(?:please|thanks|thank you|謝謝|谢谢)| please)?[.!。！]?$/i.exec(text.slice(-16))?.[0] ?? '';
  return (text.length > 60 ? text : text.slice(0, text.length - ending.length)).trim();
}
