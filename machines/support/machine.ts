import type { SnapshotFrom } from 'xstate';
import { withActions } from './actions.js';
import { freshContext } from './context.js';
import { inputsOf } from './inputs.js';
import { type Settings, supportSettings } from './settings.js';
import { handlerStates } from './states/handlers.js';
import { ask, gave, handOff, handOffLateForm, handOffUrgently, hear, output, say, takenBy } from './states/steps.js';
import { waitingStates } from './states/waiting.js';

export type SupportMachine = ReturnType<typeof supportMachine>;
export type SupportSnapshot = SnapshotFrom<SupportMachine>;

const nextRequest = { guard: 'requestWaiting', target: '#support.screening', actions: 'takeNextRequest' } as const;

/** Classifies a request, asks for what is missing, and sends it to one handler. Start reading at `routing`. */
export function supportMachine(settings: Settings = supportSettings()) {
  const setup = withActions(settings);
  const inputs = inputsOf(settings);

  return setup.createMachine({
    id: 'support',
    context: ({ input }) => freshContext(input),
    initial: 'closed',
    on: {
      'operator.takeOver': '.handedOff',
      'operator.reply': '.handedOff',
      // An effect outlasted a take-over and the hand-back, so the customer has yet to hear how it ended.
      'effect.late': [
        { guard: 'refundOpened', actions: ['noteLateEffect', 'reportLateEffect'] },
        { guard: 'refundFailed', target: '.handedOff', actions: ['noteLateEffect', handOff('refund_failed')] },
        {
          guard: 'cancellationFailed',
          target: '.handedOff',
          actions: ['noteLateEffect', handOff('shop_failed', 'cancel_order')],
        },
        { guard: 'cancellationEnded', actions: ['noteLateEffect', 'reportLateEffect'] },
        { guard: 'submissionFailed', target: '.handedOff', actions: ['reportLateEffect', handOffLateForm] },
        { guard: 'submissionEnded', actions: 'reportLateEffect' },
      ],
    },
    states: {
      routing: {
        description: 'The routing table. The first guard that passes decides.',
        always: [
          { guard: 'formFits', target: 'filling' },
          { guard: 'faqFits', target: 'concluding', actions: [takenBy('faq'), 'answerFromFaq', gave('faq')] },
          { guard: 'wantsPerson', target: 'handedOff', actions: handOff('customer_request') },
          { guard: 'withdraws', target: 'closed.cancelled', actions: ['sayWhatStands', 'forgetMisses'] },
          { guard: 'wantsPartOfMoney', target: 'handedOff', actions: handOff('customer_request', 'partial_refund') },
          { guard: 'cannotCancel', target: 'handedOff', actions: handOff('customer_request', 'cancel_order') },
          { guard: 'smallTalk', target: 'closed.answered', actions: [takenBy('out_of_scope'), 'answerSmallTalk'] },
          { guard: 'questionStands', target: 'waiting' },

          // The three rules: at most two clarifications, an order ID is required, and so is confidence.
          { guard: 'clarificationsExhausted', target: 'handedOff', actions: handOff('clarifications_exhausted') },
          { guard: 'stillUnclear', target: 'handedOff', actions: handOff('clarifications_exhausted', 'not_helped') },
          { guard: 'topicsNear', target: 'waiting.asking', actions: ask('didYouMean') },
          { guard: 'ordersNotListed', target: 'listingOrders' },
          { guard: 'orderDescribed', actions: 'inferOrder' },
          { guard: 'orderIdMissing', target: 'waiting.asking', actions: ask('orderId') },
          { guard: 'confidenceLow', target: 'waiting.asking', actions: ask('rephrase') },
          { guard: 'needsClarification', target: 'waiting.asking', actions: ask('detail') },

          { guard: 'aboutOrder', target: 'findingOrder' },
          { guard: 'wantsAdvice', target: 'advising' },
          { guard: 'onlyThanks', target: 'closed.answered', actions: [takenBy('out_of_scope'), say('welcome')] },
          { target: 'concluding', actions: [takenBy('out_of_scope'), 'admitNoAnswer', gave('nothing')] },
        ],
      },

      closed: {
        description: 'No request is open. The next message opens one, with a fresh count.',
        entry: ['endRequest', 'endTurn', 'closePrompt'],
        initial: 'idle',
        states: {
          idle: { description: 'Nothing has been asked yet, or a hand-off has ended.' },
          answered: { description: 'A handler has served the request.', always: nextRequest },
          cancelled: { description: 'The customer withdrew the request.', always: nextRequest },
          expired: { description: 'Nobody answered in time.', entry: 'forgetAll' },
        },
        on: {
          message: [
            { guard: 'blank', actions: ['noteLocale', say('capabilities')] },
            { guard: 'staleYesOrNo', actions: ['noteLocale', say('questionClosed')] },
            { target: 'screening', actions: hear('opening') },
          ],
        },
      },

      screening: {
        description: 'What code can tell from the message before any classifier reads it.',
        always: [
          { guard: 'formWaited', target: 'filling', actions: 'announceForm' },
          { guard: 'urgent', target: 'handedOff', actions: ['takeMessage', handOffUrgently] },
          { guard: 'acceptsPerson', target: 'handedOff', actions: ['takeMessage', handOff('customer_request')] },
          { guard: 'undoesRefund', target: 'handedOff', actions: ['takeMessage', handOff('customer_request')] },
          { guard: 'severalRequests', actions: 'queueLaterRequests' },
          { guard: 'anotherOrderMeanwhile', actions: 'putRequestAside' },
          { guard: 'faqOrFormPossible', target: 'consulting' },
          { target: 'classifying', actions: 'takeMessage' },
        ],
      },

      consulting: {
        description: 'The message is matched against the shop’s FAQ and forms.',
        invoke: {
          id: 'readRequest',
          src: 'readRequest',
          input: inputs.readRequest,
          onDone: { target: 'consulted', actions: { type: 'noteProposals', params: output } },
          onError: [
            { guard: 'failedBefore', target: 'handedOff', actions: ['takeMessage', handOff('classification_failed')] },
            { target: 'waiting.failed', actions: ['takeMessage', takenBy('classification_fallback')] },
          ],
        },
      },

      consulted: {
        description: 'A side question, or a form, leaves the open request waiting.',
        always: [
          { guard: 'sideQuestion', target: 'waiting', actions: ['answerFromFaq', gave('faq'), 'showQuestionAgain'] },
          { guard: 'formMeanwhile', target: 'filling', actions: ['putRequestAside', 'takeMessage'] },
          { target: 'classifying', actions: 'takeMessage' },
        ],
      },

      classifying: {
        description: 'The classifier reads the whole request. An answer never jumps to a handler.',
        entry: 'clearDecision',
        invoke: {
          id: 'classify',
          src: 'classify',
          input: inputs.classify,
          onDone: { target: 'routing', actions: ['countAnswer', { type: 'noteDecision', params: output }] },
          onError: [
            { guard: 'failedBefore', target: 'handedOff', actions: handOff('classification_failed') },
            { target: 'waiting.failed', actions: takenBy('classification_fallback') },
          ],
        },
      },

      concluding: {
        description: 'No dead ends: no answer, or the same one again, brings the offer of a person, and then a person.',
        always: [
          { guard: 'outOfTries', target: 'handedOff', actions: handOff('clarifications_exhausted', 'not_helped') },
          { guard: 'firstOutOfScope', target: 'closed.answered', actions: 'listCapabilities' },
          { guard: 'notHelped', target: 'closed.answered', actions: 'offerPerson' },
          { target: 'closed.answered' },
        ],
      },

      ...handlerStates(setup, inputs),
      ...waitingStates(setup, inputs),
    },
  });
}
