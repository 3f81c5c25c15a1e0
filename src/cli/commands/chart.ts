import { extname } from 'node:path';
import { layoutChart } from '../../debug/chart/layout-chart.js';
import { chartToMermaid } from '../../debug/chart/mermaid.js';
import { chartToSvg } from '../../debug/chart/svg.js';
import { chartToXState } from '../../debug/chart/xstate-json.js';
import { flowNamed } from '../../engine/context.js';
import type { Flow } from '../../runtime/flow.js';
import { type CommonFlags, withFlows } from '../config.js';
import { exitStatus, writeOutput } from '../output.js';

const writers = {
  svg: async (flow: Flow, { allArrows }: Flags) => chartToSvg(await layoutChart(flow, { allArrows })),
  mermaid: (flow: Flow) => chartToMermaid(flow),
  xstate: (flow: Flow) => `${JSON.stringify(chartToXState(flow), null, 2)}\n`,
  layout: async (flow: Flow, { allArrows }: Flags) => `${JSON.stringify(await layoutChart(flow, { allArrows }))}\n`,
};
type Format = keyof typeof writers;

const formatOfExtension: Record<string, Format> = { '.svg': 'svg', '.mmd': 'mermaid', '.json': 'xstate' };

interface Flags extends CommonFlags {
  format?: string;
  allArrows?: boolean;
  out?: string;
}

export async function run(flowId: string, flags: Flags): Promise<number> {
  const write = writers[chooseFormat(flags)];
  const text = await withFlows(flags, ({ flows }) => write(flowNamed(flows, flowId), flags));
  if (flags.out === undefined) process.stdout.write(text);
  else await writeOutput(flags.out, text);
  return exitStatus.fine;
}

function chooseFormat({ format, json, out }: Flags): Format {
  const formats = Object.keys(writers).join(', ');
  if (format !== undefined) {
    if (!Object.hasOwn(writers, format)) throw new Error(`--format must be one of ${formats}, not "${format}".`);
    if (json && (format === 'svg' || format === 'mermaid'))
      throw new Error(`--format ${format} is not JSON. Drop --json.`);
    return format as Format;
  }
  if (json) return 'xstate';
  const implied = out === undefined ? 'svg' : formatOfExtension[extname(out).toLowerCase()];
  if (implied) return implied;
  throw new Error(`"${out}" does not end in .svg, .mmd or .json. Add --format with one of ${formats}.`);
}
