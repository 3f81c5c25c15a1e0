import { type TaskInputs, type TutorTasks, taskOutputs } from '../../../machines/tutor/tasks.js';
import { task } from '../../runtime/actors.js';
import { withSignal } from '../../runtime/with-signal.js';
import { grade } from './grade.js';
import { LearnerFile } from './learner-file.js';
import type { Teaching } from './teaching.js';
import { nextTopic, topicName } from './topics.js';

/** The verdict is in already, and the learner should not wait long for more words on it. */
const explanationTimeout = 20_000;

export function tutorTasks(teaching: Teaching): TutorTasks {
  const { bank, source, python, explainRun, suggestTopic } = teaching;
  return {
    prepareRound: task({
      output: taskOutputs.prepareRound,
      async run({ request }: TaskInputs['prepareRound'], context) {
        const round = await source.round(request, context);
        if (!round) {
          const topics = teaching.bankOnly ? bank.topics.map(({ name }) => name[context.locale]) : [];
          return { kind: 'declined' as const, topics };
        }
        const { topic, questions } = round;
        return {
          kind: 'round' as const,
          topic,
          name: topicName(bank, topic, context.locale),
          questionIds: questions.map(({ id }) => id),
          unsaved: await new LearnerFile(context).unsaved(questions),
        };
      },
    }),

    readQuestion: task({
      output: taskOutputs.readQuestion,
      async run({ questionId }: TaskInputs['readQuestion'], context) {
        const { question, cases } = await new LearnerFile(context).question(questionId);
        // Python starts while the learner reads and types.
        if (cases) python.warm();
        return question;
      },
    }),

    gradeAnswer: task({
      output: taskOutputs.gradeAnswer,
      run: async ({ questionId, answer }: TaskInputs['gradeAnswer'], context) =>
        grade(teaching, await new LearnerFile(context).question(questionId), answer, context),
    }),

    explainRun: task({
      output: taskOutputs.explainRun,
      timeout: explanationTimeout,
      async run({ questionId, answer, problem }: TaskInputs['explainRun'], context) {
        if (!explainRun) throw new Error('There is no model to explain the run.');
        const { question } = await new LearnerFile(context).question(questionId);
        const { locale, signal, reportUsage } = context;
        return explainRun({ question, answer, problem, locale, signal, reportUsage });
      },
    }),

    readHint: task({
      output: taskOutputs.readHint,
      async run({ questionId, shown }: TaskInputs['readHint'], context) {
        const { hints } = await new LearnerFile(context).question(questionId);
        const step = Math.min(shown + 1, hints.length);
        const text = hints[step - 1];
        return text === undefined ? null : { text, step, steps: hints.length };
      },
    }),

    findReplacement: task({
      output: taskOutputs.findReplacement,
      async run({ topic, questionIds }: TaskInputs['findReplacement'], context) {
        const found = await source.replacement(topic, questionIds, context);
        return found ? { questionId: found.id, unsaved: await new LearnerFile(context).unsaved([found]) } : null;
      },
    }),

    suggestTopic: task({
      output: taskOutputs.suggestTopic,
      async run({ topic }: TaskInputs['suggestTopic'], context) {
        const { locale, reportUsage } = context;
        const mastery = await new LearnerFile(context).mastery();
        if (suggestTopic) {
          return suggestTopic(
            withSignal({ topic: topicName(bank, topic, locale), locale, mastery, reportUsage }, context),
          );
        }
        const next = nextTopic(bank, topic, mastery);
        return next === undefined ? null : topicName(bank, next, locale);
      },
    }),

    readProgress: task({
      output: taskOutputs.readProgress,
      async run(_: TaskInputs['readProgress'], context) {
        const mastery = await new LearnerFile(context).mastery();
        return mastery.map(({ topic, ...totals }) => ({ name: topicName(bank, topic, context.locale), ...totals }));
      },
    }),
  };
}
