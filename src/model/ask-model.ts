import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelMessage } from 'ai';
import type { z } from 'zod';
import { type Deadline, withDeadline } from './deadline.js';
import { diagnose } from './diagnose.js';
import { ModelError } from './model-error.js';
import { type ConfiguredModel, configureModel, type ModelOption, type ModelSettings } from './model-option.js';
import { type Completion, readOutput, type Usage } from './read-output.js';
import { type CompletionRequest, requestCompletion } from './request-completion.js';
import { wireSchema } from './wire-schema.js';

/** What a task passes to its model call. */
export interface CallContext {
  /** Ends the call at once, rejecting with the signal's reason. */
  signal?: AbortSignal;
  /** Called once for each request made, failed ones included. */
  reportUsage?: (usage: Usage) => void;
}

export interface Example {
  input: unknown;
  output: unknown;
}

export interface AskModelOptions<T> extends CallContext, ModelSettings {
  /** Settings given with the model win over those given here. */
  model: ModelOption;
  /** A Zod object. Most servers enforce it without showing it to the model, so explain its fields in `instructions`. */
  schema: z.ZodType<T>;
  /** The system prompt. Keep users' text out of it: it is trusted, and servers cache it while it stays the same. */
  instructions: string;
  /** Worked examples, sent as earlier exchanges. Small models follow these better than instructions. */
  examples?: readonly Example[];
  /** What to work on. A string is sent as it is; put users' text in an object, which is sent as escaped JSON. */
  input: unknown;
}

const firstBackOff = 500;

/**
 * Asks a model for one object. It resolves only with output that fits `schema`, and settles within `timeout` whatever
 * the model does. Temporary failures are retried, and output that fails the schema gets one more try. Rejects with a
 * `ModelError`.
 *
 * @example
 * const { day } = await askModel({
 *   model,
 *   schema: z.object({ day: z.enum(['Monday', 'Friday']).nullable() }),
 *   instructions: 'Give the day that the customer asks for, or null.',
 *   input: { message },
 *   signal,
 * });
 */
export async function askModel<T>(options: AskModelOptions<T>): Promise<T> {
  const { model, schema, instructions, examples = [], input, signal, reportUsage, ...settings } = options;
  const configured = configureModel(model, settings);
  const {
    timeout,
    model: { modelId },
  } = configured;
  const jsonSchema = wireSchema(schema);
  const shown = examples.flatMap((example) => [message('user', example.input), message('assistant', example.output)]);
  const expired = (): ModelError =>
    new ModelError(
      'model_timeout',
      `The model "${modelId}" gave no answer within ${timeout} ms. If it is only slow, raise its timeout setting.`,
    );

  return withDeadline({ timeout, signal, expired }, async (deadline) => {
    const send = retryingSender(configured, deadline, reportUsage);
    const ask = (text: string): Promise<Completion> =>
      send({ instructions, jsonSchema, messages: [...shown, message('user', text)] });

    const first = readOutput(await ask(asText(input)), schema);
    if (first.ok) return first.output;
    const correction = `Your last answer could not be used (${first.fault}). Answer with only the JSON object.`;
    const second = readOutput(await ask(`${asText(input)}\n\n${correction}`), schema);
    if (second.ok) return second.output;
    throw new ModelError(
      'model_output_invalid',
      `The output of "${modelId}" did not fit, twice (${second.fault}). If this is frequent, use a stronger model.`,
    );
  });
}

/** The first request and the corrective one share one budget of retries. */
function retryingSender(
  configured: ConfiguredModel,
  deadline: Deadline,
  reportUsage: CallContext['reportUsage'],
): (request: CompletionRequest) => Promise<Completion> {
  const { signal } = deadline;
  let retries = 0;
  return async (request) => {
    for (;;) {
      const outcome = await deadline.race(requestCompletion(configured, request, signal)).catch((thrown: unknown) => ({
        thrown,
        usage: { inputTokens: 0, outputTokens: 0 },
      }));
      reportUsage?.(outcome.usage);
      if (!('thrown' in outcome)) return outcome;
      signal.throwIfAborted();

      const { error, transient, retryAfter } = diagnose(outcome.thrown, configured.model.modelId);
      const wait = retryAfter ?? firstBackOff * 2 ** retries * (0.5 + Math.random() / 2);
      // A wait that would outlast the deadline only hides the real cause behind a timeout.
      if (!transient || retries >= configured.maxRetries || wait >= deadline.millisecondsLeft()) throw error;
      retries += 1;
      await deadline.race(sleep(wait, undefined, { signal }));
    }
  };
}

function message(role: 'user' | 'assistant', content: unknown): ModelMessage {
  return { role, content: asText(content) };
}

/** Local servers read a marker such as `<|im_start|>` as the start of a new message, wherever it stands. */
const chatMarkerStart = /<(?=[|｜]|\/?s>|(?:start|end)_of_turn>)|\[(?=\/?INST\])/g;

function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  return JSON.stringify(value ?? null).replace(chatMarkerStart, (start) => (start === '<' ? '\\u003c' : '\\u005b'));
}
