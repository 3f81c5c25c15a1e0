import type { LanguageModelMiddleware, ModelMessage, LanguageModel as SdkModel } from 'ai';
import type { ConfiguredModel } from './model-option.js';
import type { Completion, Usage } from './read-output.js';

export interface CompletionRequest {
  instructions: string;
  messages: ModelMessage[];
  jsonSchema: Record<string, unknown>;
}

type CurrentModel = Extract<SdkModel, { specificationVersion: 'v3' }>;

const middleware: LanguageModelMiddleware = {
  specificationVersion: 'v3',
  async wrapGenerate({ doGenerate }) {
    const result = await doGenerate();
    const chosenText = 'structuredOutputText' in result ? result.structuredOutputText : undefined;
    return {
      ...result,
      content: typeof chosenText === 'string' ? [{ type: 'text', text: chosenText }] : result.content,
      // Reasoning models ignore our default temperature, and the SDK would say so on the console at every call.
      warnings: result.warnings?.filter((warning) => !('feature' in warning && warning.feature === 'temperature')),
    };
  },
};

/** One request, with no retry. The AI SDK is loaded here, so a process with no model never loads it. */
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
      // For text in and JSON out, specification 4 is the same as 3. The wrapper presents it as 3, which this SDK accepts.
      model:
        model.specificationVersion === 'v2'
          ? (model as SdkModel)
          : ai.wrapLanguageModel({ model: model as CurrentModel, middleware }),
      system: jsonMode ? `${instructions}\n\n${schemaInWords}` : instructions,
      messages,
      output: jsonMode ? ai.Output.json() : ai.Output.object({ schema: ai.jsonSchema(jsonSchema) }),
      temperature,
      maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal,
    })
    .catch((error: unknown) => {
      // Text that the SDK could not parse was paid for, and may still hold JSON after a thought or inside a fence.
      if (ai.NoObjectGeneratedError.isInstance(error)) return error;
      throw error;
    });
  return {
    text: text ?? '',
    finishReason,
    usage: { inputTokens: usage?.inputTokens ?? 0, outputTokens: usage?.outputTokens ?? 0 },
  };
}
