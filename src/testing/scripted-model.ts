import type { LanguageModel as AnySdkModel } from 'ai';
import type { LanguageModel } from '../model/model-option.js';

type SdkModel = Extract<AnySdkModel, { specificationVersion: 'v3' }>;
type CallOptions = Parameters<SdkModel['doGenerate']>[0];

/** What the model was asked. */
export interface ScriptedRequest {
  instructions: string;
  /** The last user message: the input of `askModel`, as text. */
  input: string;
  signal: AbortSignal | undefined;
}

/** An object is answered as JSON, a string as it is, and an `Error` is thrown. A function gives one of these. */
export type ScriptedAnswer = string | object | ((request: ScriptedRequest) => unknown);

export interface ScriptedModel extends LanguageModel {
  /** Every request so far, oldest first. */
  readonly requests: readonly ScriptedRequest[];
}

/**
 * An AI SDK language model for tests. It gives the listed answers in order, one for each request, and fails when they
 * run out; a single function answers every request. Usage counts characters in place of tokens.
 *
 * @example
 * const model = scriptedModel([{ correct: false, feedback: 'Think of mutability.' }, 'not JSON', new Error('down')]);
 */
export function scriptedModel(
  script: readonly ScriptedAnswer[] | ((request: ScriptedRequest) => unknown),
): ScriptedModel {
  const requests: ScriptedRequest[] = [];
  const model: SdkModel & ScriptedModel = {
    specificationVersion: 'v3',
    provider: 'turnstate',
    modelId: 'scripted',
    supportedUrls: {},
    requests,
    async doGenerate({ prompt, abortSignal }: CallOptions) {
      const request = {
        instructions: lastText(prompt, 'system'),
        input: lastText(prompt, 'user'),
        signal: abortSignal,
      };
      const step = typeof script === 'function' ? script : script[requests.length];
      requests.push(request);
      if (step === undefined)
        throw new ScriptExhaustedError(`The script has no answer for request ${requests.length}.`);
      const answer: unknown = typeof step === 'function' ? await step(request) : step;
      if (answer instanceof Error) throw answer;

      const text = typeof answer === 'string' ? answer : JSON.stringify(answer ?? null);
      const read = request.instructions.length + request.input.length;
      return {
        content: [{ type: 'text', text }],
        finishReason: { unified: 'stop', raw: undefined },
        usage: {
          inputTokens: { total: read, noCache: read, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: text.length, text: text.length, reasoning: 0 },
        },
        warnings: [],
      };
    },
    doStream: () => Promise.reject(new Error('A scripted model does not stream.')),
  };
  return model;
}

/** Named, because a `ModelError` reports only the name of what a provider threw. */
class ScriptExhaustedError extends Error {
  override readonly name = 'ScriptExhaustedError';
}

function lastText(prompt: CallOptions['prompt'], role: 'system' | 'user'): string {
  const content = prompt.findLast((message) => message.role === role)?.content ?? '';
  if (typeof content === 'string') return content;
  return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
}
