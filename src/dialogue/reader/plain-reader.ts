import { readAnswer } from '../../../machines/dialogue/confirmation.js';
import { isQuestion, readControl } from '../../../machines/dialogue/control.js';
import type { Value } from '../../../machines/dialogue/field-shape.js';
import { FormWording } from '../../../machines/dialogue/form/replies.js';
import type { FieldSpec, FormSpec } from '../../../machines/dialogue/form/spec.js';
import {
  type Control,
  type Proposal,
  type ReaderInput,
  sure,
  type Topic,
} from '../../../machines/dialogue/proposal.js';
import { type DialogueSettings, findForm } from '../../../machines/dialogue/settings.js';
import { readChoice } from '../values/read-choice.js';
import { asksWhether, asksWhy } from './cues.js';
import { valuesIn } from './field-values.js';

const shortAnswer =
  /^(?:the )?(?:[^\s\p{sc=Han}]{1,20}(?: [^\s]{1,20})?(?: one)?(?:,? please)?|\p{sc=Han}{1,5})[.!。！]?$/iu;

/**
 * Reads a message that leaves nothing to interpret: a button, a pick among buttons, or a short request such as "never
 * mind". It gives undefined for any other, and only those reach a model.
 */
export async function readPlainly(
  input: ReaderInput,
  settings: DialogueSettings,
  now: number,
): Promise<Proposal[] | undefined> {
  const { text, language, open } = input;
  const form = findForm(settings, open?.form);
  const field = form?.fields.find(({ name }) => name === open?.field);
  const buttons = {
    yes: settings.word('yes', language),
    no: settings.word('no', language),
    subject: form?.subject ?? [],
  };
  const answer = readAnswer(text, buttons);

  // An option comes first, since a shop may have one that is called "Cancel" or "No preference".
  const value = form && field && (await pickedValue(input, form, field, settings, now));
  if (form && field && value !== undefined)
    return [{ type: 'set', form: form.id, field: field.name, value, quote: text }];

  const topic = pickedTopic(input, answer === 'yes', settings);
  if (topic) return [{ ...topic, confidence: 1 }, ...(await valuesForOffer(topic, input, settings, now))];

  const button = (['person', 'cancel', 'skip'] as const).find((name) => settings.word(name, language) === text.trim());
  const request: Control | null = button ?? readControl(text, buttons.subject);
  if (form && field?.kind === 'number' && !button && (request === 'skip' || answer === 'no') && request !== 'cancel') {
    // "None" answers "How many children?".
    const { proposals } = await valuesIn(text, form, input, now);
    if (proposals.length) return proposals;
  }
  if (
    request === 'cancel' &&
    field?.kind === 'text' &&
    asksWhy(field) &&
    /changed|no longer|any ?more|不[想要]/i.test(text)
  )
    return undefined;
  if (answer && form && field && takesYesOrNo(field, answer) && request !== 'cancel') {
    const value = field.kind === 'yesNo' ? answer === 'yes' : text.trim();
    return [{ type: 'set', form: form.id, field: field.name, value, quote: text }];
  }
  // "No, thanks" is a no and not thanks. "Never mind" is a no too, but says more than that.
  const type = request === 'thanks' ? (answer ?? request) : (request ?? answer);
  return type ? [sure(type)] : undefined;
}

/** "Any allergies?" may be answered with "no". If the field is optional, that skips it. */
function takesYesOrNo(field: FieldSpec, answer: 'yes' | 'no'): boolean {
  if (field.kind !== 'text') return field.kind === 'yesNo';
  return answer === 'no' && !field.optional && !field.parse && asksWhether(field);
}

async function pickedValue(
  input: ReaderInput,
  form: FormSpec,
  field: FieldSpec,
  settings: DialogueSettings,
  now: number,
): Promise<Value | undefined> {
  const text = input.text.trim();
  const doubt = input.open?.doubt;
  const wording = new FormWording(form, input.language, settings.word);
  const values = doubt?.options ?? (field.kind === 'choice' ? field.options.map(({ value }) => value) : []);
  const labels = values.map((value) => wording.value(field, value));
  const clicked = values[labels.findIndex((label) => label.toLowerCase() === text.toLowerCase())];
  if (clicked !== undefined || !doubt) return clicked;

  // "7", and then "in the evening", make one answer.
  for (const joined of [`${doubt.quote} ${text}`, `${text}${doubt.quote}`]) {
    const [found, ...more] = (await valuesIn(joined, form, input, now)).proposals;
    if (found?.type === 'set' && !more.length && values.includes(found.value)) return found.value;
  }
  if (/\d/.test(text)) return undefined;
  const names = labels.map((label) => [label]);
  return values[readChoice(text, names, { byPosition: true }) ?? -1];
}

function pickedTopic(
  { text, language, offer }: ReaderInput,
  saidYes: boolean,
  settings: DialogueSettings,
): Topic | undefined {
  const topics = offer?.topics ?? [];
  if (saidYes) return topics.length === 1 ? topics[0] : undefined;
  const titles = topics.map((topic) => settings.titleOf(topic, language) ?? '');
  const clicked = titles.findIndex((title) => title.toLowerCase() === text.trim().toLowerCase());
  // A longer message that shares a word with a button may be a new request, which the matcher has to weigh.
  const isName = shortAnswer.test(text.trim()) && !isQuestion(text);
  const names = titles.map((title) => (isName ? [title] : []));
  return topics[clicked] ?? topics[readChoice(text, names, { byPosition: true }) ?? -1];
}

/** The customer should not have to repeat what they wrote before they chose the form. */
async function valuesForOffer(
  topic: Topic,
  input: ReaderInput,
  settings: DialogueSettings,
  now: number,
): Promise<Proposal[]> {
  const form = topic.type === 'start' ? findForm(settings, topic.id) : undefined;
  if (!form || !input.offer) return [];
  return (await valuesIn(input.offer.opening, form, input, now)).proposals.filter(({ type }) => type !== 'change');
}
