import { flowNamed } from '../../engine/context.js';
import { messageOf } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { loadSnapshot } from '../../runtime/load-snapshot.js';
import { Run } from '../../runtime/run.js';
import { nextTimer, type Snapshot } from '../../runtime/snapshot.js';
import type { Step } from '../../runtime/step.js';
import { nextEvent, type TurnInput } from '../next-event.js';
import { checkExpectations, type Mismatch } from './check-expectations.js';
import { type Scenario, ScenarioError, type ScenarioTurn } from './scenario.js';
import { outcomeOf, ScriptedOutcomes } from './scripted-outcomes.js';

const firstMoment = Date.UTC(2025, 0, 1);
const mostTimersPerWait = 10_000;

/**
 * Plays a scenario on its flow, with no model, effect or database. It checks the flow's rules as well as the
 * scenario's expectations, and throws a `ScenarioError` at the first turn that fails.
 *
 * @example
 * for (const scenario of await loadScenarios('refund.yaml')) runScenario(scenario, { flows });
 */
export function runScenario(scenario: Scenario, { flows }: { flows: readonly Flow[] }): void {
  const conversation = startConversation(scenario, flows);
  for (const [index, turn] of scenario.turns.entries()) {
    const problems = conversation.play(turn).map(({ path, message }) => ({
      line: scenario.lineOf(['turns', index, ...path]),
      message: `Turn ${index + 1}: ${message}`,
    }));
    if (problems.length) throw new ScenarioError('scenario_failed', scenario.file, problems);
  }
}

function startConversation(scenario: Scenario, flows: readonly Flow[]): ScenarioConversation {
  const at = <T>(key: string, code: ScenarioError['code'], work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new ScenarioError(code, scenario.file, [{ line: scenario.lineOf([key]), message: messageOf(error) }]);
    }
  };
  const flow = at('flow', 'invalid_scenario', () => flowNamed(flows, scenario.flow));
  const snapshot = at('start', 'scenario_failed', () => scenario.start && loadSnapshot(flow, scenario.start.snapshot));
  return new ScenarioConversation(flow, scenario, snapshot);
}

/** A scenario's conversation, and its clock, which moves only when the scenario says so. */
class ScenarioConversation {
  readonly #flow: Flow;
  readonly #scenario: Scenario;
  #snapshot: Snapshot | undefined;
  #view: unknown;
  #seq: number;
  #now = firstMoment;

  constructor(flow: Flow, scenario: Scenario, snapshot: Snapshot | undefined) {
    this.#flow = flow;
    this.#scenario = scenario;
    this.#snapshot = snapshot;
    this.#seq = scenario.start?.turn ?? 0;
  }

  play(turn: ScenarioTurn): Mismatch[] {
    const script = new ScriptedOutcomes(turn.tasks);
    const promptBefore = this.#snapshot?.promptId ?? null;
    const steps: Step[] = [];
    if (turn.at) this.#now = Date.parse(turn.at);
    try {
      for (const input of this.#inputsOf(turn)) {
        const step = this.#take(input, script, turn.seed);
        if (!step) return [...script.mismatches, ...script.leftOver()];
        steps.push(step);
      }
    } catch (error) {
      return [{ path: [], message: messageOf(error) }];
    }
    const snapshot = this.#snapshot;
    if (!snapshot) return [{ path: [], message: 'A conversation begins with a message.' }];

    const observed = {
      replies: steps.flatMap(({ replies }) => replies),
      trace: steps.flatMap(({ trace }) => trace),
      handled: steps.some(({ handled }) => handled),
      view: this.#view,
      snapshot,
      promptBefore,
    };
    return [
      ...steps
        .flatMap(({ brokenRules }) => brokenRules)
        .map((rule) => ({ path: [], message: `It breaks the rule "${rule}".` })),
      ...script.mismatches,
      ...script.leftOver(),
      ...(turn.expect ? checkExpectations(turn.expect, observed, this.#scenario.exact) : []),
    ];
  }

  *#inputsOf(turn: ScenarioTurn): Generator<TurnInput> {
    const { message, stale, data, locale = this.#snapshot ? undefined : this.#scenario.locale } = turn;
    if (message !== undefined) yield { type: 'message', text: message, stale, locale, data };
    if (turn.dispatch) yield { type: 'dispatch', event: turn.dispatch };
    if (turn.timer !== undefined) yield { type: 'timer', timer: turn.timer };
    if (turn.outcome !== undefined) yield { type: 'outcome', effect: turn.outcome, outcome: outcomeOf(turn) };
    if (turn.wait === undefined) return;

    const until = this.#now + turn.wait;
    for (let fired = 0; (nextTimer(this.#snapshot?.timers ?? [])?.dueAt ?? Infinity) <= until; fired++) {
      if (fired === mostTimersPerWait) throw new Error(`More than ${mostTimersPerWait} timers fire in this wait.`);
      yield { type: 'timer' };
    }
    this.#now = until;
  }

  #take(input: TurnInput, script: ScriptedOutcomes, seed: string | undefined): Step | undefined {
    const { conversation: conversationId, user: userId } = this.#scenario;
    const { event, now } = nextEvent(this.#flow, this.#snapshot, input, this.#now);
    const seq = ++this.#seq;
    const start = { conversationId, userId, seq, now, event, snapshot: this.#snapshot, seed: seed ?? `seed${seq}` };
    const run = new Run(this.#flow, start);
    if (!script.play(run)) return undefined;
    const step = run.finish();
    this.#now = now;
    this.#snapshot = step.snapshot;
    this.#view = step.view;
    return step;
  }
}
