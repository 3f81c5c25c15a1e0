export {
  type AnswerRequest,
  type CheckPython,
  type CheckRequest,
  type CheckResult,
  checkResultSchema,
  type ProgramCase,
  type PythonCase,
  type PythonProblem,
  type PythonRunner,
  type PythonRunnerOptions,
  type RunResult,
} from './check.js';
export { type BuiltInRunner, checkPython, createPythonRunner } from './runner.js';
export { PythonRunnerError, type PythonRunnerErrorCode } from './runner-error.js';
