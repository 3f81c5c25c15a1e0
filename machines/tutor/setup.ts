import { assign, emit, enqueueActions, setup } from 'xstate';
import { ask, type Emitted, type FlowInput, type Message, record, say } from '../protocol.js';
import { currentQuestionId, missesBeforeHelp, outsideRound, type TutorContext } from './context.js';
import { guards } from './guards.js';
import { topicIn } from './read-message.js';
import type { TutorRecord } from './records.js';
import { describeDecline, describeHint, describeProgress, numberQuestion, offerNextTopic } from './replies.js';
import { type TaskOutput, unprovidedTasks } from './tasks.js';
import type { TextName, Wording } from './texts/wording.js';

const freshQuestion = { misses: 0, hints: 0 };

/** The names that the chart uses. Actions note what happened and put it into words; none chooses what comes next. */
export function tutorSetup(wording: Wording) {
  return setup({
    types: {} as { context: TutorContext; events: Message; input: FlowInput; emitted: Emitted<TutorRecord> },
    actors: unprovidedTasks,
    guards,
    actions: {
      // A task's outcome carries no locale, so the message's is kept whenever one leads out of a waiting state.
      noteLocale: assign({ locale: ({ context, event }) => event.locale ?? context.locale }),
      submitTopic: assign({ submitted: ({ event }) => topicIn(event.text) }),
      submitSuggestion: assign({ submitted: ({ context }) => context.suggestion }),
      submitAnswer: assign({ submitted: ({ event }) => event.text }),
      dropSubmitted: assign({ submitted: undefined }),
      countPass: assign(({ context }) => ({ ...freshQuestion, passed: context.passed + 1 })),
      countMiss: assign({ misses: ({ context }) => Math.min(context.misses + 1, missesBeforeHelp) }),
      resume: assign({ paused: undefined }),

      say: emit(({ context, event }, name: TextName) => say(wording[event.locale ?? context.locale](name))),
      ask: emit(({ context }, name: TextName) => ask(wording[context.locale](name))),
      askQuestion: emit(({ context }, text: string) => ask(numberQuestion(wording[context.locale], context, text))),
      repeatQuestion: emit(({ context }, text: string) => say(numberQuestion(wording[context.locale], context, text))),
      explain: emit((_, explanation: string) => say(explanation)),
      offerHelp: emit(({ context }) => say(wording[context.locale]('offerHelp'), { choices: ['/hint', '/replace'] })),
      remindOfPause: emit(({ event }) => say(wording[event.locale]('paused'), { choices: ['/resume'] })),
      repeatOffer: emit(({ context, event }) => say(...offerNextTopic(wording[event.locale], context.suggestion))),
      declineTopic: emit(({ context }, prepared: TaskOutput<'prepareRound'>) =>
        say(...describeDecline(wording[context.locale], prepared.kind === 'declined' ? prepared.topics : [])),
      ),
      showProgress: emit(({ context }, topics: TaskOutput<'readProgress'>) =>
        say(describeProgress(wording[context.locale], context, topics)),
      ),

      startRound: enqueueActions(({ context, enqueue }, prepared: TaskOutput<'prepareRound'>) => {
        if (prepared.kind !== 'round') return;
        const { topic, name, questionIds, unsaved } = prepared;
        enqueue.emit(record({ type: 'round', topic, request: context.submitted ?? '', questionIds, unsaved }));
        enqueue.emit(say(wording[context.locale]('roundStarts', { topic: name })));
        enqueue.assign({ ...outsideRound(context.locale), topic, questionIds });
      }),
      recordAttempt: enqueueActions(({ context, enqueue }, verdict: TaskOutput<'gradeAnswer'>) => {
        const { correct, feedback, decidedBy } = verdict;
        const attempt = { questionId: currentQuestionId(context), response: context.submitted ?? '' };
        enqueue.emit(record({ type: 'attempt', topic: context.topic ?? '', ...attempt, correct, feedback, decidedBy }));
        enqueue.emit(say(wording[context.locale](correct ? 'right' : 'wrong', { feedback }).trim()));
      }),
      showHint: enqueueActions(({ context, enqueue }, hint: TaskOutput<'readHint'>) => {
        enqueue.emit(say(describeHint(wording[context.locale], context, hint)));
        enqueue.assign({ hints: hint?.step ?? 0 });
      }),
      swapQuestion: enqueueActions(({ context, enqueue }, found: TaskOutput<'findReplacement'>) => {
        if (!found) return;
        const { topic, passed: position, questionIds } = context;
        const replacedId = currentQuestionId(context);
        enqueue.emit(record({ type: 'replacement', topic: topic ?? '', position, replacedId, ...found }));
        enqueue.emit(say(wording[context.locale]('replaced')));
        enqueue.assign({ ...freshQuestion, questionIds: questionIds.with(position, found.questionId) });
      }),
      pause: enqueueActions(({ context, enqueue }) => {
        enqueue.emit(ask(wording[context.locale]('paused'), { choices: ['/resume'] }));
        enqueue.assign({ paused: true });
      }),
      finishRound: enqueueActions(({ context, enqueue }) => {
        enqueue.emit(record({ type: 'end', topic: context.topic ?? '', status: 'finished' }));
        enqueue.emit(say(wording[context.locale]('roundFinished')));
      }),
      offerTopic: enqueueActions(({ context, enqueue }, suggestion: TaskOutput<'suggestTopic'>) => {
        enqueue.emit(ask(...offerNextTopic(wording[context.locale], suggestion ?? undefined)));
        enqueue.assign({ suggestion: suggestion ?? undefined });
      }),
      quitRound: emit(({ context }) => record({ type: 'end', topic: context.topic ?? '', status: 'quit' })),
      forgetRound: assign(({ context }) => outsideRound(context.locale)),
    },
  });
}
