/**
 * The classes that `verify` tries on a form. Every set of filled fields would be too many, so the classes lead only to
 * the first few fields, or to all but one. The guards treat all fields alike, so these stand for the other sets.
 */

import type { Value, Values } from '../../machines/dialogue/field-shape.js';
import {
  type FilledForm,
  type FormContext,
  type Progress,
  type RefusedValue,
  type Submission,
  standingOf,
} from '../../machines/dialogue/form/context.js';
import {
  type FieldSpec,
  type FormSpec,
  missingFields,
  refusalOf,
  validValues,
} from '../../machines/dialogue/form/spec.js';
import type { Control, Proposal, ReaderInput } from '../../machines/dialogue/proposal.js';
import { type DialogueSettings, findForm } from '../../machines/dialogue/settings.js';

/** A reader could make anything of this message. Other messages matter only as a yes, a no or a blank. */
export const anyMessage = 'something that a customer might write';

const quote = anyMessage;

/** What a reader may propose about forms and the FAQ: each kind at the threshold, and just below it. */
export function topicClasses(settings: DialogueSettings, forms: readonly FormSpec[]): Proposal[][] {
  const [entry] = settings.faqIds;
  const confidences = [settings.confidenceThreshold, settings.confidenceThreshold - 0.01].filter((value) => value >= 0);
  return confidences.flatMap((confidence): Proposal[][] => [
    ...forms.map(({ id }): Proposal[] => [{ type: 'start', id, confidence }]),
    ...(entry ? [[{ type: 'faq', id: entry, confidence }, sure('question')] satisfies Proposal[]] : []),
    [{ type: 'person', confidence }],
  ]);
}

export function sure(type: Control): Proposal {
  return { type, confidence: 1 };
}

export function fillingAll(form: FormSpec): Proposal[] {
  return form.fields.map((field) => set(form, field, samplesOf(field)[0] as Value));
}

export function answerClasses({ text, open }: ReaderInput, settings: DialogueSettings): Proposal[][] {
  const form = findForm(settings, open?.form);
  if (text !== anyMessage || !form || !open) return [[]];
  const { values } = open;
  const missing = missingFields(form, values, open.skipped);
  const asked = missing.find(({ name }) => name === open.field);
  const settled = form.fields.filter((field) => !missing.includes(field) && (field.when?.(values) ?? true));
  const isFull = missing.length === 0;
  const everywhere: Proposal[][] = [
    [],
    [sure('no')],
    [sure('skip')],
    ...(asked ? fieldClasses(form, asked) : []),
    ...(isFull ? [] : [missing.map((field) => set(form, field, samplesOf(field)[0] as Value))]),
    ...corrections(form, values, isFull ? settled : settled.slice(0, 1), isFull),
  ];
  // These go the same way whichever field is asked, and a paused form multiplies the states of the next.
  if (settled.length && !isFull) return everywhere;
  const another = settings.forms[(settings.forms.indexOf(form) + 1) % settings.forms.length];
  const requests: Control[] = ['cancel', 'restart', 'yes', 'repeat', 'help', 'greeting', 'goodbye', 'question'];
  return [
    ...everywhere,
    ...requests.map((type) => [sure(type)]),
    ...topicClasses(settings, another && another !== form ? [another] : []),
  ];
}

function fieldClasses(form: FormSpec, field: FieldSpec): Proposal[][] {
  const samples = samplesOf(field);
  const valid = decidesOthers(form).includes(field.name) ? samples : samples.slice(0, 1);
  const about = { form: form.id, field: field.name, quote };
  const doubts = field === form.fields.find(({ kind }) => kind === 'date') ? [[], samples] : [];
  return [
    ...[...valid, ...invalidSamplesOf(field)].map((value) => [set(form, field, value)]),
    [set(form, field, samples[0] as Value, 'words that are not in the message')],
    ...doubts.map((options): Proposal[] => [{ type: 'doubt', ...about, options }]),
  ];
}

/** Another value for each field. In a full form also an invalid one, and for the first field the same one and none. */
function corrections(form: FormSpec, values: Values, fields: readonly FieldSpec[], isFull: boolean): Proposal[][] {
  const required = fields.filter(({ optional }) => !optional);
  const others = required.flatMap((field) => {
    const other = samplesOf(field).find((value) => value !== values[field.name]);
    // A correction that changes which fields apply is tried only at the summary.
    return other === undefined || (!isFull && decidesOthers(form).includes(field.name)) ? [] : set(form, field, other);
  });
  const invalid = fields.map((field) => set(form, field, invalidSamplesOf(field)[0] as Value));
  const forFirst = required
    .slice(0, 1)
    .flatMap((field): Proposal[] => [
      set(form, field, values[field.name] as Value),
      { type: 'change', form: form.id, field: field.name },
    ]);
  return [...others, ...(isFull ? [...invalid, ...forFirst] : [])].map((proposal) => [proposal]);
}

/** The last value that was given may be refused, or in a full form any value. */
export function checkClasses({ form: id, values }: FilledForm, settings: DialogueSettings): RefusedValue[][] {
  const { fields = [] } = findForm(settings, id) ?? {};
  const required = fields.filter((field) => !field.optional && (field.when?.(values) ?? true));
  const gap = required.find(({ name }) => !Object.hasOwn(values, name));
  const hasMoreAfterGap = gap && required.slice(required.indexOf(gap)).some(({ name }) => Object.hasOwn(values, name));
  const checked = fields.filter(({ name, hasCheck }) => hasCheck && Object.hasOwn(values, name));
  const refusable = hasMoreAfterGap
    ? []
    : gap
      ? checked.filter((field) => field === required[required.indexOf(gap) - 1])
      : checked;
  return [[], ...refusable.map(({ name }) => [{ field: name, reason: 'That is taken.' }])];
}

export function submissionClasses({ form: id }: FilledForm, settings: DialogueSettings): Submission[] {
  const refusable =
    findForm(settings, id)
      ?.fields.filter(({ when }) => !when)
      .slice(0, 1) ?? [];
  return [{ result: {} }, ...refusable.map(({ name }) => ({ refused: { field: name, reason: 'That is taken.' } }))];
}

/** What guards and rules read of a form's values: which fields are missing or checked, and what decides a `when`. */
export function progressKey({ form: id, values: stored, skipped }: Progress, settings: DialogueSettings): unknown {
  const form = findForm(settings, id);
  if (!form) return id;
  const values = validValues(form, stored, undefined);
  const has = (name: string): boolean => Object.hasOwn(stored, name);
  return [
    id,
    missingFields(form, values, skipped).map(({ name }) => name),
    form.fields.filter(({ name, hasCheck }) => hasCheck && has(name)).map(({ name }) => name),
    form.fields.filter(({ name, when }) => when && (has(name) || skipped.includes(name))).map(({ name }) => name),
    decidesOthers(form).map((name) => stored[name]),
  ];
}

export function formKey(context: FormContext, settings: DialogueSettings): unknown {
  const { asked, timesAsked, doubts, unchecked, failedBefore } = context;
  const needsCheck = unchecked && standingOf(context, settings).form.fields.some(({ hasCheck }) => hasCheck);
  return [progressKey(context, settings), asked, timesAsked, Object.keys(doubts), needsCheck, failedBefore];
}

function set({ id }: FormSpec, { name }: FieldSpec, value: Value, words = quote): Proposal {
  return { type: 'set', form: id, field: name, value, quote: words };
}

/** Valid values: every option of a choice, both ends of a range, and otherwise one or two. */
function samplesOf(field: FieldSpec): Value[] {
  if (field.example !== undefined) return [field.example];
  switch (field.kind) {
    case 'date':
      return field.range === 'past' ? ['1999-06-01', '1999-06-02'] : ['2099-06-01', '2099-06-02'];
    case 'time':
      return ['09:00', '21:00'];
    case 'yesNo':
      return [true, false];
    case 'choice':
      return field.options.map(({ value }) => value);
    case 'number': {
      const { max, min = Math.min(1, (max ?? 2) - 1) } = field;
      const ends = [min, max ?? min + 1000];
      return [...new Set(field.decimals ? ends : [Math.ceil(min), Math.floor(ends[1] as number)])];
    }
    default:
      return ['a', 'b'];
  }
}

function invalidSamplesOf(field: FieldSpec): Value[] {
  const { min, max } = field.kind === 'number' ? field : {};
  const candidates: Value[] = [(max ?? Number.NaN) + 1, (min ?? Number.NaN) - 1, '1999-06-01', '2099-06-01', '', true];
  const fitting = candidates.filter((value) => !Number.isNaN(value) && refusalOf(field, value, '2030-01-01'));
  const outOfRange = fitting.filter((value) => refusalOf(field, value, '2030-01-01') !== 'notValid');
  return outOfRange.length ? outOfRange : fitting.slice(0, 1);
}

const deciding = new WeakMap<FormSpec, string[]>();

/** The fields that any `when` reads, found by calling each on the samples and watching what it looks at. */
function decidesOthers(form: FormSpec): string[] {
  const known = deciding.get(form);
  if (known) return known;
  const read = new Set<string>();
  const first = Object.fromEntries(form.fields.map((field) => [field.name, samplesOf(field)[0] as Value]));
  const variants = form.fields.flatMap((field) => samplesOf(field).map((value) => ({ ...first, [field.name]: value })));
  for (const values of [{}, ...variants]) {
    const watched = new Proxy<Values>(values, {
      get: (target, name) => read.add(String(name)) && target[String(name)],
    });
    for (const { when } of form.fields) when?.(watched);
  }
  const names = form.fields.map(({ name }) => name).filter((name) => read.has(name));
  deciding.set(form, names);
  return names;
}
