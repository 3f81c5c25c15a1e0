/** Code, not a model, words a form's questions, refusals and summary. */

import { inLanguage, type Text } from '../../language.js';
import { fill, placeholdersOf } from '../../placeholders.js';
import type { LateOutcome } from '../../protocol.js';
import type { Value, Values } from '../field-shape.js';
import { type DialogueSettings, findForm, type Wording } from '../settings.js';
import { filledFormSchema, submissionSchema } from './context.js';
import type { FieldSpec, FormSpec, Refusal } from './spec.js';

const mostButtons = 12;

/** One form, worded for one customer. */
export class FormWording {
  constructor(
    private readonly form: FormSpec,
    private readonly language: string,
    private readonly word: Wording,
  ) {}

  get title(): string {
    return inLanguage(this.form.title, this.language);
  }

  label(field: FieldSpec): string {
    return inLanguage(field.label, this.language);
  }

  value(field: FieldSpec, value: Value): string {
    if (field.kind === 'date') return formatMoment(this.language, 'date', `${value}T00:00Z`);
    if (field.kind === 'time') return formatMoment(this.language, 'time', `2000-01-01T${value}Z`);
    if (field.kind === 'yesNo') return this.word(value ? 'yes' : 'no', this.language);
    return inLanguage(field.optionLabels?.[String(value)] ?? String(value), this.language);
  }

  /** With `readings`, the question asks which of them the customer meant. */
  question(field: FieldSpec, values: Values, readings?: readonly Value[]): { text: string; choices?: string[] } {
    const offered = (readings ?? answersTo(field)).map((value) => this.value(field, value));
    const text = readings
      ? this.word('whichOne', this.language, { options: offered.join(this.word('or', this.language)) })
      : this.#filled(field.ask, values);
    const choices = [
      ...(offered.length <= mostButtons ? offered : []),
      ...(field.optional ? [this.word('skip', this.language)] : []),
    ];
    return choices.length ? { text, choices } : { text };
  }

  refusal(field: FieldSpec, value: Value, refusal: Refusal): string {
    if (field.invalid) return inLanguage(field.invalid, this.language);
    const [earliest = '', latest = ''] = [field.earliest, field.latest].map((time) => time && this.value(field, time));
    const { min = earliest, max = field.maxLength ?? latest } = field.kind === 'number' ? field : {};
    const shown = refusal === 'notValid' ? '' : this.value(field, value);
    const reason = this.word(refusal, this.language, { min, max, value: shown });
    if (field.example === undefined) return reason;
    return `${reason} ${this.word('example', this.language, { example: String(field.example) })}`;
  }

  /** A value that the author's text leaves out is listed under it, so that nothing is submitted unseen. */
  summary(values: Values): string {
    const { confirm = true, fields } = this.form;
    const template = confirm === true ? '' : inLanguage(confirm, this.language);
    const named = placeholdersOf(template);
    const lines = fields
      .filter(({ name }) => Object.hasOwn(values, name) && !named.includes(`{${name}}`))
      .map((field) => this.line('summaryLine', field, values[field.name] as Value));
    const question = template
      ? this.#filled(template, values)
      : this.word('summary', this.language, { title: this.title });
    return [question, ...lines].join('\n');
  }

  line(text: 'summaryLine' | 'noted', field: FieldSpec, value: Value): string {
    return this.word(text, this.language, { label: this.label(field), value: this.value(field, value) });
  }

  /** If `submit` did not return all that the author's text names, a plain text stands in for it. */
  done(values: Values, result: Values): string {
    const template = inLanguage(this.form.done ?? '', this.language);
    const known = [...this.form.fields.map(({ name }) => name), ...Object.keys(result)];
    const isComplete = template && placeholdersOf(template).every((name) => known.includes(name.slice(1, -1)));
    return isComplete
      ? this.#filled(template, values, result)
      : this.word('done', this.language, { title: this.title });
  }

  #filled(text: Text, values: Values, result: Values = {}): string {
    const shown = this.form.fields.map((field) => {
      const value = Object.hasOwn(values, field.name) ? values[field.name] : undefined;
      return [field.name, value === undefined ? this.word('notGiven', this.language) : this.value(field, value)];
    });
    return fill(inLanguage(text, this.language), { ...result, ...Object.fromEntries(shown) });
  }
}

/** Tells the customer how a submission ended, if its form was left before it did. Undefined for any other effect. */
export function lateSubmissionText(
  { name, input, outcome }: LateOutcome,
  settings: DialogueSettings,
): string | undefined {
  if (name !== 'submitForm') return undefined;
  const { form: id, values, language } = filledFormSchema.parse(input);
  const form = findForm(settings, id) ?? { id, title: id, examples: [], subject: [], fields: [] };
  const wording = new FormWording(form, language, settings.word);
  const { title } = wording;
  if (!outcome.ok) return settings.word('submitFailed', language, { title });
  const submission = submissionSchema.parse(outcome.output);
  if ('result' in submission) return wording.done(values, submission.result);
  return settings.word('submitRefused', language, { title, reason: submission.refused.reason });
}

function answersTo(field: FieldSpec): Value[] {
  if (field.kind === 'choice') return field.options.map(({ value }) => value);
  return field.kind === 'yesNo' ? [true, false] : [];
}

/** Making a format costs more than the rest of a turn. */
const formats = new Map<string, Intl.DateTimeFormat>();
const mostFormats = 200;

function formatMoment(language: string, kind: 'date' | 'time', moment: string): string {
  const key = `${kind} ${language}`;
  const style = kind === 'date' ? ({ dateStyle: 'full' } as const) : ({ timeStyle: 'short' } as const);
  // English comes second, or a language that Intl lacks would follow the host's settings and replay differently.
  const format = formats.get(key) ?? new Intl.DateTimeFormat([language, 'en'], { ...style, timeZone: 'UTC' });
  // Callers choose the language, so there is no end to the keys.
  if (formats.size < mostFormats) formats.set(key, format);
  // Versions of Node differ in the kind of space that they put before "PM".
  return format.format(new Date(moment)).replace(/\s/g, ' ');
}
