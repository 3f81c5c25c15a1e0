import { assign, emit, enqueueActions } from 'xstate';
import { ask, closePrompt, type Message, say } from '../../protocol.js';
import { customerAfter } from '../customer.js';
import type { Value, Values } from '../field-shape.js';
import type { HandoffReason } from '../handoff.js';
import type { Proposal } from '../proposal.js';
import type { DialogueSettings, TextName } from '../settings.js';
import { faqAnswers, nearTopics, offerOf } from '../side-answers.js';
import {
  type FormContext,
  type FormOutput,
  heardOf,
  type RefusedValue,
  type Submission,
  standingOf,
  theSummary,
  whatToChange,
} from './context.js';
import { nextProposal, withGuards } from './guards.js';
import { hear } from './inputs.js';
import { FormWording } from './replies.js';
import { refusalOf, sameValues } from './spec.js';

type Change = Partial<FormContext>;

/** What a form remembers and says once its guards have decided. */
export function withActions(settings: DialogueSettings) {
  const wordingOf = (context: FormContext): FormWording =>
    new FormWording(standingOf(context, settings).form, context.customer.language, settings.word);
  const word = (context: FormContext, name: TextName): string =>
    settings.word(name, context.customer.language, { title: wordingOf(context).title });

  return withGuards(settings).extend({
    delays: { expiry: settings.expireAfter },
    actions: {
      say: emit(({ context }, name: TextName) => say(word(context, name))),
      closePrompt: emit(closePrompt()),
      hear: assign(({ context: { customer } }, message: Message | undefined) => {
        if (!message) return {};
        // An answer's script does not change the language: it may be a name.
        const language = message.language ?? customer.language;
        return hear(customerAfter(customer, { ...message, language }), heardOf(message), settings);
      }),
      noteProposals: assign(({ context: { heard } }, proposals: Proposal[]) => ({
        heard: heard && { ...heard, proposals },
      })),
      endTurn: assign({ heard: undefined, outcome: undefined, agreed: undefined }),
      /** The checks run once more, since time has passed and a deploy may have added one. */
      noteYes: assign({ agreed: true, unchecked: true }),
      forgetYes: assign({ agreed: undefined }),
      /** The failure is ours, so the customer gets both their tries back. */
      noteFailure: assign({ failedBefore: true, timesAsked: 0 }),
      forgetFailure: assign({ failedBefore: undefined }),
      /** The question will be asked again, and this time does not count towards the two. */
      doNotCount: assign({ timesAsked: ({ context }) => Math.max(0, context.timesAsked - 1) }),

      startAgain: assign({ values: {}, skipped: [], doubts: {}, asked: null, timesAsked: 0, shown: undefined }),
      dropProposal: assign(({ context }) => withoutNextProposal(context, settings)),
      noteUnderstood: assign({ outcome: ({ context }) => context.outcome ?? 'understood' }),
      keepValue: enqueueActions(({ context, enqueue }) => {
        const { proposal, field } = nextProposal(context, settings);
        if (proposal?.type !== 'set' || !field) return;
        const isCorrection = Object.hasOwn(context.values, field.name);
        const change = {
          values: withValue(context, field.name, proposal.value, settings),
          skipped: context.skipped.filter((name) => name !== field.name),
          doubts: without(context.doubts, field.name),
        };
        // Progress on another field starts the count again.
        const count = field.name === context.asked ? {} : { timesAsked: 0 };
        const asked = context.asked === whatToChange ? theSummary : context.asked;
        enqueue.assign({ ...change, ...count, asked, unchecked: true, outcome: 'changed' });
        // A summary shows the correction by itself. Before that, nothing else would.
        if (isCorrection && standingOf({ ...context, ...change }, settings).next)
          enqueue.emit(say(wordingOf(context).line('noted', field, proposal.value)));
      }),
      reopenField: assign(({ context }) => reopen(context, nextProposal(context, settings).field?.name ?? '')),
      explainRefusal: emit(({ context }) => {
        const { proposal, field } = nextProposal(context, settings);
        if (proposal?.type !== 'set' || !field)
          return say(word(context, field?.kind === 'date' ? 'noSuchDay' : 'notValid'));
        const refusal = refusalOf(field, proposal.value, context.today) ?? 'notValid';
        return say(wordingOf(context).refusal(field, proposal.value, refusal));
      }),
      noteDoubt: assign(({ context }) => {
        const { proposal } = nextProposal(context, settings);
        if (proposal?.type !== 'doubt') return {};
        const { field, quote, options } = proposal;
        // Choosing between two readings is a new, narrower question, but only the first time.
        const timesAsked = Math.max(0, context.timesAsked - (Object.hasOwn(context.doubts, field) ? 0 : 1));
        return {
          ...reopen({ ...context, timesAsked }, field),
          doubts: { ...context.doubts, [field]: { quote, options } },
        };
      }),
      skipField: assign(({ context: { skipped, doubts, asked } }) => ({
        skipped: [...skipped, asked ?? ''],
        doubts: without(doubts, asked ?? ''),
      })),
      noteChange: assign({ outcome: 'changed' }),
      turnTo: assign((_, asked: string) => ({ asked, timesAsked: 0 })),

      answerFromFaq: enqueueActions(({ context: { heard, customer }, enqueue }) => {
        for (const answer of faqAnswers(heard?.proposals ?? [], customer.language, settings)) enqueue.emit(say(answer));
      }),
      offerNearTopics: emit(({ context: { heard, customer, form } }) => {
        const topics = nearTopics(heard?.proposals ?? [], settings).filter(({ id }) => id !== form);
        const { text, choices } = offerOf(topics, customer.language, settings);
        return say(text, { choices });
      }),

      refuseValues: enqueueActions(({ enqueue }, refused: RefusedValue[]) => {
        for (const { field, reason } of refused) {
          enqueue.assign(({ context }) => reopen(context, field));
          enqueue.emit(say(reason));
        }
        enqueue.assign({ unchecked: false });
      }),

      askForField: enqueueActions(({ context, enqueue }) => {
        const { next, values } = standingOf(context, settings);
        if (!next) return;
        const readings = Object.hasOwn(context.doubts, next.name) ? context.doubts[next.name]?.options : undefined;
        const { text, choices } = wordingOf(context).question(next, values, readings);
        enqueue.emit((questionStands(context, next.name) ? say : ask)(text, { choices }));
        enqueue.assign(countAsk(context, next.name));
      }),
      askWhatToChange: enqueueActions(({ context, enqueue }) => {
        const { form, values } = standingOf(context, settings);
        const labels = form.fields
          .filter(({ when }) => when?.(values) ?? true)
          .map((field) => wordingOf(context).label(field));
        const choices = [...labels, word(context, 'cancel')];
        enqueue.emit((questionStands(context, whatToChange) ? say : ask)(word(context, 'whatToChange'), { choices }));
        enqueue.assign(countAsk(context, whatToChange));
      }),
      noteSummary: assign(({ context }) => {
        const { values } = standingOf(context, settings);
        const isNew = !context.shown || !sameValues(context.shown, values);
        const count = isNew ? { asked: theSummary, timesAsked: 1 } : countAsk(context, theSummary);
        const afterAside = context.heard?.proposals.some(({ type }) => type === 'faq' || type === 'question') ?? true;
        return { ...count, shown: values, afterAside, repeated: !isNew && questionStands(context, theSummary) };
      }),

      /** The last question has been answered, so the next starts with a fresh count, even if it is for the same field. */
      forgetQuestion: assign({ asked: null, timesAsked: 0 }),
      reportDone: enqueueActions(({ context, enqueue }, submission: Submission) => {
        const result = 'result' in submission ? submission.result : {};
        enqueue.assign({ result });
        enqueue.emit(say(wordingOf(context).done(standingOf(context, settings).values, result)));
      }),
      noteFailedSubmission: assign({ submitFailed: true }),
      end: assign((_, ending: FormOutput['ending']) => ({ ending })),
      because: assign((_, reason: HandoffReason) => ({ reason })),
    },
  });
}

/** After a stale message that changed nothing, the open prompt stays, so that an answer on its way is still fresh. */
function questionStands({ heard, outcome, asked, failedBefore }: FormContext, question: string): boolean {
  return heard?.stale === true && outcome !== 'changed' && asked === question && !failedBefore;
}

/** A value whose field stops applying is forgotten. One given early, before its field applies, is kept for then. */
function withValue(context: FormContext, name: string, value: Value, settings: DialogueSettings): Values {
  const values = { ...context.values, [name]: value };
  const [before, after] = [context, { ...context, values }].map((moment) => standingOf(moment, settings).values);
  return Object.fromEntries(
    Object.entries(values).filter(([key]) => before?.[key] === undefined || after?.[key] !== undefined),
  );
}

function countAsk({ asked, timesAsked }: FormContext, question: string): Change {
  return asked === question ? { timesAsked: timesAsked + 1 } : { asked: question, timesAsked: 1, reopened: undefined };
}

/** Empties a field, and makes it the next to be asked. */
function reopen({ values, skipped, doubts, asked, timesAsked, reopened }: FormContext, field: string): Change {
  return {
    values: without(values, field),
    reopened: { former: values[field] ?? (asked === field ? reopened?.former : undefined) },
    skipped: skipped.filter((name) => name !== field),
    doubts: without(doubts, field),
    asked: field,
    timesAsked: asked === field ? timesAsked : 0,
    shown: undefined,
    agreed: undefined,
    outcome: 'changed',
  };
}

function withoutNextProposal(context: FormContext, settings: DialogueSettings): Change {
  const { proposal } = nextProposal(context, settings);
  const { heard } = context;
  return { heard: heard && { ...heard, proposals: heard.proposals.filter((other) => other !== proposal) } };
}

function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  const { [key]: _, ...rest } = record;
  return rest;
}
