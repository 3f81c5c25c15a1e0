// Written against 0.1.0, compiled against the installed package, and never run.
import { type Bank, loadBank, type TutorView, tutorFlow } from 'turnstate';
import {
  type CheckPython,
  checkPython,
  createPythonRunner,
  type PythonProblem,
  type PythonRunner,
} from 'turnstate/python';

export const phases: Record<TutorView['phase'], number> = { WAIT_TOPIC: 0, WAIT_ANSWER: 1, PAUSED: 2, TOPIC_DONE: 3 };

export const problems: Record<PythonProblem['kind'], number> = {
  wrong_value: 0,
  not_plain_data: 1,
  error: 2,
  syntax_error: 3,
  full_width: 4,
  timeout: 5,
  memory: 6,
  too_much_output: 7,
  input: 8,
  exit: 9,
};

const ownCheck: CheckPython = async ({ cases }) => ({
  passed: false,
  problem: { kind: 'timeout', call: cases[0]?.call },
});
const ownRunner: PythonRunner = {
  check: ownCheck,
  run: async () => ({ output: '' }),
  async warm() {},
  async close() {},
};

// One's own stands in for the built-in one, whose type a library's declarations must be able to name.
export const makeGrader = (check = checkPython, runner = createPythonRunner()) => ({ check, runner });
makeGrader(ownCheck, ownRunner);
export const callsIn = ({ cases }: Parameters<typeof checkPython>[0]) => cases.map(({ call }) => call);

const { topics, topicNamed, findTopic, questions } = await loadBank('course.yaml');
const bank: Bank = { topics, topicNamed, findTopic, questions };
tutorFlow({ bank, checkPython: ownCheck });
