import type { ModelMessage, LanguageModel as SdkModel } from 'ai';
import type { ConfiguredModel, LanguageModel } from './model-option.js';
import type { Completion } from './read-output.js';
import type { Usage } from './usage.js';

export interface CompletionRequest {
  instructions: string;
  messages: ModelMessage[];
  jsonSchema: Record<string, unknown>;
}

type CurrentModel = Extract<SdkModel, { specificationVersion: 'v3' }>;

/** One request, with no retry. The only place that loads the AI SDK, which a process with no model never pays for. */
export async function requestCompletion(
  { model, jsonMode, temperature, maxOutputTokens }: ConfiguredModel,
  { instructions, messages, jsonSchema }: CompletionRequest,
  signal: AbortSignal,
): Promise<Completion & { usage: Usage }> {
  const ai = await import('ai');
  signal.throwIfAborted();
  const schemaInWords = `Answer with one JSON object that fits this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
  const { text, finishReason, usage } = await ai
    .generateText({
      model: adapt(model),
      system: jsonMode ? `${instructions}\n\n${schemaInWords}` : instructions,
      messages,
      output: jsonMode ? ai.Output.json() : ai.Output.object({ schema: ai.jsonSchema(jsonSchema) }),
      temperature,
      maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal,
    })
    .catch((error: unknown) => {
      // Text that the SDK could not parse may still be mended, and was paid for.
      if (ai.NoObjectGeneratedError.isInstance(error)) return error;
      throw error;
    });
  return {
    text: text ?? '',
    finishReason,
    usage: { inputTokens: usage?.inputTokens ?? 0, outputTokens: usage?.outputTokens ?? 0 },
  };
}

/** For text in and JSON out, specification 4 is specification 3 under a name that this SDK refuses. */
function adapt(given: LanguageModel): SdkModel {
  if (given.specificationVersion === 'v2') return given as SdkModel;
  const model = given as CurrentModel;
  return {
    specificationVersion: 'v3',
    provider: model.provider,
    modelId: model.modelId,
    supportedUrls: {},
    doStream: (options) => model.doStream(options),
    async doGenerate(options) {
      const result = await model.doGenerate(options);
      const chosenText = 'structuredOutputText' in result ? result.structuredOutputText : undefined;
      return {
        ...result,
        content: typeof chosenText === 'string' ? [{ type: 'text', text: chosenText }] : result.content,
        // Reasoning models ignore our default temperature, and the SDK would say so on the console at every call.
        warnings: result.warnings?.filter((warning) => !('feature' in warning && warning.feature === 'temperature')),
      };
    },
  };
}
