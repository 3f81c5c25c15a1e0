/**
 * The classes that `verify` tries on a form. Every set of filled fields would be too many, so the classes lead only to
 * the first few fields, to all but one, and down one branch of a `when` at a time. The guards treat all fields alike,
 * so these stand for the other sets.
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
import { type FieldSpec, type FormSpec, missingFields, validValues } from '../../machines/dialogue/form/spec.js';
import { type Control, type Proposal, type ReaderInput, sure } from '../../machines/dialogue/proposal.js';
import { type DialogueSettings, findForm } from '../../machines/dialogue/settings.js';
import { branchesOf, invalidSamples, usualValue, validSamples } from './verify-samples.js';

/** A reader could make anything of this message. Other messages matter only as a yes, a no or a blank. */
export const anyMessage = 'something that a customer might write';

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

/** Proposals that fill in all that is missing. */
export function fillingAll(form: FormSpec, values: Values = {}, skipped: string[] = []): Proposal[] {
  const usual = Object.fromEntries(form.fields.map((field) => [field.name, usualValue(field)]));
  const full = validValues(form, { ...usual, ...values }, undefined);
  return form.fields
    .filter(({ name }) => Object.hasOwn(full, name) && !Object.hasOwn(values, name) && !skipped.includes(name))
    .map((field) => set(form, field, usualValue(field)));
}

export function answerClasses({ text, open }: ReaderInput, settings: DialogueSettings): Proposal[][] {
  const form = findForm(settings, open?.form);
  if (text !== anyMessage || !form || !open) return [[]];
  const { values, skipped } = open;
  const missing = missingFields(form, values, skipped);
  const asked = missing.find(({ name }) => name === open.field);
  const settled = form.fields.filter((field) => !missing.includes(field) && (field.when?.(values) ?? true));
  const branched = branchTaken(form, values);
  const everywhere: Proposal[][] = [[], [sure('no')], ...(missing.length ? [fillingAll(form, values, skipped)] : [])];
  if (branched) {
    const own = asked?.when ? fieldClasses(form, asked, []) : [];
    return [...everywhere, ...own, ...(missing.length ? [] : [[set(form, branched, usualValue(branched))]])];
  }

  const isFirstField = settled.length === 0;
  const branches = (asked && !hasGap(form, values) && branchesOf(form).get(asked.name)) || [];
  const aboutValues = [
    ...everywhere,
    ...(asked ? [[sure('skip')], ...fieldClasses(form, asked, branches)] : []),
    ...(missing.length ? corrections(form, values, settled.slice(0, 1)) : summaryClasses(form, values, settled)),
  ];
  // These go the same way whichever field is asked, and a paused form multiplies the states of the next.
  if (!isFirstField && missing.length) return aboutValues;
  const another = settings.forms[(settings.forms.indexOf(form) + 1) % settings.forms.length];
  const requests: Control[] = ['cancel', 'restart', 'yes', 'repeat', 'help', 'greeting', 'goodbye', 'question'];
  return [
    ...aboutValues,
    ...requests.map((type) => [sure(type)]),
    ...topicClasses(settings, another && another !== form ? [another] : []),
  ];
}

function fieldClasses(form: FormSpec, field: FieldSpec, branches: Value[]): Proposal[][] {
  const about = { form: form.id, field: field.name, quote: anyMessage };
  const doubts = field === form.fields.find(({ kind }) => kind === 'date') ? [[], validSamples(field)] : [];
  return [
    ...[usualValue(field), ...branches, ...invalidSamples(field)].map((value) => [set(form, field, value)]),
    [set(form, field, usualValue(field), 'words that are not in the message')],
    ...doubts.map((options): Proposal[] => [{ type: 'doubt', ...about, options }]),
  ];
}

/** Another value for each required field that decides nothing. */
function corrections(form: FormSpec, values: Values, fields: readonly FieldSpec[]): Proposal[][] {
  return fields
    .filter(({ name, optional }) => !optional && !branchesOf(form).has(name))
    .flatMap((field) => {
      const other = validSamples(field).find((value) => value !== values[field.name]);
      return other === undefined ? [] : [[set(form, field, other)]];
    });
}

/** For each field, another value, an invalid one and each branch. For the first, also the same value and none. */
function summaryClasses(form: FormSpec, values: Values, fields: readonly FieldSpec[]): Proposal[][] {
  const forEach = fields.flatMap((field) =>
    [...invalidSamples(field).slice(0, 1), ...(branchesOf(form).get(field.name) ?? [])].map((value) =>
      set(form, field, value),
    ),
  );
  const first = fields.find(({ optional }) => !optional);
  const forFirst: Proposal[] = first
    ? [set(form, first, values[first.name] as Value), { type: 'change', form: form.id, field: first.name }]
    : [];
  return [...corrections(form, values, fields), ...[...forEach, ...forFirst].map((proposal) => [proposal])];
}

/** The last value that was given may be refused, or in a full form any value. */
export function checkClasses({ form: id, values }: FilledForm, settings: DialogueSettings): RefusedValue[][] {
  const form = findForm(settings, id);
  if (!form || branchTaken(form, values) || hasGap(form, values)) return [[]];
  const checked = form.fields.filter(({ name, hasCheck }) => hasCheck && Object.hasOwn(values, name));
  const required = requiredFields(form, values);
  const last = required.findLast(({ name }) => Object.hasOwn(values, name));
  const refusable = last === required.at(-1) ? checked : checked.filter((field) => field === last);
  return [[], ...refusable.map(({ name }) => [{ field: name, reason: 'That is taken.' }])];
}

export function submissionClasses({ form: id, values }: FilledForm, settings: DialogueSettings): Submission[] {
  const form = findForm(settings, id);
  const refusable = form && !branchTaken(form, values) ? form.fields.filter(({ when }) => !when).slice(0, 1) : [];
  return [{ result: {} }, ...refusable.map(({ name }) => ({ refused: { field: name, reason: 'That is taken.' } }))];
}

/** What guards and rules read of a form's values: which fields are missing or checked, and what decides a `when`. */
export function progressKey({ form: id, values: stored, skipped }: Progress, settings: DialogueSettings): unknown {
  const form = findForm(settings, id);
  if (!form) return id;
  const has = (name: string): boolean => Object.hasOwn(stored, name);
  return [
    id,
    missingFields(form, validValues(form, stored, undefined), skipped).map(({ name }) => name),
    form.fields.filter(({ name, hasCheck }) => hasCheck && has(name)).map(({ name }) => name),
    form.fields.filter(({ name, when }) => when && (has(name) || skipped.includes(name))).map(({ name }) => name),
    [...branchesOf(form).keys()].map((name) => stored[name]),
  ];
}

export function formKey(context: FormContext, settings: DialogueSettings): unknown {
  const { asked, timesAsked, doubts, unchecked, failedBefore, resumed } = context;
  const { form, values } = standingOf(context, settings);
  const needsCheck = unchecked && form.fields.some(({ name, hasCheck }) => hasCheck && Object.hasOwn(values, name));
  return [
    progressKey(context, settings),
    asked,
    timesAsked,
    Object.keys(doubts),
    needsCheck,
    failedBefore,
    resumed === true,
  ];
}

function set({ id }: FormSpec, { name }: FieldSpec, value: Value, quote = anyMessage): Proposal {
  return { type: 'set', form: id, field: name, value, quote };
}

/** The field whose value has taken the form off its usual way, if one has. */
function branchTaken(form: FormSpec, values: Values): FieldSpec | undefined {
  return form.fields.find(({ name }) =>
    branchesOf(form)
      .get(name)
      ?.includes(values[name] as Value),
  );
}

function requiredFields(form: FormSpec, values: Values): FieldSpec[] {
  return form.fields.filter(({ optional, when }) => !optional && (when?.(values) ?? true));
}

/** Whether a required field is missing before one that is filled. */
function hasGap(form: FormSpec, values: Values): boolean {
  const filled = requiredFields(form, values).map(({ name }) => Object.hasOwn(values, name));
  return filled.includes(false) && filled.indexOf(false) < filled.lastIndexOf(true);
}
