import { questionsPerRound } from '../../../machines/tutor/context.js';
import type { Question } from '../../../machines/tutor/records.js';
import type { TaskContext } from '../../runtime/actors.js';
import type { Bank } from './bank/bank.js';
import { type BankQuestion, isOpenQuestion } from './bank/question.js';
import { type Asked, LearnerHistory, type PastRound, roundWith } from './learner-history.js';
import { identify } from './question.js';
import type { QuestionSource } from './question-source.js';

/** So many of a round's places go to once-failed questions, ahead of unseen ones. */
const placesForRetries = 2;

/** For a day, which is until its first review, a learner could copy or recite an answer that they were shown. */
const answerRemembered = 24 * 60 * 60 * 1000;

/** A topic's questions, sorted by what one learner has done with them. Each list starts with the one to ask first. */
interface SortedQuestions {
  unseen: BankQuestion[];
  failed: BankQuestion[];
  passed: BankQuestion[];
  /** Its answer was shown, or it was reviewed, within the last day. It is in none of the lists above. */
  justSeen: BankQuestion[];
  rounds: PastRound[];
  /** The bank's version of a stored question, which may have been asked in another locale or wording. */
  inBank(questionId: string): BankQuestion | undefined;
}

/** Chooses from a bank, preferring questions that the learner has not seen or has once failed. */
export function bankSource(bank: Bank, hasGrader: boolean): QuestionSource {
  const gradable = (topic: string, { locale }: TaskContext): BankQuestion[] =>
    bank.questions(topic, locale).filter((question) => hasGrader || !isOpenQuestion(question));

  return {
    async round(request, context) {
      const topic = bank.findTopic(request)?.key;
      if (topic === undefined) return null;
      const all = gradable(topic, context);
      if (all.length < questionsPerRound) {
        throw new Error(
          `The topic "${topic}" has only ${all.length} questions that code can grade, and a round needs ` +
            `${questionsPerRound}. To ask those that have only a rubric, give tutorFlow a model or gradeAnswer.`,
        );
      }
      const { unseen, failed, passed, justSeen } = await sortByHistory(all, topic, [], context);
      const preferred = [...failed.slice(0, placesForRetries), ...unseen, ...failed.slice(placesForRetries), ...passed];
      const chosen = new Set([...spreadOverIdeas(preferred), ...justSeen].slice(0, questionsPerRound));
      return { topic, questions: all.filter((question) => chosen.has(question)).map((one) => toQuestion(topic, one)) };
    },

    async replacement({ topic, questionIds, position, required }, context) {
      const sorted = await sortByHistory(gradable(topic, context), topic, questionIds, context);
      const { unseen, failed, passed, justSeen, rounds, inBank } = sorted;
      const asked = roundWith(rounds, questionIds)?.asked ?? [];
      const used = new Set([...questionIds, ...asked.map(({ questionId }) => questionId)].map(inBank));
      const candidates = [...unseen, ...failed, ...passed].filter((question) => !used.has(question));
      // A question that was only skipped may come back. One whose answer was shown may not.
      for (const entry of required ? asked : []) {
        const question = inBank(entry.questionId);
        if (question && entry.status === 'replaced' && !answerWasShown(question, entry)) candidates.push(question);
      }

      // A question that has since left the bank has no known difficulty.
      const { difficulty = Number.POSITIVE_INFINITY, idea } = inBank(questionIds[position] ?? '') ?? {};
      const noHarder = candidates.filter((question) => question.difficulty <= difficulty);
      const found = noHarder.find((question) => question.idea === idea) ?? noHarder[0];
      if (found) return { question: toQuestion(topic, found) };
      if (!required) return undefined;
      const left = candidates.length ? candidates : justSeen.filter((question) => !used.has(question));
      const [easiest] = left.toSorted((a, b) => a.difficulty - b.difficulty);
      return easiest && { question: toQuestion(topic, easiest), harder: easiest.difficulty > difficulty || undefined };
    },
  };
}

/**
 * Puts one question of each idea first, so that a round covers the topic. The easiest of each idea goes last, so that
 * any other of that idea has a replacement that is no harder.
 */
function spreadOverIdeas(preferred: BankQuestion[]): BankQuestion[] {
  const ranks = new Map<BankQuestion | undefined, number>();
  for (const idea of new Set(preferred.flatMap(({ idea }) => idea ?? []))) {
    const ofIdea = preferred.filter((question) => question.idea === idea);
    if (ofIdea.length < 2) continue;
    // Of equally easy ones, the least preferred.
    const [spare] = ofIdea.toReversed().sort((a, b) => a.difficulty - b.difficulty);
    for (const repeat of ofIdea.filter((question) => question !== spare).slice(1)) ranks.set(repeat, 1);
    ranks.set(spare, 2);
  }
  return preferred.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

async function sortByHistory(
  all: BankQuestion[],
  topic: string,
  current: string[],
  context: TaskContext,
): Promise<SortedQuestions> {
  const history = new LearnerHistory(context);
  // Enough rounds to have gone through the topic twice. Reading no further keeps a long-time learner's turns as quick.
  const rounds = await history.recentRounds(topic, 2 * Math.ceil(all.length / questionsPerRound) + 2);
  const asked = rounds.flatMap((round) => round.asked);
  const past = await history.questions([...current, ...asked.map(({ questionId }) => questionId)]);
  const inBank: SortedQuestions['inBank'] = (questionId) =>
    all.find(({ key }) => key === past.get(questionId)?.bankKey);

  // By each question's latest showing, the oldest first. One that a round never reached is still unseen.
  const lastFailed = new Map<BankQuestion, boolean>();
  const justSeen = new Set<BankQuestion>();
  const since = context.now - answerRemembered;
  const recalledAt = await history.recalledSince(since);
  for (const entry of asked) {
    const { questionId, status, misses, solutionShown, activeAt } = entry;
    const question = inBank(questionId);
    if (!question || (status === 'open' && misses === 0 && !solutionShown)) continue;
    lastFailed.delete(question);
    lastFailed.set(question, status !== 'passed' || misses > 0);
    if (answerWasShown(question, entry) && activeAt > since) justSeen.add(question);
    // What is left is the first tries that came after every round's, and so in a review.
    if ((recalledAt.get(question.key) ?? 0) <= activeAt) recalledAt.delete(question.key);
  }
  for (const question of lastFailed.keys()) if (recalledAt.has(question.key)) justSeen.add(question);
  const seen = [...lastFailed.keys()].filter((question) => !justSeen.has(question));
  return {
    unseen: all.filter((question) => !lastFailed.has(question)),
    failed: seen.filter((question) => lastFailed.get(question)),
    passed: seen.filter((question) => !lastFailed.get(question)),
    justSeen: [...justSeen],
    rounds,
    inBank,
  };
}

function answerWasShown({ choices }: BankQuestion, { solutionShown, misses }: Asked): boolean {
  return solutionShown || (choices !== undefined && misses > 0);
}

function toQuestion(topic: string, question: BankQuestion): Question {
  return identify(topic, { ...question, bankKey: question.key });
}
