/** Wordings that tell the built-in reader what a message is doing, whatever it is about. */

import { readControl } from '../../../machines/dialogue/control.js';
import type { FieldSpec } from '../../../machines/dialogue/form/spec.js';
import { wordingsOf } from '../../../machines/language.js';
import { fold, tidy } from '../../../machines/phrases.js';
import { readShortReply } from '../../../machines/yes-no.js';

const sentenceEnd =
  /(?<=[!?;。！？；\n]|\p{Ll}{3}\.\s)|[,，]\s?(?=(?:(?:and|also|but|btw|by the way),? ){0,3}(?:what|when|where|how|do you|are you|is there)\b|另外|[順顺]便|[請请][問问]|[對对]了)/iu;

/** Also splits before a question that follows a comma. */
export function sentencesOf(text: string): string[] {
  return text.split(sentenceEnd).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

const suggestion =
  /^\W*(?:no|nope|actually)\b|\b(?:(?:can|could|may) (?:i|we|you|it|that)\b(?! (?:bring|park|pay|tell))|(?:how|what) about|possible|availab\w+|instead|make it|change|ok|okay|works?|(?:any|some)thing (?:at|on|for|around|free)|openings?(?! (?:hour|time))|slots?|spots?|tables?|appointments?|reservations?|space|(?:have|got) (?=\d))\b|改|换|可以|能不能|行吗|好吗|有位|有空/;

/** Whether a question proposes its values ("can we do 8?"), and does not only mention them ("is it loud at 8?"). */
export function suggestsValues(question: string): boolean {
  return suggestion.test(fold(question));
}

/** Whether a question is one that a yes or a no cannot answer, or is about what things are like. */
export function asksForFacts(question: string): boolean {
  return /\b(?:what|where|why|who|which|how|is it|will it|are you)\b|什么|哪|多少|怎么/.test(fold(question));
}

const aboutEarlier =
  /\b(?:cancel\w*|chang\w+|move|booked|ordered|reserved|already|never|no longer|(?:don't|do not|won't) (?:want|need)|(?:my|our) (?:booking|reservation|appointment|order|table))\b|取消|改|不[要用想]|我的[订预]|[订叫约]过|已经/;

/** Whether a message is about a request that was made earlier, or against making one. */
export function looksBack(text: string): boolean {
  return aboutEarlier.test(fold(text));
}

const givesUp =
  /\b(?:don't|do not) want (?:it|this|to)(?: \w+)? any ?more\b|\bno longer (?:want|need)\b|不[想要]?[买订约办点叫要用]了/;

/** Whether a message gives up the request, alone or with its reason: "cancel that, I found another hotel". */
export function withdraws(text: string, subject: readonly string[]): boolean {
  return readControl(firstClause(text), subject) === 'cancel' || (text.length <= 100 && givesUp.test(fold(text)));
}

const stalling =
  /^(?: ?(?:(?:wait|no|h+m+|u+[hm]+|e+r+m*|oh|ok|sorry|hold on|hang on|(?:one|a|just a) (?:sec|second|moment|minute)|let me (?:think|check|see)|(?:im )?not sure|i dont know|idk|dunno)\b|不好意思|抱歉|等一?下|等等|稍等|[让我再先]{0,3}(?:想想|想一下|看看|考虑一下)|我?不知道|不确定|[嗯呃额喔哦啊吧]))+$/;

/** Whether a message only plays for time, and so is no name or address. */
export function stalls(text: string): boolean {
  return text.length <= 60 && stalling.test(tidy(text));
}

/** Whether a field asks for a reason, which "I changed my mind" then answers. */
export function asksWhy({ ask, labels }: FieldSpec): boolean {
  return /\bwhy\b|reason|原因|为什么|理由/.test(fold([...wordingsOf(ask), ...labels].join(' ')));
}

function firstClause(text: string): string {
  return text.split(/[,.;!，。；！]/, 1)[0] ?? '';
}

/** Whether a text field may be answered with a question, as "Any requests?" may and "Your name?" may not. */
export function takesQuestions({ ask, labels }: FieldSpec): boolean {
  return /question|request|message|comment|note|describe|detail|problem|issue|help|anything|feedback|问题|需求|要求|备注|留言|描述|意见/.test(
    fold([...wordingsOf(ask), ...labels].join(' ')),
  );
}

/** Whether an otherwise unread answer to a summary is against it: "no, I have to ask the others", "make it later". */
export function objects(text: string): boolean {
  return readShortReply(firstClause(text)) === 'no' || /^(?:make|change|move)\b|^[改换]/.test(fold(text));
}

/** Whether "no" answers a field's question, as it does "Any allergies?" and not "Your name?". */
export function asksWhether({ ask }: FieldSpec): boolean {
  return wordingsOf(ask).some((text) => /\bany(?:thing)?\b|^(?:do|are|is|have|would) |吗|有没有|是否/.test(fold(text)));
}
