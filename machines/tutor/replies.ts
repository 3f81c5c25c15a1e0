import type { ReplyOptions } from '../protocol.js';
import { missesBeforeSolution, questionsPerRound, type TutorContext } from './context.js';
import { isSmallTalk } from './read-message.js';
import type { TaskOutput } from './tasks.js';
import type { Words } from './texts/wording.js';

type WithChoices = [text: string, options?: ReplyOptions];
type Prepared = TaskOutput<'prepareRound'>;
type PreparedAs<TKind> = Extract<Prepared, { kind: TKind }>;

export function numberQuestion(words: Words, context: TutorContext, shown: TaskOutput<'readQuestion'>): WithChoices {
  const { text: question, choices } = typeof shown === 'string' ? { text: shown, choices: undefined } : shown;
  const { review, passed } = context;
  const text = review
    ? words('reviewQuestion', { number: review.total - review.queue.length + 1, total: review.total, question })
    : words('question', { number: passed + 1, total: questionsPerRound, question });
  return [text, { choices }];
}

export function describeVerdict(words: Words, { correct, feedback }: TaskOutput<'gradeAnswer'>): string {
  return words(correct ? 'right' : 'wrong', { feedback }).trim();
}

export function offerHelp(words: Words, { misses, review }: TutorContext): WithChoices {
  if (!review && misses < missesBeforeSolution) return [words('offerHelp'), { choices: ['/hint', '/replace'] }];
  return [words('offerSolution'), { choices: ['/hint', '/solution', '/replace'] }];
}

export function describeHint(words: Words, context: TutorContext, hint: TaskOutput<'readHint'>): WithChoices {
  if (!hint) return [words('noHints')];
  const lastResort = { choices: ['/solution', '/replace'] };
  if (hint.steps === 0) return [words('onlySolution'), lastResort];
  const text = words('hint', { hint: hint.text, number: hint.step, total: hint.steps });
  if (hint.hasSolution && hint.step === hint.steps) return [`${text}\n${words('solutionIsNext')}`, lastResort];
  return [hint.step > context.hints ? text : `${text}\n${words('noMoreHints')}`];
}

/** Where the learner was in this conversation. Undefined if it holds no round, and only the tables can tell. */
export function welcomeBack(words: Words, { review, topicName, passed }: TutorContext): string | undefined {
  if (review) return words('welcomeToReview');
  if (topicName === null) return undefined;
  if (passed >= questionsPerRound) return words('welcomeAfterFinishing', { topic: topicName });
  return words('welcomeToRound', { topic: topicName, passed, total: questionsPerRound });
}

export function recallLastRound(words: Words, { welcomeDue }: TutorContext, { lastRound }: Prepared): string[] {
  if (!welcomeDue || !lastRound) return [];
  const { name: topic, passed } = lastRound;
  if (passed >= questionsPerRound) return [words('welcomeAfterFinishing', { topic })];
  return [words('welcomeAfterLeaving', { topic, passed, total: questionsPerRound })];
}

export function openRound(words: Words, context: TutorContext, prepared: PreparedAs<'round'>): string[] {
  const { name: topic, lesson, due } = prepared;
  return [
    ...recallLastRound(words, context, prepared),
    ...remindOfReview(words, totalOf(due)),
    words('roundStarts', { topic }),
    ...(lesson === undefined ? [] : [words('lesson', { topic, lesson })]),
  ];
}

export function listTopics(
  words: Words,
  { submitted = '' }: TutorContext,
  declined: PreparedAs<'declined'>,
): WithChoices {
  const { topics: names, due = [], orAnother } = declined;
  const listed = names.map((topic) => {
    const count = due.find(({ name }) => name === topic)?.count;
    return count ? words('topicWithDue', { topic, count }) : topic;
  });
  const topics = listed.join(words('listSeparator'));
  const invitation = words(orAnother ? 'topicListOrAnother' : isSmallTalk(submitted) ? 'topicList' : 'unknownTopic', {
    topics,
  });
  const text = [names.length ? invitation : words('notPython'), ...remindOfReview(words, totalOf(due))].join('\n');
  const choices = due.length ? [...names, '/review'] : names;
  return choices.length ? [text, { choices }] : [text];
}

export function offerNextTopic(words: Words, topic: string | undefined): WithChoices {
  if (topic === undefined) return [words('askNextTopic')];
  return [words('suggestTopic', { topic }), { choices: [words('yes'), words('no')] }];
}

export function closeReview(words: Words, { review }: TutorContext): string {
  const more = review?.queue.length === 0 ? review.more : 0;
  return [words('reviewEnds'), ...remindOfReview(words, more)].join('\n');
}

export function describeProgress(words: Words, context: TutorContext, topics: TaskOutput<'readProgress'>): string {
  const { passed, questionIds } = context;
  const lines = topics.map(({ name, due, ...counts }) => {
    const topic = due ? words('topicWithDue', { topic: name, count: due }) : name;
    return words('topicProgress', { topic, ...counts });
  });
  if (passed < questionIds.length) lines.unshift(words('roundProgress', { passed, total: questionsPerRound }));
  return lines.join('\n') || words('noProgress');
}

function remindOfReview(words: Words, count: number): string[] {
  return count > 0 ? [words('reviewDue', { count })] : [];
}

function totalOf(due: Prepared['due'] = []): number {
  return due.reduce((sum, { count }) => sum + count, 0);
}
