import { verify } from '../../debug/verify/verify.js';
import { flowNamed } from '../../engine/context.js';
import { type CommonFlags, wholeNumber, withFlows } from '../config.js';
import { describeVerification } from '../describe/verification.js';
import { exitStatus, print, printJson } from '../output.js';

interface Flags extends CommonFlags {
  classes?: boolean;
  maxStates?: string;
  maxTurns?: string;
  walkTurns?: string;
  seed?: string;
}

export async function run(flowIds: string[], flags: Flags): Promise<number> {
  const options = {
    maxStates: wholeNumber('--max-states', flags.maxStates),
    maxTurns: wholeNumber('--max-turns', flags.maxTurns),
    walkTurns: wholeNumber('--walk-turns', flags.walkTurns),
    seed: wholeNumber('--seed', flags.seed),
  };
  const results = await withFlows(flags, ({ flows, limits }) => {
    const chosen = flowIds.length ? flowIds.map((id) => flowNamed(flows, id)) : flows;
    if (!chosen.length) throw new Error('The config has no flows, so there is nothing to verify.');
    return chosen.map((flow, index) => {
      const result = verify(flow, { ...options, taskTimeout: limits?.taskTimeout });
      if (!flags.json) print((index ? '\n' : '') + describeVerification(result, flags));
      return result;
    });
  });
  const passed = results.every(({ verdict }) => verdict === 'passed');
  if (flags.json) printJson({ passed, flows: results });
  return passed ? exitStatus.fine : exitStatus.foundSomething;
}
