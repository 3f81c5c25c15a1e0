import { flatten, outlineOf } from '../../debug/chart/outline.js';
import { definitionNamed } from '../../debug/check-outcome.js';
import type { Flow } from '../../runtime/flow.js';
import { blankOf } from './blank.js';
import type { FlowSummary } from './contract.js';

export function summarise(flow: Flow): FlowSummary {
  const { id, version, machine, suggestions = {}, events = {} } = flow;
  const effects = flatten(outlineOf(flow))
    .flatMap(({ invokes }) => invokes)
    .filter(({ kind }) => kind === 'effect');
  return {
    id,
    version,
    suggestions,
    events: Object.fromEntries(Object.entries(events).map(([type, schema]) => [type, blankOf(schema)])),
    effects: Object.fromEntries(effects.map(({ name }) => [name, blankOf(definitionNamed(machine, name)?.output)])),
  };
}
