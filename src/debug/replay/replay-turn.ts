import type { StoredTurn } from '../../engine/stored-turn.js';
import { messageOf } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { Run } from '../../runtime/run.js';
import { describeState, nextTimer, type Snapshot, timerKey } from '../../runtime/snapshot.js';
import type { Step, TurnStart } from '../../runtime/step.js';
import { isSameJson } from '../changes.js';
import { showTime } from '../show-value.js';
import { timerName } from '../timer-name.js';
import { comparableSnapshot, decidesAlike, withoutAddedTasks } from './across-versions.js';
import { compareData, compareInputs, compareWording } from './compare-data.js';
import { compareRoutes } from './compare-route.js';
import type { Difference } from './findings.js';
import { followTrace } from './follow-trace.js';

export interface ReplayedTurn {
  /** Undefined if the turn did not come to rest. */
  step: Step | undefined;
  differences: Difference[];
}

/** Runs one stored turn from `start`, and compares. `storedBefore` is the snapshot from which it first ran. */
export function replayTurn(
  flow: Flow,
  start: TurnStart,
  stored: StoredTurn,
  storedBefore: Snapshot | undefined,
): ReplayedTurn {
  const mistimed = compareTiming(start, storedBefore);
  if (mistimed) return { step: undefined, differences: [mistimed] };

  const sameNames = stored.snapshot.version === flow.version;
  let run: Run | undefined;
  let step: Step | undefined;
  let failure: string | undefined;
  try {
    run = new Run(flow, start);
    followTrace(run, stored.trace, { takesDefaults: !sameNames });
    if (!run.tasks.length) step = run.finish();
  } catch (error) {
    failure = messageOf(Object(error).cause ?? error);
  }

  if (step && isUnchanged(stored, step)) return { step, differences: [] };

  const from = storedBefore ? describeState(storedBefore.machine.value) : '';
  const expected = comparableSnapshot(flow, stored.snapshot);
  const trace = sameNames || !step ? (run?.trace ?? []) : withoutAddedTasks(step.trace, stored.trace);
  const sameReplies = step !== undefined && isSameJson(stored.replies, step.replies);
  const stop = failure === undefined ? run?.tasks[0] && `waits for the task ${run.tasks[0].name}` : `fails: ${failure}`;
  const end = step && compareEnds(expected, step);
  const isRestructured = !sameNames && step && !end && decidesAlike(stored.trace, trace);
  const route = isRestructured
    ? undefined
    : (compareRoutes(stored.trace, trace, { from, sameNames, sameReplies, stop }) ?? end);
  const others = step && !route ? [compareData(stored, expected, step), compareWording(stored, step)] : [];
  const differences = [route, compareInputs(stored.trace, trace), ...others].filter((found) => found !== undefined);
  return { step, differences };
}

/** The usual case. Confirming it is much quicker than looking for each kind of difference. */
function isUnchanged(stored: StoredTurn, step: Step): boolean {
  const parts = ['trace', 'replies', 'view', 'snapshot'] as const;
  return !step.brokenRules.length && parts.every((part) => isSameJson(stored[part], step[part]));
}

function compareEnds(expected: Snapshot, { snapshot, state, brokenRules }: Step): Difference | undefined {
  const [rule] = brokenRules;
  if (rule) return { kind: 'route', at: rule, was: 'is committed', now: `is refused: it breaks the rule ${rule}` };
  const at = describeState(expected.machine.value);
  if (describeState(state) !== at)
    return { kind: 'route', at, was: `rests in ${at}`, now: `rests in ${describeState(state)}` };
  if (snapshot.promptId === expected.promptId) return undefined;
  const prompt = ({ promptId }: Snapshot): string =>
    promptId ? `leaves the prompt ${promptId} open` : 'leaves no prompt open';
  return { kind: 'route', at, was: prompt(expected), now: prompt(snapshot) };
}

/** With another delay the same events would not come in the same order, though each turn alone may reproduce. */
function compareTiming(
  { snapshot, event, now }: TurnStart,
  storedBefore: Snapshot | undefined,
): Difference | undefined {
  const timers = snapshot?.timers ?? [];
  const first = nextTimer(timers);
  if (event.type === 'timer') {
    const name = timerName(event.key);
    const timer = timers.find((candidate) => timerKey(candidate) === event.key);
    const was = `the timer ${name} fires at ${showTime(now)}`;
    if (!timer) return { kind: 'route', at: name, was, now: 'no such timer is set' };
    if (timer.dueAt > now) return { kind: 'route', at: name, was, now: `it is not due until ${showTime(timer.dueAt)}` };
    if (timer === first) return undefined;
  }
  // A timer may really have been overdue, if no engine had fired it yet.
  if (!first || first.dueAt > now || (nextTimer(storedBefore?.timers ?? [])?.dueAt ?? Infinity) <= first.dueAt)
    return undefined;
  const name = timerName(timerKey(first));
  return {
    kind: 'route',
    at: name,
    was: `the ${event.type} comes at ${showTime(now)}`,
    now: `the timer ${name} fires before it, at ${showTime(first.dueAt)}`,
  };
}
