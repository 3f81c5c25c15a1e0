import { matchesState } from 'xstate';
import type { TutorContext } from '../../../machines/tutor/context.js';
import type { TaskInputs } from '../../../machines/tutor/tasks.js';
import type { Exploration } from '../../runtime/exploration.js';

const commands = ['/hint', '/pause', '/resume', '/quit', '/topic', '/topic loops', '/progress', '/replace', '/help'];
const overlongTopic = 'lists '.repeat(40);
const fiveIds = ['q1', 'q2', 'q3', 'q4', 'q5'];

/** The classes that `verify` tries on the tutor. */
export const tutorExploration: Exploration<TutorContext> = {
  // Within a round, all text is an answer.
  messages: (state = 'waitTopic') => [
    'lists',
    '',
    ...commands,
    ...(matchesState('round', state) ? [] : ['yes', 'thanks', overlongTopic]),
  ],
  outcomes: {
    prepareRound: {
      // Five questions, too few, too many, and five of which two are the same.
      values: { questionIds: [fiveIds, fiveIds.slice(1), [...fiveIds, 'q6'], fiveIds.with(4, 'q1')], unsaved: [[]] },
    },
    readHint: { values: { step: [1], steps: [2] } },
    findReplacement: {
      outputs: ({ questionIds }: TaskInputs['findReplacement']) => {
        const unused = [...fiveIds, 'q6'].find((id) => !questionIds.includes(id));
        return [null, ...[unused, questionIds[0]].map((questionId) => ({ questionId, unsaved: [] }))];
      },
    },
    readProgress: { outputs: [[], [{ name: 'Lists', roundsFinished: 1, passed: 5, attempts: 7 }]] },
  },
  key: ({ topic, questionIds, passed, misses, paused, suggestion }) => ({
    hasTopic: topic !== null,
    questions: questionIds.length,
    distinctQuestions: new Set(questionIds).size,
    passed,
    misses,
    paused,
    hasSuggestion: suggestion !== undefined,
  }),
};
