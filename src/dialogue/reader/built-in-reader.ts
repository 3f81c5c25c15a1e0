import { isQuestion } from '../../../machines/dialogue/control.js';
import type { FormSpec } from '../../../machines/dialogue/form/spec.js';
import {
  type FieldProposal,
  leastToOffer,
  type Proposal,
  type ReaderInput,
  type TopicProposal,
} from '../../../machines/dialogue/proposal.js';
import { findForm } from '../../../machines/dialogue/settings.js';
import { valuesIn } from './field-values.js';
import type { Knowledge, Reader } from './reader.js';

const mostSentences = 4;
const mostFormsTried = 2;
/** Any words can answer a text field, so only a near-exact match is taken for something else. */
const sureDespiteTextField = 0.9;
/** Each of a form's values in a message makes it likelier that the form is meant: "table for two tonight". */
const weightOfValue = 0.12;

const sentenceEnd =
  /(?<=[!?;。！？；\n]|\p{Ll}{3}\.\s)|[,，]\s*(?=(?:and |also |but |btw |by the way,? )*(?:what|when|where|how|do you|are you|is there)\b|另外|順便|顺便|請問|请问|對了|对了)/iu;
/** A question that proposes a value, and does not only mention one. */
const suggests =
  /\b(?:(?:can|could|may) (?:i|we|you)|(?:how|what) about|possible|available|free|instead|make it|change|ok|okay|work)\b|改|換|换|可以|能不能|行嗎|行吗|好嗎|好吗|有位|有空/i;
/** Words about a request that was made earlier, whose values do not make a new one likelier. */
const looksBack = /\b(?:cancel\w*|change\w*|move|my|our|not|don['’]?t)\b|取消|改|不要|我的/i;
const asksWhy = /^\W*(?:why|what for|what do you need)\b|為什麼|为什么|幹嘛|干嘛/i;

/** Reads English and Chinese with no model: topics by the text matcher, and values by the fields' own readers. */
export function builtInReader(knowledge: Knowledge): Reader {
  const { settings } = knowledge;
  const isSure = ({ confidence }: TopicProposal): boolean => confidence >= settings.confidenceThreshold;

  return async (input, { now, signal }) => {
    const topicsIn = (text: string): Promise<TopicProposal[]> => knowledge.topicsIn(text, signal);
    const open = findForm(settings, input.open?.form);
    const wantsText = open?.fields.some(({ name, kind }) => name === input.open?.field && kind === 'text');

    /** "Tomorrow at 7. Do you have parking?" is a side question and an answer, and each is read apart. */
    async function withoutSideQuestions(): Promise<{ text: string; answered: TopicProposal[] }> {
      const sentences = input.text.split(sentenceEnd).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
      const kept: string[] = [];
      const answered: TopicProposal[] = [];
      for (const sentence of sentences.length > 1 && sentences.length <= mostSentences ? sentences : []) {
        const [best] = isQuestion(sentence) ? await topicsIn(sentence) : [];
        if (best?.type === 'faq' && isSure(best)) answered.push(best);
        else kept.push(sentence);
      }
      // A line break keeps each value's quote within the sentence that it came from.
      return answered.length ? { text: kept.join('\n'), answered } : { text: input.text, answered };
    }

    /** Values dilute a match, so a form is also matched on the rest of the message. */
    async function weigh(topic: TopicProposal, form: FormSpec, text: string): Promise<Proposal[]> {
      const { proposals: found, rest } = await valuesIn(text, form, input, now);
      const values = found.filter(({ type }) => type !== 'change');
      if (!values.length || isSure(topic)) return [topic, ...values];
      const again = (await topicsIn(rest)).find(({ type, id }) => type === 'start' && id === form.id);
      const match = Math.max(topic.confidence, again?.confidence ?? 0);
      const support = open || looksBack.test(text) ? 0 : values.length * weightOfValue;
      const confidence = Math.max(Math.min(1, match + support), values.length > 1 && !open ? leastToOffer : 0);
      return [{ ...topic, confidence }, ...values];
    }

    const { text, answered } = await withoutSideQuestions();
    if (!text) return answered;
    const asks = isQuestion(text);
    const topics = await topicsIn(text);
    const [best] = topics;
    const own = open ? (await valuesIn(text, open, input, now)).proposals : [];

    if (wantsText && own.length && (best?.confidence ?? 0) < sureDespiteTextField) {
      if (!asks || !(asksWhy.test(text) || (best?.type === 'faq' && isSure(best)))) return [...answered, ...own];
    }
    const answersField = own.some(({ field }) => field === input.open?.field) && !wantsText;
    // "Are you open on Sunday?" names a day, and does not choose it.
    if (best?.type === 'faq' && isSure(best) && (asks || !own.length || wantsText)) return [...answered, best];
    if (answersField && !asks && !(best?.type === 'start' && isSure(best))) return [...answered, ...own];

    const others = settings.forms
      .filter((form) => form !== open)
      .map((form) => ({
        form,
        topic: topics.find(({ type, id }) => type === 'start' && id === form.id) ?? unmatched(form),
      }))
      .sort((a, b) => b.topic.confidence - a.topic.confidence)
      .slice(0, mostFormsTried);
    const weighed = (await Promise.all(others.map(({ topic, form }) => weigh(topic, form, text)))).flat();
    const rest = topics.filter(({ type, id }) => type === 'faq' || !others.some(({ form }) => form.id === id));
    const chosen: FieldProposal[] = asks && (wantsText || !(answersField || suggests.test(text))) ? [] : own;
    const question: Proposal[] = asks && !chosen.length ? [{ type: 'question', confidence: 1 }] : [];
    const unanswered = chosen.length ? rest.filter(({ type }) => type === 'start') : rest;
    return worthProposing([...answered, ...unanswered, ...weighed, ...chosen, ...question], input);
  };
}

function unmatched({ id }: FormSpec): TopicProposal {
  return { type: 'start', id, confidence: 0 };
}

/** Leaves out the topics that are too far off to offer, and the values of such forms. */
function worthProposing(proposals: Proposal[], { open }: ReaderInput): Proposal[] {
  const near = proposals.filter((proposal) => !('id' in proposal) || proposal.confidence >= leastToOffer);
  const forms = [open?.form, ...near.map((proposal) => proposal.type === 'start' && proposal.id)];
  return near.filter((proposal) => !('form' in proposal) || forms.includes(proposal.form));
}
