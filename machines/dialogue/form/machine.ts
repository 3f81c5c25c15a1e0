import { forwardTo } from 'xstate';
import type { ConfirmationOutput } from '../confirmation.js';
import type { DialogueSettings } from '../settings.js';
import { withActions } from './actions.js';
import { type Submission, theSummary, whatToChange } from './context.js';
import { confirmationOf, filledFormOf, firstContext, outputOf, readerInputOf } from './inputs.js';

export type FormMachine = ReturnType<typeof formMachine>;

type Done<T> = { event: { output: T } };

const output = <T>({ event }: Done<T>): T => event.output;
const say = <const T>(text: T) => ({ type: 'say', params: text }) as const;
const end = <const T>(ending: T) => ({ type: 'end', params: ending }) as const;
const because = <const T>(reason: T) => ({ type: 'because', params: reason }) as const;
const turnTo = (question: string) => ({ type: 'turnTo', params: question }) as const;
const hearAnswer = { type: 'hear', params: ({ event }: Done<ConfirmationOutput>) => event.output.message } as const;
/** A yes counts only for what was shown, and a deploy or a new day may have changed that. */
const outdated = [say('summaryOutdated'), 'forgetYes', turnTo(theSummary)] as const;
const refusal = ({ event: { output } }: Done<Submission>) => ('refused' in output ? [output.refused] : []);

/**
 * Fills in one of the settings' forms, confirms it and submits it. A reader only proposes what a message says. The
 * tables in `routing`, `taking`, `answering` and `deciding` settle what happens.
 */
export function formMachine(settings: DialogueSettings) {
  return withActions(settings).createMachine({
    id: 'form',
    context: ({ input }) => firstContext(input, settings),
    output: ({ context }) => outputOf(context, settings),
    initial: 'hearing',
    states: {
      hearing: {
        always: [
          { guard: 'formRemoved', target: 'cancelled', actions: say('withdrawn') },
          { guard: 'alreadyRead', target: 'taking' },
          { guard: 'hasWords', target: 'reading' },
          { target: 'deciding', actions: 'doNotCount' },
        ],
      },

      reading: {
        description: 'The built-in reader, or a model, turns the message into proposals.',
        invoke: {
          id: 'readAnswer',
          src: 'readAnswer',
          input: ({ context }) => readerInputOf(context, settings),
          onDone: { target: 'routing', actions: { type: 'noteProposals', params: output } },
          onError: [
            { guard: 'failedBefore', target: 'needsPerson', actions: because('classification_failed') },
            { target: 'waiting.failed' },
          ],
        },
      },

      routing: {
        description: 'Requests about the form as a whole.',
        always: [
          { guard: 'wantsPerson', target: 'needsPerson', actions: because('customer_request') },
          { guard: 'cancels', target: 'cancelled', actions: say('cancelled') },
          { guard: 'startsAnotherForm', target: 'interrupted' },
          { guard: 'asksElsewhere', target: 'interrupted' },
          { guard: 'restarts', target: 'taking', actions: ['startAgain', say('restarted')] },
          { target: 'taking' },
        ],
      },

      taking: {
        description:
          'Each proposed value is accepted or refused in turn. A refusal leaves the other values as they are.',
        always: [
          { guard: 'noValueLeft', target: 'answering' },
          { guard: 'notTheirWords', actions: 'dropProposal' },
          { guard: 'wantsAnotherValue', actions: ['reopenField', 'dropProposal'] },
          { guard: 'ambiguous', actions: ['noteDoubt', 'dropProposal'] },
          { guard: 'invalid', actions: ['explainRefusal', 'reopenField', 'dropProposal'] },
          { guard: 'unchanged', actions: ['noteUnderstood', 'dropProposal'] },
          { actions: ['keepValue', 'dropProposal'] },
        ],
      },

      answering: {
        description: 'Whatever else the message says. A side question or a stale message does not count as an answer.',
        always: [
          { guard: 'faqFits', target: 'deciding', actions: ['answerFromFaq', 'doNotCount'] },
          { guard: 'stale', target: 'deciding', actions: 'doNotCount' },
          { guard: 'understood', target: 'deciding' },
          { guard: 'skipsOptional', target: 'deciding', actions: ['skipField', 'noteChange'] },
          { guard: 'skipsRequired', target: 'deciding', actions: say('required') },
          { guard: 'declinesSummary', target: 'deciding', actions: turnTo(whatToChange) },
          { guard: 'changesNothing', target: 'deciding', actions: turnTo(theSummary) },
          { guard: 'wantsQuestionAgain', target: 'deciding', actions: 'doNotCount' },
          { guard: 'asksForHelp', target: 'deciding', actions: [say('formHelp'), 'doNotCount'] },
          { guard: 'greets', target: 'deciding', actions: [say('greeting'), 'doNotCount'] },
          { guard: 'somethingNear', target: 'deciding', actions: ['offerNearTopics', 'doNotCount'] },
          { guard: 'asksQuestion', target: 'deciding', actions: [say('noAnswer'), 'doNotCount'] },
          { guard: 'leaves', target: 'deciding', actions: say('notSentYet') },
          { guard: 'outOfAsks', target: 'deciding' },
          { guard: 'summaryOpen', target: 'deciding', actions: say('askYesOrNo') },
          { target: 'deciding', actions: say('notUnderstood') },
        ],
      },

      deciding: {
        description: 'The rule book: valid values, two questions and then a person, and no action without a yes.',
        always: [
          { guard: 'formRemoved', target: 'cancelled', actions: say('withdrawn') },
          { guard: 'needsCheck', target: 'checking' },
          { guard: 'agreedToTheseValues', target: 'submitting' },
          { guard: 'agreed', actions: outdated },
          { guard: 'optionalAskedTwice', actions: ['skipField', say('leftOut')] },
          { guard: 'askedTwice', target: 'needsPerson', actions: because('clarifications_exhausted') },
          { guard: 'fieldMissing', target: 'waiting.asking', actions: 'askForField' },
          { guard: 'changeWanted', target: 'waiting.asking', actions: 'askWhatToChange' },
          { guard: 'confirmationRequired', target: 'waiting.confirming', actions: 'noteSummary' },
          { target: 'submitting' },
        ],
      },

      checking: {
        description: 'The fields’ own checks run again whenever a value has changed, since one may depend on another.',
        invoke: {
          id: 'checkValues',
          src: 'checkValues',
          input: ({ context }) => filledFormOf(context, settings),
          onDone: { target: 'deciding', actions: { type: 'refuseValues', params: output } },
          onError: [
            { guard: 'failedBefore', target: 'needsPerson', actions: because('shop_failed') },
            { target: 'waiting.failed', actions: 'forgetQuestion' },
          ],
        },
      },

      waiting: {
        description: 'It is the customer’s turn.',
        after: { expiry: { target: 'expired', actions: say('expired') } },
        on: { message: { target: 'hearing', actions: { type: 'hear', params: ({ event }) => event } } },
        initial: 'asking',
        states: {
          asking: { entry: ['endTurn', 'forgetFailure'] },
          confirming: {
            entry: ['endTurn', 'forgetFailure'],
            invoke: {
              id: 'confirmSummary',
              src: 'confirmSummary',
              input: ({ context }) => confirmationOf(context, settings),
              onDone: [
                {
                  guard: { type: 'summaryUnanswered', params: output },
                  target: '#form.needsPerson',
                  actions: because('clarifications_exhausted'),
                },
                { guard: { type: 'onlyAcknowledges', params: output }, target: '#form.hearing', actions: hearAnswer },
                {
                  guard: { type: 'summaryReworded', params: output },
                  target: '#form.deciding',
                  actions: [hearAnswer, ...outdated],
                },
                {
                  guard: { type: 'saidYes', params: output },
                  target: '#form.deciding',
                  actions: [hearAnswer, 'noteYes'],
                },
                { target: '#form.hearing', actions: hearAnswer },
              ],
            },
            on: { message: { actions: forwardTo('confirmSummary') } },
          },
          failed: {
            description: 'The reader or a check failed. The values are kept.',
            entry: ['endTurn', 'noteFailure', 'closePrompt', say('failed')],
          },
        },
      },

      submitting: {
        description: 'The effect is under way, and it is too late to cancel. If it fails, it is never called done.',
        entry: ['endTurn', 'forgetFailure', 'forgetQuestion', 'closePrompt', say('submitting')],
        invoke: {
          id: 'submitForm',
          src: 'submitForm',
          input: ({ context }) => filledFormOf(context, settings),
          onDone: [
            {
              guard: { type: 'submitRefused', params: output },
              target: 'deciding',
              actions: { type: 'refuseValues', params: refusal },
            },
            { target: 'submitted', actions: { type: 'reportDone', params: output } },
          ],
          onError: {
            target: 'needsPerson',
            actions: ['noteFailedSubmission', say('submitFailed'), because('shop_failed')],
          },
        },
        on: { message: { actions: say('stillSubmitting') } },
      },

      submitted: { type: 'final', entry: end('submitted') },
      cancelled: { type: 'final', entry: [end('cancelled'), 'closePrompt'] },
      expired: { type: 'final', entry: [end('expired'), 'closePrompt'] },
      interrupted: { type: 'final', entry: end('interrupted') },
      needsPerson: { type: 'final', entry: [end('needsPerson'), 'closePrompt'] },
    },
  });
}
