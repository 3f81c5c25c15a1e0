import { currentQuestionId, outsideRound, type TutorContext } from './context.js';
import { tutorSetup } from './setup.js';
import { type TextName, tutorWording, type Wording } from './texts/wording.js';

/**
 * A learner picks a topic and must pass five questions, in order. Within a state the first guard that holds wins, and
 * a message that no guard takes goes to the state around it. The actors are provided by `tutorFlow`.
 */
export function tutorMachine(wording: Wording = tutorWording()) {
  return tutorSetup(wording).createMachine({
    id: 'tutor',
    context: ({ input }) => outsideRound(input.locale),
    initial: 'waitTopic',
    on: {
      message: [
        { guard: 'asksForProgress', target: '.reporting' },
        { guard: 'asksForHelp', actions: say('help') },
        { actions: say('noRound') },
      ],
    },
    states: {
      waitTopic: {
        description: 'A message is a topic.',
        exit: 'noteLocale',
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
            { guard: withOutput('topicDeclined'), target: 'returning', actions: withOutput('declineTopic') },
            { target: 'returning', actions: say('couldNotPrepare') },
          ],
          onError: { target: 'returning', actions: say('couldNotPrepare') },
        },
      },

      round: {
        description: 'Five questions, passed in order. The topic cannot change.',
        initial: 'asking',
        on: {
          message: [
            { guard: 'asksToQuit', target: 'waitTopic', actions: ['quitRound', 'forgetRound', ask('quit')] },
            { guard: 'asksForTopic', actions: say('topicRefused') },
          ],
        },
        states: {
          asking: {
            description: 'Shows the current question, as a new prompt.',
            invoke: {
              id: 'readQuestion',
              src: 'readQuestion',
              input: currentQuestion,
              onDone: { target: 'waitAnswer', actions: withOutput('askQuestion') },
              onError: { target: 'waitAnswer', actions: ask('couldNotShow') },
            },
          },
          waitAnswer: {
            description: 'A message is the answer, unless it is stale, blank or a command.',
            entry: 'dropSubmitted',
            exit: 'noteLocale',
            on: {
              message: [
                { guard: 'stale', target: 'repeating' },
                { guard: 'givesAnswer', target: 'grading', actions: 'submitAnswer' },
                { guard: 'asksForQuestion', target: 'repeating' },
                { guard: 'asksForHint', target: 'hinting' },
                { guard: 'asksToReplace', target: 'replacing' },
                { guard: 'asksToPause', target: 'paused', actions: 'pause' },
              ],
            },
          },
          grading: {
            description: 'A run decides where it can, or else the grader. A failure is neither a pass nor an attempt.',
            invoke: {
              id: 'gradeAnswer',
              src: 'gradeAnswer',
              input: submittedAnswer,
              onDone: [
                { guard: withOutput('verdictIsCorrect'), target: 'passed', actions: withOutput('recordAttempt') },
                { guard: withOutput('modelCanExplain'), target: 'explaining', actions: withOutput('recordAttempt') },
                { target: 'missed', actions: withOutput('recordAttempt') },
              ],
              onError: { target: 'waitAnswer', actions: say('couldNotGrade') },
            },
          },
          passed: {
            description: 'The fifth pass of this round finishes it.',
            entry: 'countPass',
            always: [{ guard: 'fivePassed', target: '#tutor.suggesting' }, { target: 'asking' }],
          },
          explaining: {
            description: 'The model explains a failed run. Whatever it does, the answer is a miss.',
            invoke: {
              id: 'explainRun',
              src: 'explainRun',
              input: ({ context, event }) => ({ ...submittedAnswer({ context }), problem: feedbackIn(event) }),
              onDone: { target: 'missed', actions: withOutput('explain') },
              onError: { target: 'missed' },
            },
          },
          missed: {
            description: 'The question stays. Help is offered from the second miss.',
            entry: 'countMiss',
            always: [
              { guard: 'missedRepeatedly', target: 'waitAnswer', actions: 'offerHelp' },
              { target: 'waitAnswer', actions: say('tryAgain') },
            ],
          },
          repeating: {
            description: 'Shows the current question again, under the same prompt.',
            invoke: {
              id: 'repeatQuestion',
              src: 'readQuestion',
              input: currentQuestion,
              onDone: { target: 'waitAnswer', actions: withOutput('repeatQuestion') },
              onError: { target: 'waitAnswer', actions: say('couldNotShow') },
            },
          },
          hinting: {
            description: 'Hints come one step at a time.',
            invoke: {
              id: 'readHint',
              src: 'readHint',
              input: ({ context }) => ({ questionId: currentQuestionId(context), shown: context.hints }),
              onDone: { target: 'waitAnswer', actions: withOutput('showHint') },
              onError: { target: 'waitAnswer', actions: say('couldNotRead') },
            },
          },
          replacing: {
            description: 'Swaps the question for another. It is no pass.',
            invoke: {
              id: 'findReplacement',
              src: 'findReplacement',
              input: ({ context }) => ({ topic: context.topic ?? '', questionIds: context.questionIds }),
              onDone: [
                { guard: withOutput('questionIsNew'), target: 'asking', actions: withOutput('swapQuestion') },
                { target: 'waitAnswer', actions: say('noReplacement') },
              ],
              onError: { target: 'waitAnswer', actions: say('couldNotReplace') },
            },
          },
          paused: {
            description: 'Nothing is graded until /resume.',
            exit: 'noteLocale',
            on: {
              message: [
                { guard: 'stale', actions: 'remindOfPause' },
                { guard: 'asksToResume', target: 'asking', actions: 'resume' },
                { guard: 'mustWaitForResume', actions: 'remindOfPause' },
              ],
            },
          },
        },
      },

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
        exit: 'noteLocale',
        on: {
          message: [
            { guard: 'stale', actions: 'repeatOffer' },
            { guard: 'blank', actions: 'repeatOffer' },
            { guard: 'acceptsSuggestion', target: 'preparing', actions: 'submitSuggestion' },
            { guard: 'saidYes', actions: 'repeatOffer' },
            { guard: 'saidThanksOrNo', actions: say('farewell') },
            { guard: 'topicTooLong', actions: say('topicTooLong') },
            { guard: 'namesTopic', target: 'preparing', actions: 'submitTopic' },
            { guard: 'asksToQuit', target: 'waitTopic', actions: ['forgetRound', ask('askTopic')] },
          ],
        },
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
          { guard: 'wasChoosingTopic', target: 'waitTopic' },
          { guard: 'wasPaused', target: 'round.paused' },
          { guard: 'wasAnswering', target: 'round.waitAnswer' },
          { target: 'topicDone' },
        ],
      },
    },
  });
}

export type TutorMachine = ReturnType<typeof tutorMachine>;

function say(text: TextName): { type: 'say'; params: TextName } {
  return { type: 'say', params: text };
}

function ask(text: TextName): { type: 'ask'; params: TextName } {
  return { type: 'ask', params: text };
}

/** Names a guard or an action, and hands it the output of the task that has just ended. */
function withOutput<const TName extends string>(
  type: TName,
): { type: TName; params: <TOutput>(turn: { event: { output: TOutput } }) => TOutput } {
  return { type, params: ({ event }) => event.output };
}

function currentQuestion({ context }: { context: TutorContext }): { questionId: string } {
  return { questionId: currentQuestionId(context) };
}

function submittedAnswer({ context }: { context: TutorContext }): { questionId: string; answer: string } {
  return { questionId: currentQuestionId(context), answer: context.submitted ?? '' };
}

/** XState types an invoke's event as the machine's own, though here it is the end of `gradeAnswer`. */
function feedbackIn(event: object): string {
  return (event as { output: { feedback: string } }).output.feedback;
}
