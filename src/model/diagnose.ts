import type { APICallError } from 'ai';
import { ModelError, type ModelErrorCode } from './model-error.js';

export interface Diagnosis {
  error: ModelError;
  /** The same request may succeed later. */
  transient: boolean;
  /** Milliseconds that the server asked us to wait. */
  retryAfter?: number;
}

const transientCodes: ModelErrorCode[] = ['model_unreachable', 'model_rate_limited', 'model_server_error'];

/** Turns what a provider threw into a `ModelError`. The server's message is dropped, since it may quote a key or a request. */
export function diagnose(thrown: unknown, modelId: string): Diagnosis {
  if (!isApiCallError(thrown)) return { error: explainOther(thrown, modelId), transient: false };
  const error = explainApiCall(thrown, modelId);
  return { error, transient: transientCodes.includes(error.code), retryAfter: readRetryAfter(thrown.responseHeaders) };
}

function explainApiCall(failure: APICallError, modelId: string): ModelError {
  const { statusCode: status, responseBody = '' } = failure;
  const server = `The model server${URL.canParse(failure.url) ? ` at ${new URL(failure.url).origin}` : ''}`;
  const fault = (code: ModelErrorCode, cause: string, advice: string): ModelError =>
    new ModelError(code, `${server} ${cause} (${status ? `HTTP ${status}` : systemCode(failure)}). ${advice}`);

  if (systemCode(failure) === 'UND_ERR_HEADERS_TIMEOUT') {
    const advice = "Node's fetch waits no longer: use a faster model, or give the provider a fetch that does.";
    return fault('model_timeout', 'gave no answer within five minutes', advice);
  }
  if (status === undefined) {
    return fault('model_unreachable', 'could not be reached', 'Check the base URL, and that the server is running.');
  }
  if (status < 400) {
    return failure.isRetryable
      ? fault('model_unreachable', 'broke off its answer', 'Check the connection and any proxy in between.')
      : fault('model_failed', 'answered, but not as a model API does', 'Check the base URL; most end in /v1.');
  }
  // Servers disagree on statuses, so the body settles what a 400 or a 429 means.
  const says = (pattern: RegExp, ...statuses: number[]): boolean =>
    statuses.includes(status) && pattern.test(responseBody);
  if (status === 401 || status === 403 || says(/api[ _]key/i, 400)) {
    return fault('model_key_rejected', 'rejected the API key', `Check the key, and that it may use "${modelId}".`);
  }
  if (status === 404 || says(/model_not_found|model not exist/i, 400)) {
    return fault('model_not_found', `has no model "${modelId}"`, 'Check the name, and the base URL; most end in /v1.');
  }
  if (status === 402 || says(/insufficient_quota/, 429)) {
    return fault('model_quota_exhausted', 'says that the quota is used up', "Check the account's plan and billing.");
  }
  if (status === 429) return fault('model_rate_limited', 'is limiting requests', 'Send fewer, or raise the limit.');
  if (status === 413 || says(/context[ _](length|size|window)/i, 400)) {
    return fault('model_input_too_long', 'found the request too long', 'Give the model a larger context window.');
  }
  if (says(/response_format|schema|grammar/i, 400, 422)) {
    const advice = 'If it takes only json_object, set jsonMode (for the CLI, TURNSTATE_MODEL_JSON_MODE=1).';
    return fault('model_schema_rejected', 'refused the output schema', advice);
  }
  if (status >= 500 || failure.isRetryable) {
    return fault('model_server_error', 'failed', 'Try again later, or look in its log.');
  }
  return fault('model_request_rejected', 'refused the request', `Check that "${modelId}" is a chat model.`);
}

function explainOther(thrown: unknown, modelId: string): ModelError {
  const name = thrown instanceof Error ? thrown.name : typeof thrown;
  if (name === 'AI_LoadAPIKeyError') {
    return new ModelError('model_key_rejected', `The provider of "${modelId}" has no API key. Give it one.`);
  }
  return new ModelError(
    'model_failed',
    `The provider of "${modelId}" threw ${name}. Call the model directly with the AI SDK to see the whole error.`,
  );
}

/** By name, because a provider may bring its own copy of the class. */
function isApiCallError(thrown: unknown): thrown is APICallError {
  return thrown instanceof Error && thrown.name === 'AI_APICallError';
}

/** Such as ECONNREFUSED, from wherever in the chain of causes the runtime put it. */
function systemCode(error: Error): string {
  if ('code' in error && typeof error.code === 'string') return error.code;
  return error.cause instanceof Error ? systemCode(error.cause) : 'no connection';
}

function readRetryAfter(headers: Record<string, string> = {}): number | undefined {
  const { 'retry-after-ms': milliseconds, 'retry-after': secondsOrDate = '' } = headers;
  const readings = [
    Number(milliseconds || Number.NaN),
    Number(secondsOrDate || Number.NaN) * 1000,
    Date.parse(secondsOrDate) - Date.now(),
  ];
  return readings.find((wait) => wait >= 0);
}
