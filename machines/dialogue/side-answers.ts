import { leastToOffer, type Proposal, type Topic, topicsFrom } from './proposal.js';
import { type DialogueSettings, findForm } from './settings.js';

/** The shop's own answers to the questions that the reader is sure of. */
export function faqAnswers(proposals: readonly Proposal[], language: string, settings: DialogueSettings): string[] {
  return topicsFrom(proposals, settings.confidenceThreshold)
    .filter(({ type }) => type === 'faq')
    .flatMap(({ id }) => settings.faqAnswer(id, language) ?? []);
}

/** The form that the reader is sure of. There is none if two fit: the customer then chooses. */
export function sureForm(proposals: readonly Proposal[], settings: DialogueSettings): string | undefined {
  const starts = topicsFrom(proposals, settings.confidenceThreshold).filter(({ type }) => type === 'start');
  return starts.length === 1 ? findForm(settings, starts[0]?.id)?.id : undefined;
}

/** The forms and FAQ entries that are worth offering as buttons. */
export function nearTopics(proposals: readonly Proposal[], settings: DialogueSettings): Topic[] {
  return topicsFrom(proposals, Math.min(leastToOffer, settings.confidenceThreshold))
    .map(({ type, id }) => ({ type, id }))
    .filter((topic) => settings.titleOf(topic, 'en') !== undefined);
}

/** The question that offers them, and its buttons. */
export function offerOf(
  topics: readonly Topic[],
  language: string,
  settings: DialogueSettings,
): { text: string; choices: string[] } {
  const choices = topics.flatMap((topic) => settings.titleOf(topic, language) ?? []);
  const text = settings.word(choices.length === 1 ? 'didYouMeanOne' : 'didYouMean', language, {
    topic: choices[0] ?? '',
  });
  return { text, choices };
}
