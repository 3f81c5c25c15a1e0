import type { FieldShape, Values } from '../../../machines/dialogue/field-shape.js';
import { isDenied, isLabelled, isLabelledAfter, saysChange } from './cues.js';
import type { ValueRequest } from './request.js';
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
  const denied = request.fields.filter((field) =>
    denials.some((denial) => deniesValueOf(denial, field, request.values)),
  );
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
 * Among fields of one kind, a mention goes to the one that its words name. Failing that it goes by order if the message
 * gives them all, and otherwise to the field whose value was denied, the one asked for, or the first that is empty.
 */
function ownersOf(
  wanted: Mention[],
  denied: FieldShape[],
  scan: Scan,
  request: ValueRequest,
): Map<Mention, FieldShape | undefined> {
  const owners = new Map(wanted.map((mention) => [mention, namedField(mention, scan, request)]));
  for (const [index, mention] of wanted.entries()) {
    if (owners.get(mention)) continue;
    const last = wanted[index - 1];
    const lastOwner = last && alternative.test(scan.between(last, mention)) ? owners.get(last) : undefined;
    const free = mention.fields.filter((field) => ![...owners.values()].includes(field));
    const givesAll =
      wanted.filter((other) => !owners.get(other) && other.fields[0] === mention.fields[0]).length >= free.length;
    owners.set(
      mention,
      mention.fields.find((field) => field === lastOwner) ??
        (givesAll ? free[0] : undefined) ??
        free.find((field) => denied.includes(field)) ??
        free.find(({ name }) => name === request.asked) ??
        free.find(({ name }) => !(name in request.values)),
    );
  }
  return owners;
}

function deniesValueOf(denial: Mention, field: FieldShape, values: Values): boolean {
  const reading = denial.fields.includes(field) && field.name in values ? denial.read(field, {}) : null;
  return (reading?.options ?? [reading?.value]).includes(values[field.name]) && reading !== null;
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
  if (labelled || fields.length > 2) return labelled;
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
