/**
 * - `invalid_request`: the question is at fault, such as a setup that fails or an `expect` that is not a literal.
 * - `busy`: too many checks are waiting.
 * - `closed`: the runner was closed.
 * - `failed`: the Python process did not start, or died for a reason other than the learner's code.
 */
export type PythonRunnerErrorCode = 'invalid_request' | 'busy' | 'closed' | 'failed';

/** The answer could not be graded. It says nothing about whether the answer is right. */
export class PythonRunnerError extends Error {
  override readonly name = 'PythonRunnerError';
  readonly code: PythonRunnerErrorCode;

  constructor(code: PythonRunnerErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
