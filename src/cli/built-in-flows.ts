import type { Limits } from '../engine/options.js';
import { sampleShop } from '../flows/support/sample-shop/sample-shop.js';
import { supportFlow } from '../flows/support/support-flow.js';
import { tutorFlow } from '../flows/tutor/tutor-flow.js';
import { modelFromEnvironment } from '../model/environment-model.js';
import type { Flow } from '../runtime/flow.js';

/** What the CLI runs without `--config`: both flows, with the sample shop and the environment's model. */
export function builtInFlows(environment: NodeJS.ProcessEnv): {
  flows: Flow[];
  limits: Partial<Limits>;
  modelNotice: string;
} {
  const model = modelFromEnvironment(environment);
  const flows: Flow[] = [supportFlow({ model, shop: sampleShop() }), tutorFlow({ model })];
  const modelNotice = model
    ? `Language model: ${model.model.modelId}.`
    : 'No language model is in use: support runs on the built-in classifier, the tutor on its question bank. ' +
      'Set OPENAI_API_KEY or OPENAI_BASE_URL to use one.';
  // The engine's deadline on a task must not cut short a model that was given longer.
  const limits = model?.timeout ? { taskTimeout: model.timeout + 60_000 } : {};
  return { flows, limits, modelNotice };
}
