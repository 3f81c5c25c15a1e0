import { flatten, type Outline, outlineOf } from '../../debug/chart/outline.js';
import { definitionNamed } from '../../debug/check-outcome.js';
import type { Flow } from '../../runtime/flow.js';
import { blankOf } from './blank.js';
import type { FlowSummary } from './contract.js';

export function summarise(flow: Flow): FlowSummary {
  const { id, version, machine, suggestions = {}, events = {} } = flow;
  const states = flatten(outlineOf(flow));
  const effects = states.flatMap(({ invokes }) => invokes).filter(({ kind }) => kind === 'effect');
  return {
    id,
    version,
    suggestions,
    states: states.filter(canRestIn).map(({ path }) => path),
    events: Object.fromEntries(Object.entries(events).map(([type, schema]) => [type, blankOf(schema)])),
    effects: Object.fromEntries(effects.map(({ name }) => [name, blankOf(definitionNamed(machine, name)?.output)])),
  };
}

function canRestIn({ actor, path, kind, invokes }: Outline): boolean {
  return (
    !actor && path !== '' && kind !== 'choice' && kind !== 'history' && !invokes.some(({ kind }) => kind === 'task')
  );
}
