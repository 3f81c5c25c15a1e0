import { scriptedModel } from 'turnstate/testing';
import { classify, gradeAnswer, questionsFor, suggestTopic } from './instant-model.mjs';

/** A model is not told who the learner is, so these questions are everyone's. */
export const sdkQuestions = questionsFor('shopping');

async function answer(input) {
  if ('message' in input) return classify(input);
  if ('rubric' in input) return gradeAnswer(input);
  if ('finished' in input) return { nextTopic: await suggestTopic() };
  return { topicKey: input.topic, questions: sdkQuestions };
}

/** The instant answers as an AI SDK model, so that the real prompts are built. `around` stands round each call. */
export function sdkModel(around) {
  return {
    ...scriptedModel([]),
    // A script of its own for each call, since a scripted model keeps every request.
    doGenerate: (call) => around(call, () => scriptedModel(({ input }) => answer(JSON.parse(input))).doGenerate(call)),
  };
}
