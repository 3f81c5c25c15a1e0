/** What the words around a value say about it: that it is denied, that it is a change, or which field it is for. */
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { anyOf, everywhere, pattern } from './patterns.js';
import { fieldsOfKind, isBirthDate, type ValueRequest } from './request.js';
import type { Scan, Span } from './scan.js';

const deniedBefore = pattern`(?:
  (?:(?<!why |if )\bnot|n't|\b(?:cannot|cant|dont|neither|nor|instead of|rather than|except|other than|any ?(?:thing|where|day|time) but|without))
  \s(?:(?:on|at|for|in|by|the|a|an|to|be|it|do|make|come|go|want|need|like|sit|have|free|available|good|say|mean) )*|
  \b(?:change|move|switch|reschedule|push)\b[a-z ]* from (?:the )?|
  (?<![是要能可行])(?:不是|不要|不想要?|不能|不用|别|除了|(?:原本|原来|本来)是?)[在去订约坐选]? ?)$`;
const deniedAfter = pattern`^█* ?(?:
  (?:is|are|'s) ?(?:not|n't|no good|wrong|bad|too \w+|out|impossible)\b|
  (?:does|do|wo|will|would) ?(?:not|n't|nt) (?:work|do|suit)|
  我?(?:不行|不可以|不方便|不对|没空|有事|太[早晚多少]|错了|来不及)|
  [改换][成到为]? ?█)`;
const change = pattern`\b(?:make (?:it|that|this)|change|move|switch|push|shift|bump|actually|instead|rather|sorry|i meant?|wait|no|oops|
  (?:how|what) about|(?:let's|can we|could we) (?:say|do)|better|should be|so)\b|[改换]|不对|不是|应该是|还是|说错|抱歉|不好意思|其实`;

/** "Not Friday", "Friday is no good", 不是週五, and the first of "from Friday to Saturday" after "change". */
export function isDenied(scan: Scan, span: Span): boolean {
  const [before, after] = [scan.before(span), scan.after(span)];
  const isReplaced = /\b(?:change|move|switch) (?:the )?$/.test(before) && /^ to █/.test(after);
  return isReplaced || deniedBefore.test(before) || deniedAfter.test(after);
}

export function saysChange(text: string): boolean {
  return change.test(text);
}

const retraction = pattern`(?:\b(?:actually|sorry|sry|i meant?|(?<!the )wait|oops|no|correction|make that|change (?:it|that)|should be)\b|
  [改换]|不对|应该是|[说打写]错|抱歉|不好意思|等等)
  (?:[\s\p{P}]|\b(?:can|could|we|you|make|do|it's|it|that's|that|is|was|to|on|at|for|the)\b|[是成到为了])*$`;

/** "Sorry, March 6" takes back an earlier value, while "sorry for the wait, March 6" answers the question. */
export function takesBack(scan: Scan, span: Span): boolean {
  return retraction.test(scan.before(span)) || /^ instead(?! of)/.test(scan.after(span));
}

/** A pattern's source for what the form's author calls a field. */
export function labelsOf({ name, labels }: FieldShape): string {
  return anyOf([name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '), ...labels]);
}

const everydayLabels: Partial<Record<FieldShape['kind'], string[]>> = {
  date: ['date', 'day', '日期', '日子'],
  time: ['time', '时间', '时段'],
  number: ['party size', 'number of people', 'quantity', '人数', '数量'],
};

const birthLabels = ['date of birth', 'birth date', 'birthday', 'dob', 'born', '生日', '出生日期', '出生'];

/** The same, with its units and what anyone would call a form's only date, time or number. */
function allLabelsOf(field: FieldShape, request: ValueRequest): string {
  if (isBirthDate(field)) return `(?:${labelsOf(field)}|${anyOf(birthLabels)})`;
  const isOnly = fieldsOfKind(request, field.kind).filter((other) => !isBirthDate(other)).length === 1;
  const everyday = (isOnly && everydayLabels[field.kind]) || [];
  const units = field.kind === 'number' ? field.units.filter((unit) => unit.length > 1) : [];
  return `(?:(?:number of )?(?:${labelsOf(field)}|(?<!birth |出生)${anyOf([...everyday, ...units])}(?! of birth)))`;
}

/** "Check-out on the 5th", 人數改成5. */
export function isLabelled(scan: Scan, span: Span, field: FieldShape, request: ValueRequest): boolean {
  const labelled = pattern`${allLabelsOf(field, request)}
    (?:[\s:=]|\b(?:is|are|to|on|at|of|the|be|should|will|would|was|date|day|time|number)\b|'s|日期|时间|[是为在有改换成到])*$`;
  return labelled.test(scan.before(span).replace(/(?<=check|pick)ing/g, ''));
}

/** "The 5th for check-out", 5號退房. */
export function isLabelledAfter(scan: Scan, span: Span, field: FieldShape): boolean {
  return pattern`^[ █]*(?:(?:for|as) (?:the )?)?(?!(?:from|to)\b)${labelsOf(field)}`.test(scan.after(span));
}

/** Wishes that name no field, but can only be about one kind. */
const vagueChanges: Partial<Record<FieldShape['kind'], RegExp>> = {
  date: /[改换](?:别的|其他|另?一)天/,
  time: pattern`\b(?:make it|something|anything|bit|little|come) (?:later|earlier)\b|^(?:no,? )?(?:too (?:early|late)|earlier)\b|
    \b(?:lunch|dinner|morning|afternoon|evening) instead|[早晚]一?[点些](?!再)|太[早晚]|[改换][成到]?(?:[上下]午|[早晚]上)`,
};

/** "Change the time", "the date is wrong", 時間不對, or, where nothing was asked, the field's label alone. */
export function asksToChange(scan: Scan, field: FieldShape, request: ValueRequest): boolean {
  const label = allLabelsOf(field, request);
  const asks = pattern`(?<!n't |dont |not |maybe |some |perhaps )\b(?:change|changing|edit|fix|correct the|update|move|switch|wrong|different|another|other|not)
      \s(?:(?:the |my )?[a-z-]+ and )?(?:(?:the|that|this|my|our) )?${label}|
    ${label}(?: and (?:the )?[a-z-]+)?(?: is| are|'s| looks| was)? ?
      (?:(?:spel[lt](?:ed)? )?wrong|misspel|incorrect|off\b|(?:not|n't) (?:right|correct|good|ok)|needs? (?:to be )?chang|(?:does|wo)n't work)|
    (?<!不[用要]?|别)[改换](?:一下|一?个)?(?:\p{Script=Han}{2}[和跟])?${label}|
    ${label}(?:[和跟]\p{Script=Han}{2})?[都也]?(?:不对|不行|[写填弄搞打]?错|有误|[要想]?[改换])`;
  const labelAlone = pattern`^\s*(?:no[, ]+)?(?:the |my )?${label}(?:,? please)?[\s.!。]*$`;
  const isVague = fieldsOfKind(request, field.kind).length === 1 && vagueChanges[field.kind]?.test(scan.unread);
  return isVague || asks.test(scan.unread) || (request.asked === null && labelAlone.test(scan.unread));
}

const correctionWords =
  everywhere(pattern`[\s\p{P}]|\b(?:actually|sorry|oh|oops|wait|no|not|yes|ok|but|and|also|please|thanks|can|could|you|we|i|it's|it|
  that|is|be|should|make|change|move|switch|meant?|want|need|to|the|my|for|at|on|of|instead|rather|than|how|about|let's|do|wrong)\b|
  不好意思|抱歉|等等|等一下|其实|应该|还是|可以|麻烦|谢谢|一下|[不对是改换成到为请帮我要想把错了吧吗啊喔哦的]`);

/** Whether what is left of a message without its values is only the wording of a correction. */
export function isOnlyCorrection(rest: string, request: ValueRequest): boolean {
  const labels = everywhere(pattern`${request.fields.map((field) => allLabelsOf(field, request)).join('|')}`);
  return rest.replace(labels, ' ').replace(correctionWords, '') === '';
}
