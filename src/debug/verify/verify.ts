import { z } from 'zod';
import { readLanguage } from '../../../machines/protocol.js';
import { parseOrThrow } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { checkExploration } from './check-exploration.js';
import { Coverage } from './coverage.js';
import { type Explored, explore, type Limits } from './explore.js';
import { Findings } from './findings.js';
import { defaultLanguages, exploreLanguage } from './languages.js';
import { missingOnError } from './missing-on-error.js';
import type { Fault, Gap, RuleResult, Verification } from './report.js';
import { Samples } from './samples.js';
import { withoutSeedsAndTimes } from './search-node.js';
import { Simulator } from './simulator.js';
import { walk } from './walk.js';

export interface VerifyOptions {
  /** Stop, as incomplete, past this many distinct states. Default: 5,000. */
  maxStates?: number;
  /** Stop, as incomplete, past this many turns. Default: 200,000. */
  maxTurns?: number;
  /** The length of the random walk that cross-checks the key. Default: 1,000 turns. */
  walkTurns?: number;
  /** The walk's seed. Default: 1. */
  seed?: number;
  /** The engine's `limits.taskTimeout`, which decides what timers can fire while a task runs. Default: 120,000. */
  taskTimeout?: number;
}

const count = z.int().positive();
const optionsSchema = z.strictObject({
  maxStates: count.default(5000),
  maxTurns: count.default(200_000),
  walkTurns: count.default(1000),
  seed: z.int().default(1),
  taskTimeout: count.default(120_000),
});

/**
 * Runs a flow's machine on every class of message, event, outcome and timer until no new state appears, and checks its
 * rules on each turn. It runs no task or effect and opens no database. The same flow and options give the same result.
 *
 * @example
 * expect(verify(flow).verdict).toBe('passed');
 */
export function verify(flow: Flow, options: VerifyOptions = {}): Verification {
  const settings = parseOrThrow(optionsSchema, options, 'invalid_options', 'verify cannot run: ');
  checkExploration(flow);
  const samples = new Samples(flow);
  const simulator = new Simulator(flow, samples, settings.taskTimeout);
  const coverage = new Coverage(flow);
  const findings = new Findings(coverage);

  const explored = explore(simulator, findings, settings);
  const { turns } = explored;
  const searchGaps = explored.stoppedBy
    ? [limitReached(explored, explored.stoppedBy, settings)]
    : walk(simulator, findings, explored, settings);
  const walkedTurns = simulator.turns - turns;
  const tags = explored.stoppedBy ? [] : (flow.verify?.languages ?? defaultLanguages);
  const languages = [...new Set(tags.flatMap((tag) => readLanguage(tag) ?? []))];
  for (const language of languages) {
    const other = exploreLanguage(simulator, findings, settings, explored, language);
    if (!other.stoppedBy) continue;
    const gap = limitReached(other, other.stoppedBy, settings);
    searchGaps.push({ ...gap, message: `In ${language}: ${gap.message}` });
  }
  const gaps = [...samples.gaps, ...searchGaps];

  const rules = Object.keys(flow.rules ?? {}).map((name): RuleResult => {
    const conversation = findings.counterExamples.get(name);
    return conversation
      ? { name, status: 'broken', conversation }
      : { name, status: gaps.length ? 'unproven' : 'holds' };
  });
  // A gap or a refused turn may be why a state was not reached, so it is not reported then.
  const sawEverything = !gaps.length && !findings.counterExamples.size;
  const unreached = sawEverything ? coverage.unreached() : [];
  const switchedOff = unreached.filter((state) => flow.verify?.switchedOff?.includes(state));
  const faults = [
    ...missingOnError(flow.machine),
    ...findings.faults.filter(({ kind }) => kind !== 'dead_end' || !gaps.length),
    ...unreached.filter((state) => !switchedOff.includes(state)).map(neverReached),
  ];
  return {
    flow: flow.id,
    verdict: faults.length || findings.counterExamples.size ? 'failed' : gaps.length ? 'incomplete' : 'passed',
    rules,
    faults,
    gaps,
    explored: {
      states: explored.nodes.length - 1,
      turns,
      walkedTurns,
      languageTurns: simulator.turns - turns - walkedTurns,
      switchedOff,
      transitions: coverage.transitions.length,
      neverTaken: coverage.neverTaken(switchedOff).map(({ id, label }) => ({ ...id, label })),
    },
    classes: { ...samples.tried(), languages },
  };
}

function neverReached(state: string): Fault {
  return { kind: 'unreached', message: `The state "${state}" is never reached.` };
}

function limitReached({ nodes }: Explored, limit: keyof Limits, limits: Limits): Gap {
  if (limit === 'maxTurns') {
    const remedy = 'Try fewer classes with verify.outcomes, merge states with verify.key, or raise the limit.';
    return { kind: 'limit', message: `It stopped at the limit of ${limits.maxTurns} turns. ${remedy}` };
  }
  const contexts = nodes.map(({ snapshot }) => snapshot?.machine.context ?? {});
  const variety = (field: string): number =>
    new Set(contexts.map((context) => withoutSeedsAndTimes(JSON.stringify([context[field]])))).size;
  const [field] = Object.keys(contexts.at(-1) ?? {}).sort((a, b) => variety(b) - variety(a));
  const suspect = field ? ` The context's "${field}" varies most.` : '';
  const remedy = 'Leave out of verify.key what no guard or rule reads, cap its counters, or raise the limit.';
  return { kind: 'limit', message: `It stopped at the limit of ${limits.maxStates} states.${suspect} ${remedy}` };
}
