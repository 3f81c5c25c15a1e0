/** What the words around a value say about it: that it is denied, that it is a change, or which field it is for. */
import type { FieldShape } from '../../../machines/dialogue/field-shape.js';
import { anyOf, pattern, type Scan, type Span } from './scan.js';

const small = '(?:(?:on|at|for|in|by|the|a|an|to|be|it|do|make|come|go|want|need|like|sit|have|free|available|good) )*';
const deniedBefore = new RegExp(
  `(?:(?:(?<!why |if )\\bnot|n't|\\b(?:cannot|cant|dont|instead of|rather than|except|other than|anything but|anywhere but|without)) ${small}` +
    `|(?:\\b(?:change|move|switch|reschedule|push)\\b[a-z ]* from (?:the )?)` +
    `|(?<![是要能可行])(?:不是|不要|不想要?|不能|不用|别|除了|原本是?|原来是?|本来是?)[在去订约坐选]? ?)$`,
);
const deniedAfter =
  /^█* ?(?:(?:is|are|'s) ?(?:not|n't|no good|wrong|bad|too \w+|out|impossible)\b|(?:does|do|wo|will|would) ?(?:not|n't|nt) (?:work|do|suit)|我?(?:不行|不可以|不方便|不对|没空|有事|太[早晚多少]|错了|来不及))/;
const replacedAfter = /^ ?(?:改|换)[成到为]? ?█/;
const change =
  /\b(?:make (?:it|that|this)|change|move|switch|actually|instead|rather|sorry|i meant?|wait|no|oops|(?:how|what) about|let's (?:say|do)|better|should be|so)\b|[改换]|不对|不是|应该是|还是|说错|抱歉|不好意思|其实/;

/** "Not Friday", "Friday is no good", 不是週五, and the first of "from Friday to Saturday" after "change". */
export function isDenied(scan: Scan, span: Span): boolean {
  const after = scan.after(span);
  if (deniedAfter.test(after) || replacedAfter.test(after)) return true;
  return (
    deniedBefore.test(scan.before(span)) ||
    (/\b(?:change|move|switch) (?:the )?$/.test(scan.before(span)) && /^ to █/.test(after))
  );
}

export function saysChange(words: string): boolean {
  return change.test(words);
}

export function labelsOf({ name, labels }: FieldShape): string {
  return anyOf([name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '), ...labels]);
}

const linkToValue = `(?:[\\s:=]|\\b(?:is|are|to|on|at|of|the|be|should|will|would|was|date|day|time|number|ing)\\b|'s|日期|时间|[是为在改换成到])*`;

/** "Check-out on the 5th", 人數改成5. */
export function isLabelled(scan: Scan, span: Span, field: FieldShape): boolean {
  return pattern`${labelsOf(field)}${linkToValue}$`.test(scan.before(span).replace(/(?<=check|pick|drop)ing/g, ''));
}

/** "The 5th for check-out", 5號退房. */
export function isLabelledAfter(scan: Scan, span: Span, field: FieldShape): boolean {
  return pattern`^[ █]*(?:(?:for|as) (?:the )?)?${labelsOf(field)}`.test(scan.after(span));
}

const everydayLabels: Partial<Record<FieldShape['kind'], string[]>> = {
  date: ['date', 'day', '日期', '日子', '天'],
  time: ['time', 'hour', '时间', '时段'],
  number: ['number', 'party size', 'amount', 'quantity', '人数', '数量'],
};

/** "Change the time", "the date is wrong", 時間不對. With `labelAlone`, also a message that only names the field. */
export function asksToChange(scan: Scan, field: FieldShape, isOnlyOfKind: boolean, labelAlone: boolean): boolean {
  const others = [
    ...(isOnlyOfKind ? (everydayLabels[field.kind] ?? []) : []),
    ...(field.kind === 'number' ? field.units.filter((unit) => unit.length > 1) : []),
  ];
  const label = `(?:(?:number of )?(?:${labelsOf(field)}|${anyOf(others)}))`;
  const listed = `(?:(?:the |my )?[a-z-]+ and )?`;
  return (
    pattern`\b(?:change|changing|edit|fix|correct|update|move|switch|wrong|different|another|other|not) ${listed}(?:(?:the|that|this|my|our) )?${label}
      |${label}(?: and (?:the )?[a-z-]+)?(?: is| are|'s| looks| was)? ?(?:wrong|incorrect|off|(?:not|n't) (?:right|correct|good|ok)|needs? (?:to be )?chang|(?:does|wo)n't work)
      |[改换](?:一下|一?个)?(?:\p{Script=Han}{2}[和跟])?${label}|${label}(?:[和跟]\p{Script=Han}{2})?(?:不对|不行|[写填弄搞]?错|有误|[要想]?[改换])`.test(
      scan.unread,
    ) ||
    (labelAlone && pattern`^\s*(?:no[, ]+)?(?:the |my )?${label}(?:,? please)?[\s.!。]*$`.test(scan.unread))
  );
}
