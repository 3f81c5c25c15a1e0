export type ModelErrorCode =
  | 'model_misconfigured'
  | 'model_key_rejected'
  | 'model_not_found'
  | 'model_unreachable'
  | 'model_rate_limited'
  | 'model_quota_exhausted'
  | 'model_schema_rejected'
  | 'model_input_too_long'
  | 'model_request_rejected'
  | 'model_server_error'
  | 'model_timeout'
  | 'model_output_invalid'
  | 'model_failed';

/**
 * A model call that failed. It is safe to log and to store: the message names the cause and the way out, and never
 * holds a key, a request or anyone's text. For that reason it has no `cause`; the SDK's errors carry the request.
 */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly code: ModelErrorCode;

  constructor(code: ModelErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function misconfigured(message: string): ModelError {
  return new ModelError('model_misconfigured', message);
}
