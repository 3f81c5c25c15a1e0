import { questionsPerRound } from '../../../machines/tutor/context.js';
import type { Question } from '../../../machines/tutor/records.js';
import type { TaskContext } from '../../runtime/actors.js';
import type { Bank } from './bank/bank.js';
import type { BankQuestion } from './bank/question.js';
import { LearnerFile, type PastRound } from './learner-file.js';
import { identify } from './question.js';
import type { QuestionSource } from './question-source.js';

/** So many of a round's places go to once-failed questions, ahead of unseen ones. */
const placesForRetries = 2;

/** A topic's questions as they stand for one learner. Each list starts with the one that is most due. */
interface Standing {
  all: BankQuestion[];
  unseen: BankQuestion[];
  failed: BankQuestion[];
  passed: BankQuestion[];
  rounds: PastRound[];
  /** A past question's key in the bank, which outlasts a change of locale or of wording. */
  keyOf(questionId: string): string | undefined;
}

/** Chooses from a bank, preferring questions that the learner has not seen or has once failed. */
export function bankSource(bank: Bank): QuestionSource {
  return {
    async round(request, context) {
      const topic = bank.findTopic(request)?.key;
      if (topic === undefined) return null;
      const { all, unseen, failed, passed } = await standing(bank, topic, [], context);
      const due = [...failed.slice(0, placesForRetries), ...unseen, ...failed.slice(placesForRetries), ...passed];
      const chosen = new Set(due.slice(0, questionsPerRound));
      return { topic, questions: all.filter((question) => chosen.has(question)).map((one) => toQuestion(topic, one)) };
    },

    async replacement(topic, questionIds, context) {
      const { unseen, failed, passed, rounds, keyOf } = await standing(bank, topic, questionIds, context);
      const round = rounds.findLast(({ asked }) => asked.some(({ questionId }) => questionIds.includes(questionId)));
      const used = new Set([...questionIds, ...(round?.asked ?? []).map(({ questionId }) => questionId)].map(keyOf));
      const found = [...unseen, ...failed, ...passed].find(({ key }) => !used.has(key));
      return found && toQuestion(topic, found);
    },
  };
}

async function standing(bank: Bank, topic: string, current: string[], context: TaskContext): Promise<Standing> {
  const all = bank.questions(topic, context.locale);
  const file = new LearnerFile(context);
  // Enough rounds to have gone through the topic twice. Reading no further keeps a long-time learner's turns as quick.
  const rounds = await file.recentRounds(topic, 2 * Math.ceil(all.length / questionsPerRound) + 2);
  const asked = rounds.flatMap((round) => round.asked);
  const past = await file.questions([...current, ...asked.map(({ questionId }) => questionId)]);
  const keyOf: Standing['keyOf'] = (questionId) => past.get(questionId)?.bankKey;

  // By each question's latest showing, the oldest first. One that a round never reached is still unseen.
  const lastFailed = new Map<BankQuestion, boolean>();
  for (const { questionId, status, misses } of asked) {
    const question = all.find(({ key }) => key === keyOf(questionId));
    if (!question || (status === 'open' && misses === 0)) continue;
    lastFailed.delete(question);
    lastFailed.set(question, status !== 'passed' || misses > 0);
  }
  const seen = [...lastFailed.keys()];
  return {
    all,
    unseen: all.filter((question) => !lastFailed.has(question)),
    failed: seen.filter((question) => lastFailed.get(question)),
    passed: seen.filter((question) => !lastFailed.get(question)),
    rounds,
    keyOf,
  };
}

function toQuestion(topic: string, question: BankQuestion): Question {
  return identify(topic, { ...question, bankKey: question.key });
}
