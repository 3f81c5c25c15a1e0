import { currentQuestion, hasOpenQuestion, initialContext } from './context.js';
import { roundState } from './round.js';
import { tutorSetup } from './setup.js';
import { ask, say, withOutput } from './shorthand.js';
import { tutorWording, type Wording } from './texts/wording.js';

/**
 * A learner picks a topic and must pass five questions, in order; round.ts has the states that ask them. Within a state
 * the first guard that holds wins, and a message that no guard takes goes to the state around it. The actors are
 * provided by `tutorFlow`.
 */
export function tutorMachine(wording: Wording = tutorWording()) {
  const setup = tutorSetup(wording);
  return setup.createMachine({
    id: 'tutor',
    context: ({ input }) => initialContext(input.locale),
    initial: 'waitTopic',
    on: {
      message: [
        { guard: 'asksForProgress', target: '.reporting' },
        { guard: 'asksForLesson', target: '.teaching', actions: 'submitArgument' },
        { guard: 'asksAboutPython', target: '.answering', actions: 'submitArgument' },
        { guard: 'asksForReview', target: '.findingDue' },
        { guard: 'asksForHelp', actions: say('help') },
        { actions: say('noRound') },
      ],
    },
    states: {
      waitTopic: {
        description: 'A message is a topic.',
        exit: 'noteVisit',
        on: {
          message: [
            { guard: 'stale', actions: say('askTopic') },
            { guard: 'blank', actions: say('askTopic') },
            { guard: 'topicTooLong', actions: say('topicTooLong') },
            { guard: 'namesTopic', target: 'preparing', actions: 'submitTopic' },
          ],
        },
      },

      preparing: {
        description: 'A round starts only with exactly five distinct questions.',
        invoke: {
          id: 'prepareRound',
          src: 'prepareRound',
          input: ({ context }) => ({ request: context.submitted ?? '' }),
          onDone: [
            { guard: withOutput('fiveDistinctQuestions'), target: 'round', actions: withOutput('startRound') },
            { guard: withOutput('requestedInsteadOfTopic'), target: 'returning', actions: 'sendAsCommand' },
            { guard: withOutput('leftInsteadOfTopic'), target: 'returning', actions: say('farewell') },
            { guard: withOutput('topicDeclined'), target: 'returning', actions: withOutput('listTopics') },
            { target: 'returning', actions: say('couldNotPrepare') },
          ],
          onError: { target: 'returning', actions: say('couldNotPrepare') },
        },
      },

      round: roundState(setup),

      suggesting: {
        description: 'The round is finished, whether or not a next topic is found.',
        entry: ['dropSubmitted', 'finishRound'],
        invoke: {
          id: 'suggestTopic',
          src: 'suggestTopic',
          input: ({ context }) => ({ topic: context.topic ?? '' }),
          onDone: { target: 'topicDone', actions: withOutput('offerTopic') },
          onError: { target: 'topicDone', actions: ask('askNextTopic') },
        },
      },

      topicDone: {
        description: 'A yes takes the suggestion, thanks and no start nothing, and other text is a topic.',
        exit: 'noteVisit',
        on: {
          message: [
            { guard: 'stale', actions: 'repeatOffer' },
            { guard: 'blank', actions: ['noteVisit', 'repeatOffer'] },
            { guard: 'acceptsSuggestion', target: 'preparing', actions: 'submitSuggestion' },
            { guard: 'saidYes', actions: ['noteVisit', 'repeatOffer'] },
            { guard: 'saidThanksOrNo', actions: say('farewell') },
            { guard: 'topicTooLong', actions: say('topicTooLong') },
            { guard: 'namesTopic', target: 'preparing', actions: 'submitTopic' },
            { guard: 'asksToQuit', target: 'waitTopic', actions: ['forgetRound', ask('askTopic')] },
          ],
        },
      },

      answering: {
        description: "The model's answer is shown only if it gives nothing away. Otherwise the lesson is.",
        invoke: {
          id: 'answerLearner',
          src: 'answerLearner',
          input: ({ context }) => {
            const { topic, questionId } = currentQuestion(context);
            return {
              topic,
              message: context.submitted ?? '',
              questionId: hasOpenQuestion(context) ? questionId : null,
            };
          },
          onDone: [
            { guard: withOutput('givesNothingAway'), target: 'returning', actions: withOutput('showReply') },
            { target: 'teaching' },
          ],
          onError: { target: 'teaching' },
        },
      },

      teaching: {
        description: 'Shows a lesson, in any phase.',
        invoke: {
          id: 'readLesson',
          src: 'readLesson',
          input: ({ context }) => ({ topic: currentQuestion(context).topic, about: context.submitted ?? '' }),
          onDone: [
            { guard: withOutput('hasLesson'), target: 'taught', actions: withOutput('showLesson') },
            { target: 'returning', actions: 'admitNoLesson' },
          ],
          onError: { target: 'returning', actions: say('couldNotRead') },
        },
      },

      taught: {
        description: 'A lesson is long, so the open question is shown again after it.',
        always: [
          { guard: 'wasPaused', target: 'returning' },
          { guard: 'wasAnswering', target: 'round.repeating' },
          { target: 'returning' },
        ],
      },

      findingDue: {
        description: 'A review can start in any phase. It leaves out the questions that the round has yet to pass.',
        invoke: {
          id: 'findDue',
          src: 'findDue',
          input: ({ context }) => ({ except: context.questionIds.slice(context.passed) }),
          onDone: [
            { guard: withOutput('somethingIsDue'), target: 'round', actions: withOutput('startReview') },
            { target: 'returning', actions: say('nothingDue') },
          ],
          onError: { target: 'returning', actions: say('couldNotRead') },
        },
      },

      endingReview: {
        description: 'The round that the review interrupted, if any, goes on.',
        entry: 'endReview',
        always: [
          { guard: 'wasAnswering', target: 'round' },
          { target: 'returning', actions: 'offerTopicAgain' },
        ],
      },

      reporting: {
        description: '/progress works in every phase.',
        invoke: {
          id: 'readProgress',
          src: 'readProgress',
          onDone: { target: 'returning', actions: withOutput('showProgress') },
          onError: { target: 'returning', actions: say('couldNotRead') },
        },
      },

      returning: {
        description: 'Back to where the learner was.',
        entry: 'dropSubmitted',
        always: [
          { guard: 'wasPaused', target: 'round.paused' },
          { guard: 'wasAnswering', target: 'round.waitAnswer' },
          { guard: 'wasChoosingTopic', target: 'waitTopic' },
          { target: 'topicDone' },
        ],
      },
    },
  });
}

export type TutorMachine = ReturnType<typeof tutorMachine>;
