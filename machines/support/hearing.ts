/** How a message, or a request that was waiting its turn, changes the context. */
import { languageOfText } from '../chinese-script.js';
import { customerAfter } from '../dialogue/customer.js';
import { type FormOutput, heardOf } from '../dialogue/form/context.js';
import { sureForm } from '../dialogue/side-answers.js';
import type { Message } from '../protocol.js';
import { type Change, followsUp, noOpenRequest, planAsked, type Role, type SupportContext } from './context.js';
import { isSamePlan } from './purpose.js';
import { saysNotHelped } from './reading/matters.js';
import { reconsiders } from './reading/order-references.js';
import { kindOf, splitRequests } from './reading/split-requests.js';
import { emptyRequest, openRequest, withMessage } from './request.js';
import type { Settings } from './settings.js';

const freshView = {
  handledBy: null,
  orderId: null,
  clarificationCount: 0,
  refund: undefined,
  cancellation: undefined,
  closedRefunds: undefined,
} satisfies Change;

/** A language that the caller gave wins. Without one, the customer is answered in the script that they write. */
export function customerIn(context: SupportContext, message: Message): Change {
  const { language, locale, text } = message;
  const { timeZone } = customerAfter({ language: locale, timeZone: context.timeZone }, message);
  const isGiven = language !== undefined || locale !== 'en';
  return { language, locale: isGiven ? locale : languageOfText(text, context.locale), timeZone };
}

export function hear(context: SupportContext, message: Message, role: Role): Change {
  return { ...customerIn(context, message), heard: { ...heardOf(message), role }, showing: undefined };
}

/** The message that was heard opens a request, or joins the one that is open. */
export function takeMessage(context: SupportContext, settings: Settings): Change {
  const { heard, request = emptyRequest, question, misses = 0 } = context;
  if (!heard) return {};
  const { text, role, proposals } = heard;
  if (role === 'opening') {
    const { discussed, declined } = context;
    const reopened = declined && reconsiders(text) ? { orderId: declined } : undefined;
    const opened = openRequest(text, discussed ?? reopened, settings);
    // A complaint says that the answer before it was a miss too.
    const missed = saysNotHelped(text) ? { misses: Math.max(1, misses) } : {};
    return { ...freshView, ...missed, personOffered: undefined, request: opened };
  }

  // An answer within a request is not taken for a new question to the FAQ, whatever words it shares with one.
  const isWithin = followsUp(question ?? request.parts.findLast(({ answers }) => answers)?.answers);
  const opening = question?.kind === 'didYouMean' ? `${request.parts.at(-1)?.text}\n` : '';
  const quotesOpening = sureForm(proposals, settings.dialogue) !== undefined;
  const taken = {
    heard: { ...heard, text: quotesOpening ? opening + text : text, proposals: isWithin ? [] : proposals },
  };
  if (role === 'addition') return { ...taken, request: withMessage(request, text, settings) };

  const answered = withMessage(request, text, settings, question);
  const plan = planAsked(context);
  if (!plan) return { ...taken, request: answered, question: undefined, answerUnread: true };
  const times = request.unconfirmed && isSamePlan(request.unconfirmed.plan, plan) ? request.unconfirmed.times : 0;
  return { ...taken, request: { ...answered, unconfirmed: { plan, times: times + 1 } }, question: undefined };
}

export function queueLaterRequests({ heard }: SupportContext, { format }: Settings): Change {
  if (!heard) return {};
  const [text = '', ...later] = splitRequests(heard.text, format);
  return { heard: { ...heard, text }, queue: later.map((request) => ({ text: request, now: heard.now })) };
}

/** The message that was heard becomes a request of its own, and the open one is the next to be served. */
export function putRequestAside(context: SupportContext): Change {
  const { heard, request = emptyRequest, clarificationCount, queue = [] } = context;
  if (!heard) return {};
  // "And ORD-1000 too" asks for the same again.
  const isBare = heard.proposals.length === 0 && kindOf(heard.text) === undefined;
  const text = isBare ? `${planAsked(context)?.cancels ? 'Cancel order' : 'Refund'}: ${heard.text}` : heard.text;
  return {
    ...noOpenRequest,
    heard: { ...heard, text, role: 'opening' },
    queue: [{ request, clarificationCount }, ...queue],
  };
}

/** The message that interrupted a form is served first. If it asks for a form that is waiting, that one goes on. */
export function putFormAside(context: SupportContext, output: FormOutput, settings: Settings): Change {
  const { form, values, skipped, heard } = output;
  const { queue = [] } = context;
  const wanted = sureForm(heard?.proposals ?? [], settings.dialogue);
  const waiting = queue.filter((entry) => 'form' in entry);
  const resumedForm = waiting.find((progress) => progress.form === wanted);
  return {
    heard: heard && { ...heard, role: 'opening' },
    resumedForm,
    queue: [{ form, values, skipped }, ...queue.filter((entry) => entry !== resumedForm)],
  };
}

export function takeNextRequest({ queue: [next, ...rest] = [] }: SupportContext): Change {
  if (!next) return {};
  const taken = { ...freshView, personOffered: undefined, queue: rest.length > 0 ? rest : undefined };
  if ('text' in next) return { ...taken, heard: { ...next, stale: false, proposals: [], role: 'opening' } };
  return { ...taken, ...('form' in next ? { resumedForm: next } : next) };
}
