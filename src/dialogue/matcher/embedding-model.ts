import type { EmbeddingModel } from 'ai';
import { withDeadline } from '../../model/deadline.js';
import { ModelError } from '../../model/model-error.js';

/**
 * An embedding model from any AI SDK provider, such as `openai.embedding('text-embedding-3-small')`. It is described by
 * its shape, so that providers made for AI SDK 5, 6 and 7 all fit.
 */
export interface EmbeddingModelOption {
  readonly specificationVersion: 'v2' | 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  doEmbed(options: never): PromiseLike<unknown>;
}

/** Throws `model_misconfigured` unless `model` is usable, so that a mistake shows at start-up and not in a turn. */
export function checkEmbeddingModel(model: unknown): void {
  const { doEmbed, specificationVersion } = Object(model) as Partial<EmbeddingModelOption>;
  if (typeof doEmbed === 'function' && ['v2', 'v3', 'v4'].includes(specificationVersion ?? '')) return;
  const fault =
    typeof model === 'string'
      ? 'is a string, which the AI SDK would send to a hosted gateway'
      : 'is not an embedding model made for AI SDK 5, 6 or 7';
  const example = "Pass a provider's model, such as openai.embedding('text-embedding-3-small') from @ai-sdk/openai.";
  throw new ModelError('model_misconfigured', `embeddingModel ${fault}. ${example}`);
}

/** A vector of length one for each text. It settles within `timeout` milliseconds whatever the model does. */
export async function embed(
  model: EmbeddingModelOption,
  texts: string[],
  limits: { timeout: number; signal: AbortSignal | undefined },
): Promise<Float32Array[]> {
  const { embedMany } = await import('ai');
  const expired = (): Error => new ModelError('model_timeout', `It gave no answer within ${limits.timeout} ms.`);
  const { embeddings } = await withDeadline({ ...limits, expired }, ({ race, signal }) =>
    race(embedMany({ model: forThisSdk(model), values: texts, maxRetries: 0, abortSignal: signal })),
  );
  if (embeddings.length !== texts.length || !embeddings.every((vector) => vector.every(Number.isFinite))) {
    throw new ModelError('model_output_invalid', 'It did not return one vector of numbers for each text.');
  }
  return embeddings.map((vector) => {
    const length = Math.hypot(...vector) || 1;
    return new Float32Array(vector).map((value) => value / length);
  });
}

/** For embedding, specification 4 is the same as 3, and this SDK accepts only 2 and 3. */
function forThisSdk(model: EmbeddingModelOption): EmbeddingModel {
  const presented = new Proxy(model, {
    get: (target, key) => {
      const value: unknown = key === 'specificationVersion' ? 'v3' : Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
  return (model.specificationVersion === 'v4' ? presented : model) as EmbeddingModel;
}
