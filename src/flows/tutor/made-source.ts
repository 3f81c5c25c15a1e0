import { z } from 'zod';
import { questionsPerRound } from '../../../machines/tutor/context.js';
import { caseSchema, type Question } from '../../../machines/tutor/records.js';
import type { TaskContext } from '../../runtime/actors.js';
import { InvalidOutputError } from '../../runtime/call.js';
import type { Bank } from './bank/bank.js';
import { LearnerHistory, type PastRound, roundWith } from './learner-history.js';
import type { MakeQuestions } from './options.js';
import type { Python } from './python.js';
import { identify } from './question.js';
import type { QuestionSource } from './question-source.js';
import { topicKey } from './topics.js';
import { validateResult } from './validate-result.js';

const roundsRemembered = 4;
const mostExcluded = 30;

const text = z.string().max(20_000).regex(/\S/, 'must not be blank');
const questionsSchema = z.array(
  z.object({
    question: text,
    rubric: text,
    hints: z.array(text).max(10).nullish(),
    cases: z.array(caseSchema).max(100).nullish(),
    solution: z.string().max(20_000).nullish(),
    explanation: z.string().max(20_000).nullish(),
  }),
);
const madeSchema = z.object({ topicKey: text.optional(), questions: questionsSchema }).nullable();

type Made = NonNullable<z.infer<typeof madeSchema>>;
type Written = Made['questions'][number];

type Wanted = Pick<Parameters<MakeQuestions>[0], 'topic' | 'count' | 'exclude' | 'replaces'>;

interface Maker {
  makeQuestions: MakeQuestions;
  /** Gives topics their canonical keys. */
  bank: Bank;
  python: Python;
  /** Whether there is a grader for the questions that no run can decide. */
  hasGrader: boolean;
}

/** Has a model, or the host's function, write the questions, and checks what it wrote. */
export function madeSource({ makeQuestions, bank, python, hasGrader }: Maker): QuestionSource {
  async function make(wanted: Wanted, context: TaskContext): Promise<Made | null> {
    const { locale, language, userId, reportUsage } = context;
    const made = await makeQuestions({ ...wanted, locale, language, userId, reportUsage, signal: context.signal });
    return validateResult('makeQuestions', madeSchema, Array.isArray(made) ? { questions: made } : made);
  }

  async function toQuestion(topic: string, written: Written, context: TaskContext): Promise<Question> {
    const cases = await soundCases(python, written, context);
    if (!cases && !hasGrader) {
      throw new InvalidOutputError(
        'makeQuestions returned a question that no run can grade. Add a model or gradeAnswer.',
      );
    }
    // A solution that failed its own cases is not one to learn from.
    const trusted = cases !== undefined || !written.cases?.length;
    const solution = (trusted && written.solution) || undefined;
    const explanation = (trusted && written.explanation) || undefined;
    const { question, rubric } = written;
    return identify(topic, { question, rubric, hints: written.hints ?? [], cases, solution, explanation });
  }

  return {
    async round(request, context) {
      const history = new LearnerHistory(context);
      const likelyTopic = bank.findTopic(request)?.key ?? topicKey(bank, request);
      const exclude = await textsOf(history, idsIn(await history.recentRounds(likelyTopic, roundsRemembered)));
      const made = await make({ topic: request, count: questionsPerRound, exclude }, context);
      if (!made) return null;
      const distinct = new Set(made.questions.map(({ question }) => comparable(question))).size;
      if (made.questions.length !== questionsPerRound || distinct !== questionsPerRound) {
        throw new InvalidOutputError(
          `makeQuestions must return ${questionsPerRound} different questions. It returned ${made.questions.length}, ` +
            `of which ${distinct} differ.`,
        );
      }
      const topic = made.topicKey === undefined ? likelyTopic : topicKey(bank, made.topicKey);
      return { topic, questions: await Promise.all(made.questions.map((one) => toQuestion(topic, one, context))) };
    },

    async replacement({ topic, questionIds, position }, context) {
      const history = new LearnerHistory(context);
      const rounds = await history.recentRounds(topic, roundsRemembered);
      const round = roundWith(rounds, questionIds);
      const exclude = await textsOf(history, [...idsIn(rounds), ...questionIds]);
      const [replaces] = await textsOf(history, questionIds.slice(position, position + 1));
      const made = await make({ topic: round?.request ?? topic, count: 1, exclude, replaces }, context);
      const used = (await textsOf(history, [...idsIn(round ? [round] : []), ...questionIds])).map(comparable);
      const found = made?.questions.find(({ question }) => !used.includes(comparable(question)));
      return found && { question: await toQuestion(topic, found, context) };
    },
  };
}

/** Cases that come with a solution are kept only if it passes them and an empty answer does not. */
async function soundCases(python: Python, written: Written, context: TaskContext): Promise<Question['cases']> {
  const { cases, solution } = written;
  if (!cases?.length) return undefined;
  if (!solution) return cases;
  const passes = async (answer: string): Promise<boolean> =>
    (await python.check({ answer, cases, signal: context.signal })).passed;
  try {
    return (await passes(solution)) && !(await passes('pass')) ? cases : undefined;
  } catch {
    // An `expect` that is no literal, or a runner that is down: unchecked cases must not grade anyone.
    return undefined;
  }
}

function idsIn(rounds: PastRound[]): string[] {
  return rounds.flatMap(({ asked }) => asked.map(({ questionId }) => questionId));
}

/** The texts of the last of these questions, each once. */
async function textsOf(history: LearnerHistory, ids: string[]): Promise<string[]> {
  const latest = [...new Set(ids.toReversed())].slice(0, mostExcluded).reverse();
  const questions = await history.questions(latest);
  return [...new Set(latest.flatMap((id) => questions.get(id)?.question ?? []))];
}

function comparable(question: string): string {
  return question.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
