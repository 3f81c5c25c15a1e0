import type { FieldShape, Value, Values } from '../../../machines/dialogue/field-shape.js';
import { isDenied, isLabelled, isLabelledAfter, isOnlyCorrection, saysChange, takesBack } from './cues.js';
import { askedField, givenLast, isBirthDate, isWithinLimits, type ValueRequest } from './request.js';
import { type Mention, oneOf, type Reading, type Scan } from './scan.js';

export interface FoundValue extends Reading {
  field: string;
  /** The customer's words, exactly as in the message. */
  quote: string;
}

const alternative = /^[\s,]*(?:or|或者?|还是)(?: (?:on|at|the|maybe))* ?$/;

/** Decides which field each mention is for, and what a field gets that is mentioned twice. */
export function assign(scan: Scan, request: ValueRequest): { found: FoundValue[]; denied: FieldShape[] } {
  const mentions = scan.mentions.filter(({ fields }) => fields.length > 0);
  const denials = mentions.filter((mention) => isDenied(scan, mention));
  const denied = denials.flatMap((denial) => deniedFields(denial, request));
  const wanted = mentions.filter((mention) => !denials.includes(mention));

  const owners = ownersOf(wanted, denied, scan, request);

  // Dates come first, because "at 8" means the evening once it is today and past eight.
  const values = { ...request.values };
  const found = new Map<FieldShape, FoundValue>();
  for (const field of request.fields.toSorted((a, b) => Number(b.kind === 'date') - Number(a.kind === 'date'))) {
    const value = settle(
      field,
      wanted.filter((mention) => owners.get(mention) === field),
      scan,
      values,
    );
    if (value) found.set(field, value);
    if (value?.value !== undefined) values[field.name] = value.value;
  }
  return { found: request.fields.flatMap((field) => found.get(field) ?? []), denied };
}

/**
 * Among fields of one kind, a mention goes to the one that its words name. "Or the 9th" and "sorry, the 9th" go where
 * the mention before them went. The rest go by order if the message gives them all.
 */
function ownersOf(
  wanted: Mention[],
  denied: FieldShape[],
  scan: Scan,
  request: ValueRequest,
): Map<Mention, FieldShape | undefined> {
  const owners = new Map(wanted.map((mention) => [mention, namedField(mention, scan, request)]));
  const leaderOf = (mention: Mention): Mention | undefined => {
    const last = wanted[wanted.indexOf(mention) - 1];
    if (!last || last.fields[0]?.kind !== mention.fields[0]?.kind) return undefined;
    const link = scan.between(last, mention);
    return alternative.test(link) || (saysChange(link) && isOnlyCorrection(link, request)) ? last : undefined;
  };
  const leading = wanted.filter((mention) => !leaderOf(mention));
  for (const mention of wanted) {
    if (owners.get(mention)) continue;
    const leader = leaderOf(mention);
    const free = mention.fields.filter((field) => ![...owners.values()].includes(field));
    const left = leading.filter((other) => !owners.get(other) && other.fields[0] === mention.fields[0]);
    // A check-out such as "the next day" has no value until its check-in is read, so the order alone may have to do.
    const inOrder =
      left.length >= free.length ? (free.find((field) => suits(mention, field, request)) ?? free[0]) : undefined;
    owners.set(
      mention,
      mention.fields.find((field) => leader && field === owners.get(leader)) ??
        inOrder ??
        free.find((field) => denied.includes(field)) ??
        likeliestField(mention, free, scan, request),
    );
  }
  return owners;
}

/** For a value that only the state of the form can place. Undefined if that leaves several fields. */
function likeliestField(
  mention: Mention,
  fields: FieldShape[],
  scan: Scan,
  request: ValueRequest,
): FieldShape | undefined {
  const asked = fields.find((field) => field === askedField(request));
  const suited = fields.filter((field) => suits(mention, field, request));
  const filled = suited.filter(({ name }) => name in request.values);
  const holding = filled.find((field) => holds(mention, field, request));
  const onlyFilled = filled.length === 1 ? filled[0] : undefined;
  const last = takesBack(scan, mention) ? filled.find((field) => field === givenLast(request)) : undefined;
  if (last && !holding) return last;

  const isChange = saysChange(scan.before(mention)) || takesBack(scan, mention);
  // An answer that does not suit its question stays with it, so that the form can say what is wrong.
  if (asked) return (isChange && !suited.includes(asked) ? onlyFilled : undefined) ?? asked;
  const empty = (suited.length > 0 ? suited : fields).find(({ name }) => !(name in request.values));
  return holding ?? (takesBack(scan, mention) ? (onlyFilled ?? empty) : (empty ?? onlyFilled));
}

function valuesOf(mention: Mention, field: FieldShape, values: Values): Value[] {
  const reading = mention.read(field, values);
  return reading?.options ?? (reading?.value === undefined ? [] : [reading.value]);
}

/** A day that does not exist has no value to go by, and suits any field that can ask about it. */
function suits(mention: Mention, field: FieldShape, { values }: ValueRequest): boolean {
  const isSuited = mention.suits ?? isWithinLimits;
  const read = valuesOf(mention, field, values);
  return read.length === 0 ? mention.read(field, values) !== null : read.some((value) => isSuited(field, value));
}

function holds(mention: Mention, field: FieldShape, { values }: ValueRequest): boolean {
  return valuesOf(mention, field, {}).some((value) => value === values[field.name]);
}

/** "Not the 5th" is about an appointment on the 5th, even if the customer was born on a 5th too. */
function deniedFields(denial: Mention, request: ValueRequest): FieldShape[] {
  const holding = denial.fields.filter((field) => holds(denial, field, request));
  const suited = holding.filter((field) => suits(denial, field, request));
  return suited.length > 0 ? suited : holding;
}

/** The field that the words themselves name: by a label, or as the start or the end of "from … to …". */
function namedField(mention: Mention, scan: Scan, request: ValueRequest): FieldShape | undefined {
  const { fields } = mention;
  if (fields.length === 1) return fields[0];
  const before = scan.before(mention);
  const isChange = /\b(?:change|move|switch)\b[a-z ]*$|[改换]到$/.test(before);
  // In 3號入住5號退房 each label follows its value, though the first also stands before the next value.
  const first = scan.mentions.find((other) => other.fields[0] === fields[0]) ?? mention;
  const labelsFollow = !request.fields.some((field) => isLabelled(scan, first, field, request));
  const tests: (typeof isLabelled)[] = labelsFollow ? [isLabelledAfter, isLabelled] : [isLabelled, isLabelledAfter];
  const [labelled] = tests.flatMap((test) =>
    fields.filter((field) => test(scan, mention, field, request) && !(isChange && field.name === 'to')),
  );
  if (labelled || fields.length > 2 || fields.some(isBirthDate)) return labelled;
  // A guest leaves at the end of a stay, though a traveller leaves at the start of a trip.
  const isStay = /check[ _-]?out|退房/i.test([fields[1]?.name, fields[1]?.labels].join());
  if (isStay && /\b(?:leav|depart)\w* (?:on )?(?:the )?$/.test(before)) return fields[1];
  if (/(?:\b(?:from|arriv\w+|start\w*) (?:on |at )?(?:the )?|从)$/.test(before) || /^出发/.test(scan.after(mention)))
    return fields[0];
  return !isChange && /(?:\b(?:to|until|till|through|back|return\w*) (?:on |at )?(?:the )?|[到至去往飞])$/.test(before)
    ? fields[1]
    : undefined;
}

/** After "sorry" or "make it" the later value replaces the earlier. Otherwise two values are a doubt. */
function settle(field: FieldShape, mentions: Mention[], scan: Scan, values: Values): FoundValue | null {
  const corrected = mentions.findLastIndex((mention, index) => {
    const last = mentions[index - 1];
    return last && !alternative.test(scan.between(last, mention)) && saysChange(scan.between(last, mention));
  });
  const read = mentions.slice(Math.max(0, corrected)).flatMap((mention) => {
    const reading = mention.read(field, values);
    return reading ? [{ ...mention, reading }] : [];
  });
  const readings = read.map(({ reading }) => reading);
  const reading =
    readings.find(({ doubt }) => doubt === 'no_such_day') ??
    oneOf(readings.flatMap(({ value, options }) => options ?? value ?? []));
  return reading && { field: field.name, quote: scan.message.slice(read[0]?.start, read.at(-1)?.end), ...reading };
}
