import type { Message } from '../protocol.js';
import { missesBeforeHelp, questionsPerRound, type TutorContext } from './context.js';
import { type Reading, readMessage, topicIn } from './read-message.js';
import { readSuggestionReply } from './suggestion-reply.js';
import type { TaskOutput } from './tasks.js';

type Turn = { context: TutorContext; event: Message };

/** In code points. Anything longer is not a topic's name, nor a sentence that asks for one. */
const longestRequest = 200;

function messageIs(...kinds: Reading['kind'][]): (turn: Turn) => boolean {
  return ({ event }) => kinds.includes(readMessage(event.text).kind);
}

export const guards = {
  stale: ({ event }: Turn): boolean => event.stale,
  blank: messageIs('blank'),
  givesAnswer: messageIs('text'),
  asksForQuestion: messageIs('blank', 'resume'),
  asksForHint: messageIs('hint'),
  asksToReplace: messageIs('replace'),
  asksToPause: messageIs('pause'),
  asksToResume: messageIs('resume'),
  asksToQuit: messageIs('quit'),
  asksForTopic: messageIs('topic'),
  asksForProgress: messageIs('progress'),
  asksForHelp: messageIs('help'),
  mustWaitForResume: messageIs('text', 'blank', 'hint', 'replace', 'pause'),

  namesTopic: ({ event }: Turn): boolean => topicIn(event.text) !== '',
  topicTooLong: ({ event }: Turn): boolean => [...topicIn(event.text)].length > longestRequest,
  acceptsSuggestion: ({ context, event }: Turn): boolean =>
    context.suggestion !== undefined && readSuggestionReply(event.text) === 'yes',
  saidYes: ({ event }: Turn): boolean => readSuggestionReply(event.text) === 'yes',
  saidThanksOrNo: ({ event }: Turn): boolean => readSuggestionReply(event.text) === 'enough',

  topicDeclined: (_: Turn, prepared: TaskOutput<'prepareRound'>): boolean => prepared.kind === 'declined',
  fiveDistinctQuestions: (_: Turn, prepared: TaskOutput<'prepareRound'>): boolean =>
    prepared.kind === 'round' &&
    prepared.questionIds.length === questionsPerRound &&
    new Set(prepared.questionIds).size === questionsPerRound,
  questionIsNew: ({ context }: Turn, found: TaskOutput<'findReplacement'>): boolean =>
    found !== null && !context.questionIds.includes(found.questionId),
  verdictIsCorrect: (_: Turn, verdict: TaskOutput<'gradeAnswer'>): boolean => verdict.correct === true,
  modelCanExplain: (_: Turn, verdict: TaskOutput<'gradeAnswer'>): boolean => verdict.explainable === true,

  fivePassed: ({ context }: Turn): boolean => context.passed >= questionsPerRound,
  missedRepeatedly: ({ context }: Turn): boolean => context.misses >= missesBeforeHelp,

  wasChoosingTopic: ({ context }: Turn): boolean => context.topic === null,
  wasPaused: ({ context }: Turn): boolean => context.paused === true,
  wasAnswering: ({ context }: Turn): boolean => context.passed < context.questionIds.length,
};
