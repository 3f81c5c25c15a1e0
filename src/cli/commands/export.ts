import { parse } from 'yaml';
import { exportScenario, whyItFails } from '../../debug/scenario/export-scenario.js';
import { type CommonFlags, wholeNumber } from '../config.js';
import { withArchive } from '../open.js';
import { exitStatus, print, printable, printNote, writeOutput } from '../output.js';

interface Flags extends CommonFlags {
  from?: string;
  to?: string;
  out?: string;
}

export async function run(conversationId: string, flags: Flags): Promise<number> {
  const span = { from: wholeNumber('--from', flags.from), to: wholeNumber('--to', flags.to) };
  await withArchive(flags, async (archive) => {
    const yaml = await exportScenario(archive, conversationId, span);
    // JSON is YAML too, so `turnstate test` takes either.
    const text = flags.json ? `${printable(JSON.stringify(parse(yaml), null, 2))}\n` : yaml;
    if (flags.out === undefined) print(text.slice(0, -1));
    else await writeOutput(flags.out, text);
    const failure = whyItFails(text, archive.flows, flags.out);
    if (failure) printNote(`The scenario holds what happened, and does not pass on the current flows:\n${failure}`);
  });
  return exitStatus.fine;
}
