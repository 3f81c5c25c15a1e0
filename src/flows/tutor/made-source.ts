import { z } from 'zod';
import { questionsPerRound } from '../../../machines/tutor/context.js';
import { caseSchema, type Question } from '../../../machines/tutor/records.js';
import type { TaskContext } from '../../runtime/actors.js';
import { InvalidOutputError } from '../../runtime/call.js';
import { withSignal } from '../../runtime/with-signal.js';
import type { Bank } from './bank/bank.js';
import { LearnerFile, type PastRound } from './learner-file.js';
import type { MakeQuestions } from './options.js';
import type { Python } from './python.js';
import { identify } from './question.js';
import type { QuestionSource } from './question-source.js';
import { returned } from './returned.js';
import { topicKey } from './topics.js';

const roundsRemembered = 4;
const mostExcluded = 30;

const text = z.string().max(20_000).regex(/\S/, 'must not be blank');
const questionsSchema = z.array(
  z.object({
    question: text,
    rubric: text,
    hints: z.array(text).max(10).nullish(),
    cases: z.array(caseSchema).max(100).nullish(),
    solution: z.string().nullish(),
  }),
);
const madeSchema = z.object({ topicKey: text.optional(), questions: questionsSchema }).nullable();

type Made = NonNullable<z.infer<typeof madeSchema>>;
type Written = Made['questions'][number];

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
  async function make(topic: string, count: number, exclude: string[], context: TaskContext): Promise<Made | null> {
    const { locale, userId, reportUsage } = context;
    const made = await makeQuestions(withSignal({ topic, locale, userId, count, exclude, reportUsage }, context));
    return returned('makeQuestions', madeSchema, Array.isArray(made) ? { questions: made } : made);
  }

  async function toQuestion(topic: string, written: Written, context: TaskContext): Promise<Question> {
    const cases = await soundCases(python, written, context);
    if (!cases && !hasGrader) {
      throw new InvalidOutputError(
        'makeQuestions returned a question that no run can grade. Add a model or gradeAnswer.',
      );
    }
    return identify(topic, { question: written.question, rubric: written.rubric, hints: written.hints ?? [], cases });
  }

  return {
    async round(request, context) {
      const file = new LearnerFile(context);
      const likelyTopic = bank.findTopic(request)?.key ?? topicKey(bank, request);
      const exclude = await textsOf(file, idsIn(await file.recentRounds(likelyTopic, roundsRemembered)));
      const made = await make(request, questionsPerRound, exclude, context);
      if (!made) return null;
      const distinct = new Set(made.questions.map(({ question }) => essence(question))).size;
      if (made.questions.length !== questionsPerRound || distinct !== questionsPerRound) {
        throw new InvalidOutputError(
          `makeQuestions must return ${questionsPerRound} different questions. It returned ${made.questions.length}, ` +
            `of which ${distinct} differ.`,
        );
      }
      const topic = made.topicKey === undefined ? likelyTopic : topicKey(bank, made.topicKey);
      return { topic, questions: await Promise.all(made.questions.map((one) => toQuestion(topic, one, context))) };
    },

    async replacement(topic, questionIds, context) {
      const file = new LearnerFile(context);
      const rounds = await file.recentRounds(topic, roundsRemembered);
      const round = rounds.findLast(({ asked }) => asked.some(({ questionId }) => questionIds.includes(questionId)));
      const exclude = await textsOf(file, [...idsIn(rounds), ...questionIds]);
      const made = await make(round?.request ?? topic, 1, exclude, context);
      const used = (await textsOf(file, [...idsIn(round ? [round] : []), ...questionIds])).map(essence);
      const found = made?.questions.find(({ question }) => !used.includes(essence(question)));
      return found && toQuestion(topic, found, context);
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
async function textsOf(file: LearnerFile, ids: string[]): Promise<string[]> {
  const latest = [...new Set(ids.toReversed())].slice(0, mostExcluded).reverse();
  const questions = await file.questions(latest);
  return [...new Set(latest.flatMap((id) => questions.get(id)?.question ?? []))];
}

function essence(question: string): string {
  return question.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
