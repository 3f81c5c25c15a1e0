import type { OpenAIProvider } from '@ai-sdk/openai';
import { misconfigured } from './model-error.js';
import type { LanguageModel, ModelSettings } from './model-option.js';

type Environment = Readonly<Record<string, string | undefined>>;
type ProviderModel = ReturnType<OpenAIProvider['chat']>;

const openAiUrl = 'https://api.openai.com/v1';
const defaultModel = 'gpt-4.1-mini';
const longestTimeoutSeconds = 86_400;

/**
 * The model that `OPENAI_API_KEY`, `OPENAI_BASE_URL` and the `TURNSTATE_MODEL` variables ask for, or undefined if there
 * is neither a key nor a base URL. Nothing is loaded or sent yet. A variable that cannot be used throws
 * `model_misconfigured`; a blank one counts as unset.
 *
 * @example
 * tutorFlow({ model: modelFromEnvironment(process.env) })
 */
export function modelFromEnvironment(env: Environment): ({ model: LanguageModel } & ModelSettings) | undefined {
  const read = (variable: string): string | undefined => env[variable]?.trim() || undefined;
  const key = read('OPENAI_API_KEY');
  const baseUrl = read('OPENAI_BASE_URL');
  if (!key && !baseUrl) return undefined;

  const name = read('TURNSTATE_MODEL') ?? defaultModel;
  const settings = {
    jsonMode: readJsonMode(read('TURNSTATE_MODEL_JSON_MODE')),
    timeout: readTimeout(read('TURNSTATE_MODEL_TIMEOUT')),
  };
  // The provider insists on a key; local servers ignore it.
  const connection = { apiKey: checkKey(key ?? 'none'), baseURL: checkBaseUrl(baseUrl ?? openAiUrl) };
  return { model: chatModel(name, connection), ...settings };
}

/** Loads the provider at the first request, so that a config file needs no `await` and a command starts quickly. */
function chatModel(modelId: string, connection: { apiKey: string; baseURL: string }): ProviderModel {
  // The provider's default is the Responses API, where compatible servers drop the schema.
  const load = async (): Promise<ProviderModel> =>
    (await import('@ai-sdk/openai')).createOpenAI(connection).chat(modelId);
  return {
    specificationVersion: 'v3',
    provider: 'openai.chat',
    modelId,
    supportedUrls: {},
    doGenerate: async (options) => (await load()).doGenerate(options),
    doStream: async (options) => (await load()).doStream(options),
  };
}

function checkKey(key: string): string {
  if (/^[\x20-\x7e]+$/.test(key)) return key;
  throw misconfigured('OPENAI_API_KEY holds a line break or a character outside ASCII. Copy the key again.');
}

function checkBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw misconfigured('OPENAI_BASE_URL must be an http or https address, such as http://127.0.0.1:8080/v1.');
  }
  if (url.username || url.password || url.search || url.hash) {
    throw misconfigured('OPENAI_BASE_URL cannot hold a password, a query or a fragment. Put a key in OPENAI_API_KEY.');
  }
  return url.href.replace(/(\/chat\/completions)?\/*$/, '');
}

function readJsonMode(text = '0'): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw misconfigured('TURNSTATE_MODEL_JSON_MODE must be 1 or 0.');
}

function readTimeout(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const seconds = Number(text);
  if (seconds > 0 && seconds <= longestTimeoutSeconds) return Math.ceil(seconds * 1000);
  throw misconfigured(
    `TURNSTATE_MODEL_TIMEOUT must be a number of seconds, above 0 and up to ${longestTimeoutSeconds}.`,
  );
}
