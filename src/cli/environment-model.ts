import { ModelError } from '../model/model-error.js';
import type { ModelOption } from '../model/model-option.js';

type Environment = Readonly<Record<string, string | undefined>>;

const openAiUrl = 'https://api.openai.com/v1';
const defaultModel = 'gpt-4.1-mini';
const longestTimeoutSeconds = 86_400;

/**
 * The model that the environment asks for, or undefined if it gives neither a key nor a base URL. Nothing is sent yet.
 * A variable that cannot be used throws `model_misconfigured`; a blank one counts as unset.
 */
export async function modelFromEnvironment(
  env: Environment,
): Promise<{ model: ModelOption; name: string; timeout: number | undefined } | undefined> {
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
  const { createOpenAI } = await import('@ai-sdk/openai');
  // The provider's default is the Responses API, where compatible servers drop the schema.
  return { model: { model: createOpenAI(connection).chat(name), ...settings }, name, timeout: settings.timeout };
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

function misconfigured(message: string): ModelError {
  return new ModelError('model_misconfigured', message);
}
